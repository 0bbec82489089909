games-subtraction = A move takes one of these numbers of coins from one heap: { $takes }.
games-octal = From one heap, a move may:
games-no-moves = This game has no moves at all.
games-rule = take { COUNT($take, "coin") } and leave any of: { $choices }
games-leave-none = nothing
games-leave-one = one non-empty heap
games-leave-two = two non-empty heaps
games-normal = A player with no move loses.
games-misere = A player with no move wins; such a heap gets the value 1.
games-method = A heap's Grundy value is the least of 0, 1, 2, … that is not the value of a position one move away. A position is lost exactly when its value is 0.
games-sums = The value of several heaps is the nim-sum of their values.
games-period = From the heap of size { $preperiod } on, the values repeat with period { $period }. By the Guy–Smith theorem they always will.
games-no-period = The values were computed up to the heap { $last }, and prove no period.
games-heap = Heap
games-value = Value
games-values = Grundy values
games-heap-size = coins in the heap
games-first-period = the first period
games-preperiod = Preperiod
games-period-length = Period
games-figure-description = A plot of Grundy values against the size of the heap
games-move-take = Take { COUNT($take, "coin") } from heap { $heap }, leaving { $left }.
games-move-take-and-split = Take { COUNT($take, "coin") } from heap { $heap }, and split the rest into { $left }.
games-move-split = Split heap { $heap } into { $left }.
games-move-series = The smaller part may grow in steps of { $step }; that makes { COUNT($count, "move") }.
wythoff-position = Wythoff's game, position { $heaps }. A move takes any number of coins from one heap, or the same number from both. { $rule }
wythoff-method = For each difference n between the heaps exactly one pair is lost; in normal play its smaller heap is the whole part of nφ, where φ is the golden ratio. For the difference { $difference } it is ({ $pair }).
wythoff-misere = Misère play has two exceptions: (2, 2) and (0, 1) are lost instead of (0, 0) and (1, 2).
wythoff-figure-description = The positions of Wythoff's game: the lost ones lie along two lines
wythoff-lost = a lost position

