// Sylver coinage against an opponent who has the list of all lost positions.
/* global esep */
"use strict";

{
  /** @typedef {{positions: number[][], lost: string}} SylverSetup */

  /** No legal move of an offered position is this large. */
  const BOUND = 101;

  /** @param {number[]} named */
  const legalMoves = (named) => {
    const isSum = [true];
    while (isSum.length < BOUND) isSum.push(named.some((number) => isSum[isSum.length - number]));
    return isSum.flatMap((made, number) => (made ? [] : [number]));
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
    /** The numbers named before each of the reader's turns. */
    let history = [setup.positions[0]];
    const named = () => history[history.length - 1];

    const winningMoves = (/** @type {number[]} */ position) => {
      const key = (/** @type {number} */ move) => legalMoves([...position, move]).reduce((bits, number) => bits | (1n << BigInt(number)), 0n).toString(16);
      return legalMoves(position).filter((move) => move > 1 && lost.has(key(move)));
    };

    const effect = (/** @type {number[]} */ position, /** @type {number} */ move) => {
      const numbers = rulesOut(position, move);
      return move > 1 && numbers.length ? say("play-sylver-rules-out", { numbers: esep.list(numbers) }) : "";
    };

    const hint = () => {
      const moves = winningMoves(named());
      if (hintButton.ariaPressed !== "true" || named().includes(1)) return "";
      return moves.length ? say("sylver-all-moves", { moves: esep.list(moves) }) : say("play-no-winning-move");
    };

    /** @param {number} [own] none, if the opponent is to begin */
    const turn = (own) => {
      const [before, between] = [named(), own ? [...named(), own] : named()];
      // With no winning move it names the largest number, which leaves the most room for a slip.
      const reply = winningMoves(between)[0] ?? legalMoves(between).at(-1);
      history.push(reply ? [...between, reply] : between);
      const told = own ? [say("play-sylver-you", { number: own }), effect(before, own)] : [];
      if (reply) told.push(say("play-sylver-opponent", { number: reply }), effect(between, reply));
      if (own === 1) told.push(say("play-you-lost"));
      else told.push(reply === 1 ? say("play-you-won") : say("play-your-turn"));
      announce(...told, hint());
      draw();
      (board.querySelector("button") ?? part("restart", HTMLElement)).focus({ preventScroll: true });
    };

    const draw = () => {
      const [position, legal] = [named(), legalMoves(named())];
      const wereLegal = legalMoves(history.at(-2) ?? position);
      const winning = hintButton.ariaPressed === "true" ? winningMoves(position) : [];
      const preview = (/** @type {number[]} */ doomed) => [...board.children].forEach((cell, index) => cell.classList.toggle("doomed", doomed.includes(index + 1)));
      const cell = (/** @type {number} */ number) => {
        if (!legal.includes(number)) {
          const look = position.includes(number) ? "ringed" : "out";
          return element("span", { className: wereLegal.includes(number) ? `${look} fresh` : look, ariaHidden: "true" }, String(number));
        }
        const [mark, unmark] = [() => preview(rulesOut(position, number)), () => preview([])];
        const title = number === 1 ? say("sylver-loses-at-once") : effect(position, number) || say("play-sylver-rules-out-nothing");
        const button = element("button", { type: "button", className: winning.includes(number) ? "solid" : "", title, onclick: () => turn(number) }, String(number));
        return Object.assign(button, { onmouseenter: mark, onmouseleave: unmark, onkeyup: mark, onblur: unmark });
      };
      const last = Math.max(...history[0], ...legalMoves(history[0]));
      board.replaceChildren(...Array.from({ length: last }, (_, index) => cell(index + 1)));
      board.ariaLabel = say("sylver-board-description", { named: esep.list(position) });
      esep.arrows(board, 1);
      esep.offer(part("pass", HTMLElement), history.length === 1 && (() => turn()));
      esep.offer(part("undo", HTMLElement), history.length > 1 && (() => show(history.slice(0, -1))));
    };

    const show = (/** @type {number[][]} */ positions) => {
      history = positions;
      announce(say("play-sylver-position", { named: esep.list(named()) }), named().includes(1) ? "" : say("play-your-turn"), hint());
      draw();
    };

    const restart = () => show([setup.positions[choice.selectedIndex]]);
    choice.append(...setup.positions.map((position) => element("option", {}, esep.list(position))));
    choice.onchange = part("restart", HTMLElement).onclick = restart;
    hintButton.onclick = () => {
      hintButton.ariaPressed = String(hintButton.ariaPressed !== "true");
      show(history);
    };
    restart();
  });
}
