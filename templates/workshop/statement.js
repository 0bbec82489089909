// A problem as a pupil reads it.
import { Rich, html } from "./ui.js";

/** `below` gives what follows a part. @param {{problem: import("./model.js").ShownProblem, below?: (part: import("./model.js").ShownPart) => unknown}} props */
export function Statement({ problem: { text, figure, parts }, below }) {
  const part = (/** @type {import("./model.js").ShownPart} */ own) => html`
    <li key=${own.number}>${own.letter && html`<b>${own.letter})</b>`}<div><${Rich} of=${own.text} />${below?.(own)}</div></li>`;
  return html`<div class="statement"><${Rich} of=${text} /><${Rich} of=${figure} /><ol>${parts.map(part)}</ol></div>`;
}