error-octal = “{ $code }” is not the code of an octal game. Write 0 or 4, a point, and digits from 0 to 7, such as 0.77.
error-misere-sums = In misère play the values of heaps do not add up: the Sprague–Grundy theory does not cover it. Give one heap and rules with no splits, or leave out --misere.
error-wythoff-heaps = Wythoff's game has exactly two heaps, not { $count }. No formula is known for sums of such games.
error-wythoff-misere-values = The Grundy values of Wythoff's game are for normal play only. Leave out --misere, or solve a position with esep nim.
sheet-subject-games = Games
games-given = Here { $values }.
games-position = Position: { $position }.
games-draw = With best play it is a draw: neither player can force a win.
games-draw-word = draw
games-first = first
games-second = second
games-won = won position
games-lost = lost position
games-drawn = drawn position
games-finished = the game is over
games-over = There is no move, so the game is already over.
games-winning-move = The winning move leaves { $positions }.
games-winning-moves = The winning moves leave these positions: { $positions }.
games-plies = If the winner hurries and the loser delays, the two together make { COUNT($plies, "move") }.
games-grundy = The Grundy value is { $value }.
games-moves-title = Moves and replies
games-after-move = After the move
games-winner = Winner
games-best-reply = After the best reply
games-scan = Every { $name } from { $from } to { $to } has been tried.
games-filter = Wanted: { $conditions }.
games-filter-win = the first player wins
games-filter-loss = the second player wins
games-filter-draw = the game is a draw
games-filter-plies = best play lasts { COUNT($plies, "move") } of both players together
games-filter-plies-between = best play lasts from { $from } to { $to } moves of both players together
games-filter-unlucky = some first move lets the second player win at once
games-scan-lost = The first player loses for { $name } = { $values }. Such values: { $count }.
games-scan-none-lost = The first player loses for none of them.
games-scan-values = { $name } = { $values }. Such values: { $count }.
games-scan-none = There is no such value.
games-scan-title = Who wins from each start
games-plies-column = Moves
games-grundy-column = Grundy
games-moves-column = Winning moves leave
games-unlucky-column = Unlucky moves leave
games-strip-description = A strip of the positions for { $name } from { $from } to { $to }
games-board-description = A board of positions, with { $across } across and { $up } upwards
games-tree-description = The tree of the winning strategy from { $position }
games-mark-draw = From { $position } the opponent can hold a draw.
games-mark-over = At { $position } the game is over, and the opponent has won.
games-mark-answered = From { $position } every move has a winning reply.
games-mark-stray = { $name } = { $value } does not fit.
games-mark-missed = { $name } = { $value } has been missed.
games-mark-extra = These values fit, but not all of them were asked for.
games-mark-outside = { $name } = { $value } is outside the problem's range.
form-game-position = Write the numbers of the position after the move in order, with commas between them, or "no" if no move wins.
form-game-winner = Write "first", "second" or "draw".
play-games-title = Play it
play-games-help = Choose the position to move to.
play-games-you = You moved to { $position }.
play-games-opponent = The opponent moved to { $position }.
play-games-draw = The game is over, and it is a draw.
play-games-can-draw = No move wins, but { $position } holds the draw.
error-game-sign = In "{ $text }", write { $meant } in place of { $word }.
error-game-syntax = In "{ $text }", "{ $word }" is out of place. Check the signs and the brackets before it.
error-game-unfinished = "{ $text }" ends too early. Finish the expression, or close its bracket.
error-game-long = An expression may have at most { $most } numbers, names and signs. Make several moves of this one.
error-game-for = "{ $text }" does not say what to run through. Write k in 1..3, or k in [1, 3, 4].
error-game-not-number = In "{ $text }", a condition stands where a number is needed. To make a number of it, write 1 if CONDITION else 0.
error-game-not-condition = In "{ $text }", a number stands where a condition is needed. Compare it with something, as in n > 0.
error-game-function = In "{ $text }", { $name } cannot be called so. min, max and gcd take two numbers or more; abs, isqrt and is_prime take one. A product needs its *.
error-game-times = "{ $word }" is neither a number nor a name. A product needs its sign, as in 2 * n.
error-game-huge = { $word } is too large for a game, whose numbers have at most 18 digits.
error-game-bad-name = "{ $name }" cannot be a name. Use Latin letters, digits and _, start with a letter, and avoid and, or, not, if, else and in.
error-game-name = The name { $name } is not known here. These are: { $allowed }.
error-game-cyrillic = The name { $name } is typed in Cyrillic. Type it in Latin letters: { $meant }.
error-game-same-name = The name { $name } is taken already. Choose another.
error-game-state = A position has from 1 to { $most } named numbers, as in state.n = 21.
error-game-value = Write a whole number here, or an expression in quotes.
error-game-move = A move needs either to or split, and not both, as in to.n = "n - 1".
error-game-parts-names = Every part of the start needs the same names.
error-game-parts-end = A game with parts ends when no move is left, so it cannot have an end. Restrict the moves with when instead.
error-game-parts-misere = A game with parts cannot be solved in misère play. Describe all its heaps as the numbers of one state.
error-game-parts-circle = The part { $values } can come back, which a game with parts does not allow. Let every move make it smaller.
error-game-zero = "{ $text }" divides by zero when { $values }. Rule that case out with a condition.
error-game-overflow = "{ $text }" outgrows 64 bits when { $values }. If the numbers can grow for ever, end the game at some bound, with the winner "nobody".
error-game-power = "{ $text }" has a negative exponent when { $values }. Rule that case out with a condition.
error-game-root = "{ $text }" takes the root of a negative number when { $values }. Rule that case out with a condition.
error-game-negative = The start has { $name } = { $value }, but no number of a position may be negative.
error-game-positions = The game has more than { $most } positions. Start from smaller numbers, or bound those that grow: add an end such as when = "n > 1000" with winner = "nobody".
error-game-moves = The game has too many moves to try. Start from smaller numbers, shorten the ranges, or bound the numbers that grow with an end whose winner is "nobody".
error-game-listed = { $name } belongs to each part of the start, so it cannot be set. Name the number in given, and use it in the part.
error-game-example = There is no file or example named { $name }. The examples are: { $allowed }.
error-game-file = There is no game's file { $name } in this folder.
error-game-setting = "{ $text }" is not a setting. Write n=21, or n=1..30, with no spaces.
error-game-set-twice = { $name } is set twice. Leave one of the two.
error-game-ranges = Only one name may have a range. Give the others one value each.
error-game-filter = --outcome, --plies and --unlucky choose among several starts. Give a range too, such as n=1..30.
error-game-empty-range = The range { $from }..{ $to } is empty. Put the smaller number first.
error-game-plies = { $value } is no count of half-moves. Give a number from 0, or the two ends of a range.
error-game-start = start gives each number with its name, in braces: "n": 21.
error-game-draw = The position { $position } is a draw, so nobody has a winning strategy. Choose another start.
error-game-finished = At { $position } the game is already over. Choose another start.
error-game-only-start = Two values are asked for, but only { $value } fits. Change the numbers or the question.
error-game-tree = The tree is too large to draw. Start nearer to the end, or cut it with depth.
error-game-play = This game is too large to play in a page, which holds up to { $most } positions and { $moves } moves. Start from smaller numbers.
games-end-won = the end: whoever has moved wins
games-end-lost = the end: whoever has moved loses
games-no-unlucky = There is no first move after which the second player wins at once.
games-unlucky = The second player wins at once if the first leaves him one of these positions: { $positions }.
games-doubt-sign = Check the rules: "{ $text }" is read as the new value itself. To change a number, name it too, as in n + 1.
games-doubt-misere = Check the rules: misère play concerns only a player with no move. At "{ $text }" whoever has just moved still wins.
games-doubt-order = Check the rules: the ends are tried in order, so "{ $text }" counts only where no end above it holds. An exception goes first.
games-doubt-circle = The draw comes from positions that repeat. A move that changes nothing, such as halving 0, is a move too.
games-doubt-filter = A game with parts has no count of moves and no unlucky moves, so its starts can be chosen only by the outcome.
games-doubt-finished = At { $name } = { $values } the game is over before the first move.
error-game-finished-start = At { $name } = { $value } the game is over before the first move, and that value would go into the answer. Narrow the range.
games-key-note = A winning move is given as the position after it.
