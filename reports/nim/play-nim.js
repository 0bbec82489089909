// Nim against the saloon keeper, who never misses a winning move.
/* global esep, esepFields, esepTurns */
"use strict";

{
  /**
   * @typedef {{heap: number, take: number}} Move
   * @typedef {{heaps: number[], misere: boolean, maxHeaps: number, maxHeap: number}} NimSetup
   * @typedef {{heaps: number[], misere: boolean, verdict?: string}} NimState
   */

  /** A larger heap has a field for a number instead of coins. */
  const MOST_COINS_SHOWN = 32;

  const nimSum = (/** @type {number[]} */ heaps) => heaps.reduce((sum, heap) => sum ^ heap, 0);
  const after = (/** @type {number[]} */ heaps, /** @type {Move} */ move) => heaps.map((size, heap) => (heap === move.heap ? size - move.take : size));

  /**
   * @param {number[]} heaps
   * @param {boolean} misere
   * @returns {Move | undefined}
   */
  const winningMove = (heaps, misere) => {
    const isLost = (/** @type {number[]} */ left) => nimSum(left) === (misere && left.every((size) => size < 2) ? 1 : 0);
    const moves = heaps.flatMap((size, heap) => [size ^ nimSum(heaps), 0, 1].map((left) => ({ heap, take: size - left })));
    return moves.find((move) => move.take > 0 && isLost(after(heaps, move)));
  };

  esep.start("nim", (/** @type {Game<NimSetup>} */ { setup, say, part, announce }) => {
    const { element } = esep;
    const [field, misereBox] = [part("heaps", HTMLInputElement), part("misere", HTMLInputElement)];
    const [board, hint, hintButton] = [part("board", HTMLElement), part("hint", HTMLElement), part("show-hint", HTMLElement)];
    const turns = esepTurns({ part, say }, /** @type {NimState} */ (setup), () => show(), () => turn());
    const heaps = () => turns.now().heaps;
    const words = (/** @type {Move} */ move) => ({ heap: move.heap + 1, take: move.take });
    const standing = () => turns.now().verdict ?? `${say("play-nim-position", { heaps: esep.list(heaps()) })} ${turns.whoseTurn()}`;

    /** @param {Move} [own] none, if the keeper is to begin */
    const turn = (own) => {
      const { misere } = turns.now();
      const before = own ? after(heaps(), own) : heaps();
      // With no winning move he takes one coin, and waits for a slip.
      const reply = before.some(Boolean) && !turns.isPair() ? (winningMove(before, misere) ?? { heap: before.indexOf(Math.max(...before)), take: 1 }) : undefined;
      const left = reply ? after(before, reply) : before;
      const ending = turns.isPair() ? turns.winner(!misere) : !reply === misere ? say("play-nim-keeper-won") : say("play-you-won");
      turns.add({ heaps: left, misere, verdict: left.some(Boolean) ? undefined : ending });
      announce(own && !turns.isPair() ? say("play-nim-you", words(own)) : "", reply ? say("play-nim-keeper", words(reply)) : "", standing());
      draw(reply);
      const stops = [board.children[own?.heap ?? 0], board].map((holder) => holder.querySelector("[tabindex='0'], input"));
      const stop = stops.find(Boolean) ?? part("restart", HTMLElement);
      if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
    };

    const coins = (/** @type {number} */ size, /** @type {number} */ heap) => {
      const coin = (/** @type {Move} */ move) => element("button", { type: "button", className: "coin", ariaLabel: say("play-nim-take", words(move)), onclick: () => turn(move) });
      const row = element("div", { className: "coins", ariaLabel: say("play-nim-heap", { heap: heap + 1, size }) }, ...Array.from({ length: size }, (_, index) => coin({ heap, take: size - index })));
      esep.arrows(row, 1, row.lastElementChild ?? undefined);
      return row;
    };

    const amount = (/** @type {number} */ size, /** @type {number} */ heap) => {
      const input = Object.assign(document.createElement("input"), { inputMode: "numeric", size: 6, autocomplete: "off", ariaLabel: say("play-nim-amount", { heap: heap + 1 }) });
      const form = element("form", { className: "coins" }, input, element("button", {}, say("play-nim-take-button")));
      esepFields.onNumber(input, size, say("play-nim-bad-take", { size }), (take) => turn({ heap, take }));
      return form;
    };

    /** @param {Move} [reply] the keeper's last move, whose coins leave a trace */
    const draw = (reply) => {
      const row = (/** @type {number} */ size, /** @type {number} */ heap) => {
        const holder = size > MOST_COINS_SHOWN ? amount(size, heap) : coins(size, heap);
        const gone = heap === reply?.heap && size + reply.take <= MOST_COINS_SHOWN ? reply.take : 0;
        holder.append(...Array.from({ length: gone }, () => element("span", { className: "coin gone" })));
        return element("div", { className: "heap" }, element("b", {}, esep.number(size)), holder);
      };
      board.replaceChildren(...heaps().map(row));
      [field.value, misereBox.checked] = [esep.list(turns.states()[0].heaps), turns.now().misere];
      esepFields.blame(field);
      drawHint();
    };

    const drawHint = () => {
      hint.replaceChildren();
      const { heaps: sizes, misere } = turns.now();
      if (hintButton.ariaPressed !== "true" || !sizes.some(Boolean)) return;
      const powers = [...Math.max(...sizes).toString(2)].map((_, index, bits) => 2 ** (bits.length - 1 - index));
      const row = (/** @type {string} */ name, /** @type {number} */ size) => [name, esep.number(size), ...powers.map((power) => (size & power ? esep.number(power) : "·"))];
      const rows = [...sizes.map((size, heap) => row(say("nim-heap", { number: heap + 1 }), size)), row(say("nim-sum"), nimSum(sizes))];
      const [move, large] = [winningMove(sizes, misere), sizes.filter((size) => size > 1).length];
      const rule = [say("nim-misere-ones", { count: sizes.filter(Boolean).length }), say("nim-misere-one-large")][large] ?? say("nim-misere-as-normal");
      const advice = move ? say("nim-move", { ...words(move), size: sizes[move.heap], after: esep.list(after(sizes, move)) }) : say("play-no-winning-move");
      hint.append(esep.table([["", say("nim-coins"), ...powers.map(esep.number)], ...rows], "total"), element("p", { role: "status" }, misere ? `${rule} ${advice}` : advice));
    };

    const show = () => {
      announce(turns.now().misere ? say("nim-rule-misere") : say("nim-rule-normal"), standing());
      draw();
    };

    const typedHeaps = () => {
      const typed = esepFields.numbers(field)?.map(Number) ?? [];
      return typed.length <= setup.maxHeaps && typed.some(Boolean) && typed.every((size) => size >= 0 && size <= setup.maxHeap) ? typed : undefined;
    };

    esepFields.onSubmit(field, () => {
      const typed = typedHeaps();
      if (typed) turns.begin({ heaps: typed, misere: misereBox.checked });
      else esepFields.blame(field, say("play-nim-bad-heaps", { count: setup.maxHeaps, most: setup.maxHeap }));
    });
    misereBox.onchange = () => turns.begin({ heaps: typedHeaps() ?? turns.states()[0].heaps, misere: misereBox.checked });
    hintButton.onclick = () => {
      hintButton.ariaPressed = String(hintButton.ariaPressed !== "true");
      drawHint();
    };
    show();
  });
}
