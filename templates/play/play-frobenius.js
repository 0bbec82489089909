// The coin problem: the amounts that some coins make, in a column for each remainder.
/* global esep */
"use strict";

{
  /** @typedef {{coins: number[], maxCoin: number}} CoinSetup */

  const OFFERED = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

  /** @type {(a: number, b: number) => number} */
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);

  /**
   * For each amount, the largest coin that a way to make it can end in, or 0 if there is no way. Every gap is in range.
   * @param {number[]} coins ascending
   */
  const lastCoins = (coins) => {
    const last = [coins[0]];
    while (last.length < coins[0] * (Math.max(...coins) + 3)) last.push(coins.findLast((coin) => last[last.length - coin]) ?? 0);
    return last;
  };

  /** @param {number} amount @param {number[]} coins @param {number[]} last */
  const wayToMake = (amount, coins, last) => {
    const counts = coins.map(() => 0);
    for (let left = amount; left; left -= last[left]) counts[coins.indexOf(last[left])]++;
    const terms = coins.map((coin, index) => (counts[index] > 1 ? `${counts[index]}\u00a0·\u00a0${coin}` : String(coin)));
    return terms.filter((_, index) => counts[index]).join("\u00a0+ ") || "0";
  };

  esep.start("frobenius", (/** @type {Game<CoinSetup>} */ { setup, say, part, announce }) => {
    const { element } = esep;
    const [purse, grid, way, field] = [part("coins", HTMLElement), part("board", HTMLElement), part("way", HTMLElement), part("coin", HTMLInputElement)];
    const chosen = new Set(setup.coins);
    const offered = new Set([...OFFERED, ...chosen]);
    const ascending = (/** @type {Set<number>} */ numbers) => [...numbers].sort((a, b) => a - b);

    const drawPurse = () => {
      const chip = (/** @type {number} */ coin) => {
        const button = element("button", { type: "button", className: "coin", ariaPressed: String(chosen.has(coin)) }, String(coin));
        button.onclick = () => {
          if (!chosen.delete(coin)) chosen.add(coin);
          button.ariaPressed = String(chosen.has(coin));
          drawGrid();
        };
        return button;
      };
      purse.replaceChildren(...ascending(offered).map(chip));
      esep.arrows(purse, 1);
    };

    const drawGrid = () => {
      const coins = ascending(chosen);
      part("result", HTMLElement).hidden = !coins.length;
      if (!coins.length) return announce(say("play-coins-none"));
      const [smallest, divisor, last] = [coins[0], coins.reduce(gcd), lastCoins(coins)];
      const largest = last.findLastIndex((coin, amount) => !coin && amount % divisor === 0);
      const cell = (/** @type {number} */ coin, /** @type {number} */ amount) => {
        const look = last[amount - smallest] ? "quiet" : "ringed";
        const ariaLabel = `${amount}: ${coin ? say("frobenius-can") : say("frobenius-cannot")}`;
        const button = element("button", { type: "button", className: coin ? look : "solid", ariaLabel }, String(amount));
        button.style.setProperty("--order", String(amount / (largest + 2 * smallest + 1)));
        button.onclick = () => {
          grid.querySelector("[aria-current]")?.removeAttribute("aria-current");
          button.ariaCurrent = "true";
          way.textContent = coin ? `${say("payment-possible", { amount })} ${wayToMake(amount, coins, last)}.` : say("payment-impossible", { amount });
        };
        return button;
      };
      const remainders = Array.from({ length: smallest }, (_, remainder) => element("span", { ariaHidden: "true" }, String(remainder)));
      grid.replaceChildren(...remainders, ...last.slice(0, (Math.floor(largest / smallest) + 3) * smallest).map(cell));
      grid.style.setProperty("--columns", String(smallest));
      grid.ariaLabel = say("frobenius-grid-description", { coins: esep.list(coins) });
      esep.arrows(grid, smallest);
      part("title", HTMLElement).textContent = say("frobenius-grid-title", { smallest });
      way.textContent = say("play-coins-touch");

      if (divisor > 1) announce(say("frobenius-common-divisor", { gcd: divisor }));
      else if (largest < 0) announce(say("frobenius-unit-answer"));
      else announce(say("frobenius-answer", { largest }), say("play-coins-gaps", { count: last.filter((coin) => !coin).length }));
    };

    field.max = String(setup.maxCoin);
    part("setup", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      [chosen, offered].forEach((coins) => coins.add(field.valueAsNumber));
      field.value = "";
      drawPurse();
      drawGrid();
    };
    drawPurse();
    drawGrid();
  });
}
