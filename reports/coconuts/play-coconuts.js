// The sailors' night, one division at a time.
/* global esep, esepFields */
"use strict";

{
  /**
   * @typedef {{heap: bigint, monkey: bigint, share: bigint, remainder: bigint, left: bigint, isMorning: boolean}} Division
   * @typedef {Record<string, Record<string, string>>} LeastHeaps by version, then by the number of sailors
   * @typedef {object} NutSetup
   * @property {number} sailors
   * @property {string} monkey
   * @property {string} morning
   * @property {string} heap
   * @property {boolean} allowsEmpty
   * @property {LeastHeaps} smallest
   * @property {Record<string, LeastHeaps>} otherGifts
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
    const leastByGift = { ...setup.otherGifts, [setup.monkey]: setup.smallest };
    const gifts = Object.assign(document.createElement("select"), { autocomplete: "off" });
    const [gift, sailors] = [() => BigInt(gifts.value), () => BigInt(crew.value)];
    const blue = () => gift() * (sailors() - 1n);
    const divisions = (/** @type {bigint} */ start, isOlder = morning.value === "monkey") => replay(start, sailors(), gift(), isOlder ? gift() : 0n);
    const hasShares = (/** @type {Division} */ { share }) => share >= (setup.allowsEmpty ? 0n : 1n);
    const isShort = (/** @type {Division} */ { heap, monkey, remainder }) => remainder > 0n && heap >= 0n && heap < monkey;

    /** For a heap that fails in the morning: whether the other version is the one for it. @param {bigint} start */
    const otherVersion = (start) => {
      const isOlder = morning.value === "monkey";
      if (divisions(start, !isOlder).some(({ remainder }) => remainder)) return "";
      return isOlder ? say("play-coconuts-try-williams") : say("play-coconuts-try-older");
    };

    /** @param {Division} division @param {number} sailor @param {bigint} start */
    const story = (division, sailor, start) => {
      const { heap, monkey, share, remainder, left, isMorning } = division;
      const values = { sailor, sailors: sailors(), nuts: heap, rest: heap - monkey, monkey, share, remainder, left, heap: start, total: heap + blue(), part: share + monkey };
      if (isMorning) {
        if (remainder) return [isShort(division) ? say("replay-morning-shortage", values) : say("replay-morning-failure", values), say("replay-fails", values), otherVersion(start)];
        const verdict = hasShares(division) ? say("replay-solves", values) : say("replay-small-shares");
        return [monkey ? say("play-coconuts-morning-monkey", values) : say("play-coconuts-morning", values), verdict];
      }
      if (isShort(division)) return [say("replay-night-shortage", values), say("replay-fails", values)];
      const withBlue = remainder ? say("play-coconuts-blue-fails", values) : say("play-coconuts-blue-divides", values);
      const aside = blueBox.checked ? withBlue : "";
      return remainder ? [say("replay-night-failure", values), aside, say("replay-fails", values)] : [say("play-coconuts-night", values), aside];
    };

    /** The heap in equal parts. With blue nuts, each part that stays has as many of them as the monkey gets. */
    const parts = (/** @type {Division} */ { monkey, share, remainder, isMorning }) => {
      const pile = (/** @type {unknown} */ _, /** @type {number} */ index) => {
        const isTaken = !remainder && (isMorning || !index);
        const extra = blueBox.checked && !isMorning && index ? [element("i", {}, `+${number(gift())}`)] : [];
        return element("span", { className: isTaken ? "solid" : "ringed" }, number(share), ...extra);
      };
      const aside = (/** @type {string} */ name, /** @type {bigint} */ nuts, /** @type {string} */ className) => (nuts ? [element("span", { className }, element("small", {}, name), number(nuts))] : []);
      const piles = element("div", {}, ...Array.from({ length: Number(sailors()) }, pile));
      piles.style.setProperty("--digits", String(number(share).length));
      return [piles, ...aside(say("coconuts-monkey"), monkey, "aside"), ...aside(say("remainder"), remainder, "aside over")];
    };

    /** @param {number} step how many divisions to show */
    const show = (step) => {
      const typed = esepFields.numbers(field);
      const start = typed?.length === 1 ? typed[0] : undefined;
      const all = start === undefined ? [] : divisions(start);
      const shown = all.slice(0, step);
      const last = shown.at(-1);
      const rule = morning.value === "monkey" ? say("play-coconuts-older-rule") : say("play-coconuts-williams-rule");
      field.ariaInvalid = String(start === undefined);
      if (start === undefined) announce(say("play-coconuts-bad-heap"));
      else if (last) announce(...story(last, shown.length, start));
      else announce(say("play-coconuts-start", { heap: start }), blueBox.checked ? say("play-coconuts-blue-start", { blue: blue() }) : "", rule);

      const withBlue = (/** @type {string} */ cell) => (blueBox.checked ? [cell] : []);
      const row = (/** @type {Division} */ { heap, share, remainder, left, isMorning }, /** @type {number} */ index) => [
        isMorning ? say("coconuts-morning") : say("coconuts-sailor", { number: index + 1 }),
        number(heap),
        ...withBlue(number(heap + blue())),
        ...[share, left].map((nuts) => (remainder ? "?" : number(nuts))),
      ];
      const headers = [say("coconuts-turn"), say("coconuts-heap"), ...withBlue(say("blue-with")), say("coconuts-share"), say("coconuts-left")];
      part("table", HTMLElement).replaceChildren(...(last ? [esep.table([headers, ...shown.map(row)], last.remainder ? "marked" : "")] : []));
      const whole = (/** @type {bigint} */ heap) => [element("span", { className: "ringed" }, number(heap), ...withBlue(`+${number(blue())}`).map((text) => element("i", {}, text)))];
      if (last && !isShort(last)) part("board", HTMLElement).replaceChildren(...parts(last));
      else part("board", HTMLElement).replaceChildren(...(start === undefined ? [] : whole(last?.heap ?? start)));
      esep.offer(part("next", HTMLElement), shown.length < all.length && (() => show(shown.length + 1)));
      esep.offer(part("all", HTMLElement), shown.length < all.length && (() => show(all.length)));
      esep.offer(part("back", HTMLElement), shown.length > 0 && (() => show(shown.length - 1)));
      blueBox.onchange = () => show(shown.length);
    };

    const begin = (/** @type {bigint} */ heap) => {
      field.value = number(heap);
      show(0);
    };

    const options = (/** @type {object} */ byNumber) => Object.keys(byNumber).map((key) => new Option(key));
    crew.append(...options(setup.smallest.even));
    gifts.append(...options(leastByGift));
    crew.parentElement?.after(element("label", {}, say("coconuts-monkey"), gifts));
    [crew.value, gifts.value, morning.value] = [String(setup.sailors), setup.monkey, setup.morning];
    esepFields.onSubmit(field, () => part("next", HTMLElement).click());
    crew.onchange = gifts.onchange = morning.onchange = field.oninput = () => show(0);
    part("smallest", HTMLElement).onclick = () => begin(BigInt(leastByGift[gifts.value][morning.value][crew.value]));
    part("negative", HTMLElement).onclick = () => {
      // Only there is the morning's division the same as those that leave this heap as it is.
      morning.value = "monkey";
      begin(-blue());
    };
    begin(BigInt(setup.heap));
  });
}
