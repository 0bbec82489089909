notebook-list-cut = Showing { $shown } of { COUNT($total, "item") }.
notebook-empty-list = The list is empty.
notebook-none = There is none.
notebook-yes = yes
notebook-no = no
notebook-position = Position
notebook-mover = The player to move
notebook-move-count = Winning moves
