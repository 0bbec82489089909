// The coin problem: the amounts that some coins make, in a column for each remainder.
/* global esep, esepFields, esepSums */
"use strict";

{
  /** @typedef {{coins: number[], maxCoin: number, maxTypedCoin: number}} CoinSetup */

  const OFFERED = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

  esep.start("frobenius", (/** @type {Game<CoinSetup>} */ { setup, say, part, announce }) => {
    const { element } = esep;
    const [purse, grid, way, field] = [part("coins", HTMLElement), part("board", HTMLElement), part("way", HTMLElement), part("coin", HTMLInputElement)];
    const chosen = new Set(setup.coins);
    const offered = new Set([...OFFERED, ...chosen]);
    const ascending = (/** @type {Set<number>} */ numbers) => [...numbers].sort((a, b) => a - b);

    const drawPurse = () => {
      const chip = (/** @type {number} */ coin) => {
        const button = element("button", { type: "button", className: "coin", ariaPressed: String(chosen.has(coin)) }, esep.number(coin));
        button.onclick = () => {
          if (!chosen.delete(coin)) chosen.add(coin);
          button.ariaPressed = String(chosen.has(coin));
          show();
        };
        return button;
      };
      purse.replaceChildren(...ascending(offered).map(chip));
      esep.arrows(purse, 1);
    };

    /** @param {ReturnType<typeof esepSums>} sums @param {number} amount */
    const reason = ({ smallest, divisor, least, has, way }, amount) => {
      if (has(amount)) return `${say("payment-possible", { amount })} ${way(amount)}.`;
      const remainder = amount % smallest;
      const values = { amount, smallest, remainder, gcd: divisor, least: least[remainder] };
      return `${say("payment-impossible", values)} ${amount % divisor ? say("payment-not-a-multiple", values) : say("payment-too-small", values)}`;
    };

    /** @param {ReturnType<typeof esepSums>} sums @param {number} length @param {number} chosenAmount */
    const drawGrid = (sums, length, chosenAmount) => {
      const { smallest, has } = sums;
      const choose = (/** @type {number} */ amount) => {
        grid.querySelector("[aria-current]")?.removeAttribute("aria-current");
        cells[amount].ariaCurrent = "true";
        way.replaceChildren(element("span", {}, reason(sums, amount)));
      };
      const cells = Array.from({ length }, (_, amount) => {
        const look = has(amount - smallest) ? "quiet" : "ringed";
        const ariaLabel = `${amount}: ${has(amount) ? say("frobenius-can") : say("frobenius-cannot")}`;
        const button = element("button", { type: "button", className: has(amount) ? look : "solid", ariaLabel, onclick: () => choose(amount) }, esep.number(amount));
        button.style.setProperty("--order", String(amount / length));
        return button;
      });
      const remainders = Array.from({ length: smallest }, (_, remainder) => element("span", { ariaHidden: "true" }, String(remainder)));
      grid.replaceChildren(...remainders, ...cells);
      grid.style.setProperty("--columns", String(smallest));
      grid.style.setProperty("--digits", String(esep.number(length - 1).length));
      grid.ariaLabel = say("frobenius-grid-description", { coins: esep.list(ascending(chosen)) });
      esep.arrows(grid, smallest, cells[chosenAmount]);
      part("title", HTMLElement).textContent = say("frobenius-grid-title", { smallest });
      choose(chosenAmount);
      reveal();
    };

    /** Scrolls the grid, and not the page, to the chosen amount. */
    const reveal = () => {
      const cell = grid.querySelector("[aria-current]");
      if (!(cell instanceof HTMLElement)) return;
      grid.scrollTo(cell.offsetLeft - (grid.clientWidth - cell.offsetWidth) / 2, cell.offsetTop - grid.clientHeight / 2);
    };

    const show = () => {
      const result = part("result", HTMLElement);
      result.hidden = true;
      if (!chosen.size) return announce(say("play-coins-none"));
      const sums = esepSums([...chosen]);
      const { smallest, divisor, least } = sums;
      const largest = least.reduce((most, amount) => (amount < Infinity ? Math.max(most, amount) : most)) - smallest;
      const length = (Math.floor(largest / smallest) + 3) * smallest;
      result.hidden = length > setup.maxCoin * (setup.maxCoin + 3);
      if (!result.hidden) drawGrid(sums, length, largest < 0 ? smallest : largest);

      const values = { largest, gcd: divisor, count: least.reduce((count, amount) => count + Math.floor(amount / smallest), 0) };
      const note = result.hidden ? say("play-coins-no-grid") : "";
      if (divisor > 1) announce(say("frobenius-common-divisor", values), largest < 0 ? say("frobenius-every-multiple", values) : say("frobenius-multiples-above", values), note);
      else if (largest < 0) announce(say("frobenius-unit-answer"));
      else announce(say("frobenius-answer", values), say("play-coins-gaps", values), note);
    };

    // A field for numbers would not take "1 000 001". A project's own script may need one, so it is changed here.
    field.type = "text";
    esepFields.onNumber(field, setup.maxTypedCoin, say("play-coins-bad-coin", { most: setup.maxTypedCoin }), (coin) => {
      [chosen, offered].forEach((coins) => coins.add(coin));
      field.value = "";
      drawPurse();
      show();
    });
    // The grid has no size until the game is shown, and another when the phone is turned.
    new ResizeObserver(reveal).observe(grid);
    drawPurse();
    show();
  });
}
