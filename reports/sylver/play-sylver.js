// Sylver coinage against an opponent who has the list of all lost positions.
/* global esep, esepSums, esepTurns */
"use strict";

{
  /**
   * @typedef {{positions: number[][], lost: string}} SylverSetup
   * @typedef {{named: number[], verdict?: string}} SylverState
   */

  /** No legal move of an offered position is this large. */
  const BOUND = 101;

  /** @param {number[]} named */
  const legalMoves = (named) => {
    const { has } = esepSums(named);
    return [...Array(BOUND).keys()].filter((number) => !has(number));
  };

  /** @param {number[]} named @param {number} move */
  const rulesOut = (named, move) => {
    const left = legalMoves([...named, move]);
    return legalMoves(named).filter((number) => number !== move && !left.includes(number));
  };

  esep.start("sylver", (/** @type {Game<SylverSetup>} */ { setup, say, part, announce }) => {
    const { element } = esep;
    const [choice, board, hintButton] = [part("position", HTMLSelectElement), part("board", HTMLElement), part("show-hint", HTMLElement)];
    const lost = new Set(setup.lost.split(" "));
    const turns = esepTurns({ part, say }, /** @type {SylverState} */ ({ named: setup.positions[0] }), () => show(), () => turn());
    const named = () => turns.now().named;

    const winningMoves = (/** @type {number[]} */ position) => {
      const key = (/** @type {number} */ move) => legalMoves([...position, move]).reduce((bits, number) => bits | (1n << BigInt(number)), 0n).toString(16);
      return legalMoves(position).filter((move) => move > 1 && lost.has(key(move)));
    };

    const effect = (/** @type {number[]} */ position, /** @type {number} */ move) => {
      const numbers = rulesOut(position, move);
      return move > 1 && numbers.length ? say("play-sylver-rules-out", { numbers: esep.list(numbers) }) : "";
    };

    /** Says what has happened, and then how the game stands. @param {string[]} sentences */
    const tell = (...sentences) => {
      const moves = winningMoves(named());
      const hint = moves.length ? say("sylver-all-moves", { moves: esep.list(moves) }) : say("play-no-winning-move");
      const { verdict } = turns.now();
      announce(...sentences, verdict ?? turns.whoseTurn(), hintButton.ariaPressed === "true" && !verdict ? hint : "");
    };

    /** @param {number} [own] none, if the opponent is to begin */
    const turn = (own) => {
      const [before, between] = [named(), own ? [...named(), own] : named()];
      // With no winning move it names the largest number, which leaves the most room for a slip.
      const reply = turns.isPair() ? undefined : (winningMoves(between)[0] ?? legalMoves(between).at(-1));
      const verdict = turns.isPair() ? turns.winner(false) : own === 1 ? say("play-you-lost") : say("play-you-won");
      turns.add({ named: reply ? [...between, reply] : between, verdict: own === 1 || reply === 1 ? verdict : undefined });
      const told = own ? [turns.isPair() ? say("play-sylver-named", { number: own }) : say("play-sylver-you", { number: own }), effect(before, own)] : [];
      if (reply) told.push(say("play-sylver-opponent", { number: reply }), effect(between, reply));
      tell(...told);
      draw(own ?? reply).focus({ preventScroll: true });
    };

    /** Draws the board, and returns the cell at which Tab stops. */
    const draw = (stop = 1) => {
      const [position, legal, sums, start] = [named(), legalMoves(named()), esepSums(named()), turns.states()[0].named];
      const wereLegal = legalMoves(turns.states().at(-2)?.named ?? position);
      const winning = hintButton.ariaPressed === "true" ? winningMoves(position) : [];
      const preview = (/** @type {number[]} */ doomed) => cells.forEach((cell, index) => cell.classList.toggle("doomed", doomed.includes(index + 1)));
      // Every cell is a button, as a phone gives a touch on anything else to the nearest one.
      const cell = (/** @type {number} */ number) => {
        const button = element("button", { type: "button" }, String(number));
        if (!legal.includes(number)) {
          const isNamed = position.includes(number);
          const title = isNamed ? say("play-sylver-named", { number }) : say("play-sylver-sum", { number, sum: sums.way(number) });
          const className = (isNamed ? "ringed" : "out") + (wereLegal.includes(number) ? " fresh" : "");
          return Object.assign(button, { className, title, onclick: () => tell(title) });
        }
        // With all else struck out for 1, the game would look finished.
        const [mark, unmark] = [() => preview(number === 1 ? [] : rulesOut(position, number)), () => preview([])];
        const title = number === 1 ? say("sylver-loses-at-once") : effect(position, number) || say("play-sylver-rules-out-nothing");
        const className = winning.includes(number) ? "legal solid" : "legal";
        return Object.assign(button, { className, title, onclick: () => turn(number), onmouseenter: mark, onmouseleave: unmark, onkeyup: mark, onblur: unmark });
      };
      const cells = Array.from({ length: Math.max(...start, ...legalMoves(start)) }, (_, index) => cell(index + 1));
      board.replaceChildren(...cells);
      board.ariaLabel = say("sylver-board-description", { named: esep.list(position) });
      esep.arrows(board, () => cells.filter((cell) => cell.offsetTop === cells[0].offsetTop).length, cells[stop - 1]);
      choice.selectedIndex = setup.positions.indexOf(start);
      return cells[stop - 1];
    };

    const show = () => {
      tell(say("play-sylver-position", { named: esep.list(named()) }));
      draw();
    };

    choice.append(...setup.positions.map((position) => element("option", {}, esep.list(position))));
    choice.onchange = part("restart", HTMLElement).onclick = () => turns.begin({ named: setup.positions[choice.selectedIndex] });
    hintButton.onclick = () => {
      hintButton.ariaPressed = String(hintButton.ariaPressed !== "true");
      show();
    };
    show();
  });
}
