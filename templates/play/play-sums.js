// Which amounts some coins make, and how.
/* global esep */
/* exported esepSums */
"use strict";

/** @param {number[]} coins at least one */
function esepSums(coins) {
  /** @type {(a: number, b: number) => number} */
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);
  const ascending = [...new Set(coins)].sort((a, b) => a - b);
  const smallest = ascending[0];

  /** For each remainder by the smallest coin, the least amount that can be made. */
  const least = new Float64Array(smallest).fill(Infinity, 1);
  for (const coin of ascending.slice(1)) {
    const cycles = gcd(smallest, coin);
    for (let start = 0; start < cycles; start++) {
      // A coin leads round a cycle of remainders. Two rounds start from its least amount once, wherever that is.
      for (let at = start, steps = (2 * smallest) / cycles; steps--; ) {
        const next = (at + coin) % smallest;
        least[next] = Math.min(least[next], least[at] + coin);
        at = next;
      }
    }
  }
  const has = (/** @type {number} */ amount) => amount >= 0 && amount >= least[amount % smallest];

  /** With as many of the larger coins as there can be. @param {number} amount */
  const way = (amount) => {
    const terms = [];
    for (const coin of ascending.toReversed()) {
      let count = 0;
      for (; has(amount - coin); amount -= coin) count++;
      if (count) terms.unshift(count > 1 ? `${count}\u00a0·\u00a0${esep.number(coin)}` : esep.number(coin));
    }
    return terms.join("\u00a0+ ") || "0";
  };

  return { smallest, divisor: ascending.reduce(gcd), least, has, way };
}
