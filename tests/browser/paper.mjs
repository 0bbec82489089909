// What a PDF has on it, and where.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { scratch } from "./harness.mjs";

const pdftotext = (file, flag) => execFileSync("pdftotext", [flag, file, "-"], { cwd: scratch, encoding: "utf8", maxBuffer: 1e9 });

/** The text of each page, in the order in which it was set. */
export const pagesOf = (file) => pdftotext(file, "-raw").split("\f").slice(0, -1);

/** Each page's size and words, in points from its top left corner. */
export function layoutOf(file) {
  const word = ([, left, top, right, bottom, text]) => ({ left: +left, top: +top, right: +right, bottom: +bottom, text });
  const page = (html) => {
    const [, width, height] = /width="([\d.]+)" height="([\d.]+)"/.exec(html);
    const words = html.matchAll(/<word xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*?)<\/word>/g);
    return { width: +width, height: +height, words: [...words].map(word) };
  };
  return pdftotext(file, "-bbox").split("<page ").slice(1).map(page);
}

/** Fails if a word is outside the side margins, below the running foot, or printed over another. */
export function assertNothingIsCutOrOverprinted(file, marginInMillimetres) {
  // Punctuation hangs into the margin a little.
  const margin = (marginInMillimetres * 72) / 25.4 - 3;
  for (const [index, { width, height, words }] of layoutOf(file).entries()) {
    const place = (word) => `${file}, page ${index + 1}: ${JSON.stringify(word)}`;
    // A box is as tall as its font, and the ink of digits and letters is round its middle.
    const middle = (word) => (word.top + word.bottom) / 2;
    for (const [at, word] of words.entries()) {
      assert.ok(word.left > margin && word.right < width - margin && middle(word) > 20 && middle(word) < height - 20, place(word));
      // An accent is set apart from its letter, and over it.
      const covers = (other) => !/\p{M}/u.test(word.text + other.text) && Math.min(word.right, other.right) - Math.max(word.left, other.left) > 1.5 && Math.abs(middle(word) - middle(other)) < 3;
      assert.equal(words.slice(at + 1).find(covers), undefined, place(word));
    }
  }
}
