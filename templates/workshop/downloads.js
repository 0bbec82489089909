// The files that the core has made, each with what it is for.
import { decoded, download } from "./bytes.js";
import { titleOf } from "./model.js";
import { html } from "./ui.js";
import { nameOf, say } from "./words.js";

/** @typedef {{files: Record<string, string>, codes: string[], warnings: import("./core.js").Fault[]}} Made */

/** A message, and the paths that it is about. What a path has for `(.*)` is its language. */
const SORTS = /** @type {const} */ ([
  ["class", /^pupils\/class\./],
  ["sheets", /^pupils\/(?!class)(.*)\.(?:pdf|docx)$/],
  ["key", /\/key-(.*)\./],
  ["solutions", /\/solutions-(.*)\./],
  ["notes", /\/notes-(.*)\./],
  ["slips", /\/slips\./],
  ["summary", /\/summary\./],
  ["scores", /\/scores-(.*)\./],
  ["moodle", /\/moodle-(.*)\./],
  ["archive", /\.zip$/],
]);
/** @type {Record<string, string>} */
const PROGRAMS = { pdf: "PDF", docx: "Word", xlsx: "Excel", xml: "XML", zip: "ZIP" };

/** @param {{lesson: import("./model.js").Lesson, made: Made, taken?: () => void}} props */
export function Downloads({ lesson, made: { files }, taken }) {
  const row = (/** @type {typeof SORTS[number]} */ [sort, pattern]) => {
    const order = (/** @type {string} */ path) => Object.keys(PROGRAMS).indexOf(path.split(".")[1]) * 100 + lesson.languages.indexOf(pattern.exec(path)?.[1] ?? "");
    const paths = Object.keys(files).filter((path) => pattern.test(path)).sort((one, other) => order(one) - order(other));
    const button = (/** @type {string} */ path) => {
      const [code, extension] = [lesson.languages.length > 1 && pattern.exec(path)?.[1], path.split(".")[1]];
      const save = () => {
        download(decoded(files[path]), `${[titleOf(lesson), say(`file-${sort}`), code && nameOf(code)].filter(Boolean).join(" — ")}.${extension}`);
        taken?.();
      };
      const isMain = extension === "pdf" && sort === (files["pupils/class.pdf"] ? "class" : "sheets");
      return html`<button type="button" class=${isMain ? "main" : ""} data-path=${path} onClick=${save}>${PROGRAMS[extension]}${code && ` · ${nameOf(code)}`}</button>`;
    };
    return paths.length > 0 && html`
      <li>
        <div><b>${say(`file-${sort}`)}</b><p class="help">${say(`file-${sort}-help`)}</p></div>
        <div class="row" role="group" aria-label=${say(`file-${sort}`)}>${paths.map(button)}</div>
      </li>`;
  };
  return html`<ul class="shelf">${SORTS.map(row)}</ul>`;
}
