// What the page is told of its build, and its messages in the reader's language.

/**
 * @typedef {object} Setup
 * @property {string} version
 * @property {Record<string, number>} modules the size of each; none where the core is native
 * @property {{code: string, name: string}[]} languages
 * @property {string[]} games
 */

/** @type {Setup} */
export const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");

/** @type {Record<string, string>} */
let words = {};

export const asset = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
export const pageLanguage = () => document.documentElement.lang;
export const nameOf = (/** @type {string} */ code) => setup.languages.find((own) => own.code === code)?.name ?? code;

/** The first of these codes that the workshop has. @param {(string | null | undefined)[]} wishes */
export function firstKnown(...wishes) {
  const codes = setup.languages.map(({ code }) => code);
  return [...wishes, ...navigator.languages].map((wish) => wish?.split("-")[0] ?? "").find((code) => codes.includes(code)) ?? codes[0];
}

/** @param {string} code */
export async function speak(code) {
  words = await (await fetch(asset(`words-${code}.json`))).json();
  document.documentElement.lang = code;
}

/** @param {string} id @param {Record<string, string | number>} values */
export function say(id, values = {}) {
  if (!(id in words)) throw new Error(`There is no message ws-${id}.`);
  return words[id].replace(/\{(count|name|number|list)\}/g, (_, name) => String(values[name]));
}

/** Small things that are nice to find again. A browser may refuse to keep them. */
export const remembered = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(`esep ${key}`);
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {string} text */
  set(key, text) {
    try {
      localStorage.setItem(`esep ${key}`, text);
    } catch {
      // Nothing of the teacher's is among them.
    }
  },
};
