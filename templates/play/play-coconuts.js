// The sailors' night, one division at a time.
/* global esep */
"use strict";

{
  /**
   * @typedef {{heap: bigint, monkey: bigint, share: bigint, remainder: bigint, left: bigint, isMorning: boolean}} Division
   * @typedef {object} NutSetup
   * @property {number} sailors
   * @property {string} monkey
   * @property {string} morning
   * @property {string} heap
   * @property {boolean} allowsEmpty
   * @property {Record<string, Record<string, string>>} smallest by version, then by the number of sailors
   */

  /**
   * The divisions, up to the morning's or to the first that leaves a remainder.
   * @param {bigint} start @param {bigint} sailors @param {bigint} gift @param {bigint} morningGift
   */
  const replay = (start, sailors, gift, morningGift) => {
    /** @type {Division[]} */
    const divisions = [];
    for (let heap = start; ; ) {
      const isMorning = BigInt(divisions.length) === sailors;
      const monkey = isMorning ? morningGift : gift;
      const remainder = (((heap - monkey) % sailors) + sailors) % sailors;
      const share = (heap - monkey - remainder) / sailors;
      const left = isMorning ? 0n : share * (sailors - 1n);
      divisions.push({ heap, monkey, share, remainder, left, isMorning });
      if (isMorning || remainder) return divisions;
      heap = left;
    }
  };

  esep.start("coconuts", (/** @type {Game<NutSetup>} */ { setup, say, part, announce }) => {
    const { element, number } = esep;
    const [crew, morning] = [part("sailors", HTMLSelectElement), part("morning", HTMLSelectElement)];
    const [field, blueBox] = [part("heap", HTMLInputElement), part("blue", HTMLInputElement)];
    const gift = BigInt(setup.monkey);
    const sailors = () => BigInt(crew.value);
    const blue = () => gift * (sailors() - 1n);

    /** @param {Division} division @param {number} sailor @param {bigint} start */
    const story = ({ heap, monkey, share, remainder, left, isMorning }, sailor, start) => {
      const values = { sailor, sailors: sailors(), rest: heap - monkey, monkey, share, remainder, left, heap: start, total: heap + blue(), part: share + monkey };
      if (isMorning) {
        if (remainder) return [say("replay-morning-failure", values), say("replay-fails", values)];
        const verdict = share >= (setup.allowsEmpty ? 0n : 1n) ? say("replay-solves", values) : say("replay-small-shares");
        return [monkey ? say("play-coconuts-morning-monkey", values) : say("play-coconuts-morning", values), verdict];
      }
      const withBlue = remainder ? say("play-coconuts-blue-fails", values) : say("play-coconuts-blue-divides", values);
      const aside = blueBox.checked ? withBlue : "";
      return remainder ? [say("replay-night-failure", values), aside, say("replay-fails", values)] : [say("play-coconuts-night", values), aside];
    };

    /** The heap in equal parts. With blue nuts, each part that stays has as many of them as the monkey gets. */
    const parts = (/** @type {Division} */ { monkey, share, remainder, isMorning }) => {
      const pile = (/** @type {unknown} */ _, /** @type {number} */ index) => {
        const isTaken = !remainder && (isMorning || !index);
        const extra = blueBox.checked && !isMorning && index ? [element("i", {}, `+${number(gift)}`)] : [];
        return element("span", { className: isTaken ? "solid" : "ringed" }, number(share), ...extra);
      };
      const aside = (/** @type {string} */ name, /** @type {bigint} */ nuts, /** @type {string} */ className) => (nuts ? [element("span", { className }, element("small", {}, name), number(nuts))] : []);
      return [...aside(say("coconuts-monkey"), monkey, "aside"), ...Array.from({ length: Number(sailors()) }, pile), ...aside(say("remainder"), remainder, "aside over")];
    };

    /** @param {number} step how many divisions to show */
    const show = (step) => {
      const typed = esep.parse(field.value.replace(/(?<=\d) (?=\d{3})/g, ""));
      const start = typed?.length === 1 ? typed[0] : undefined;
      const all = start === undefined ? [] : replay(start, sailors(), gift, morning.value === "monkey" ? gift : 0n);
      const shown = all.slice(0, step);
      const last = shown.at(-1);
      field.ariaInvalid = String(start === undefined);
      if (start === undefined) announce(say("play-coconuts-bad-heap"));
      else if (last) announce(...story(last, shown.length, start));
      else announce(say("play-coconuts-start", { heap: start }), blueBox.checked ? say("play-coconuts-blue-start", { blue: blue() }) : "");

      const withBlue = (/** @type {string} */ cell) => (blueBox.checked ? [cell] : []);
      const row = (/** @type {Division} */ { heap, share, remainder, left, isMorning }, /** @type {number} */ index) => [
        isMorning ? say("coconuts-morning") : say("coconuts-sailor", { number: index + 1 }),
        number(heap),
        ...withBlue(number(heap + blue())),
        ...[share, left].map((nuts) => (remainder ? "?" : number(nuts))),
      ];
      const headers = [say("coconuts-turn"), say("coconuts-heap"), ...withBlue(say("blue-with")), say("coconuts-share"), say("coconuts-left")];
      part("table", HTMLElement).replaceChildren(...(last ? [esep.table([headers, ...shown.map(row)], last.remainder ? "marked" : "")] : []));
      const whole = start === undefined ? [] : [element("span", { className: "ringed" }, number(start), ...withBlue(`+${number(blue())}`).map((text) => element("i", {}, text)))];
      part("board", HTMLElement).replaceChildren(...(last ? parts(last) : whole));
      esep.offer(part("next", HTMLElement), shown.length < all.length && (() => show(shown.length + 1)));
      esep.offer(part("all", HTMLElement), shown.length < all.length && (() => show(all.length)));
      esep.offer(part("back", HTMLElement), shown.length > 0 && (() => show(shown.length - 1)));
      blueBox.onchange = () => show(shown.length);
    };

    const begin = (/** @type {bigint} */ heap) => {
      field.value = number(heap);
      show(0);
    };

    crew.append(...Object.keys(setup.smallest.even).map((count) => element("option", {}, count)));
    [crew.value, morning.value] = [String(setup.sailors), setup.morning];
    crew.onchange = morning.onchange = field.oninput = () => show(0);
    part("setup", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      part("next", HTMLElement).click();
    };
    part("smallest", HTMLElement).onclick = () => begin(BigInt(setup.smallest[morning.value][crew.value]));
    part("negative", HTMLElement).onclick = () => begin(-blue());
    begin(BigInt(setup.heap));
  });
}
