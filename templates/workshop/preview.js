// One pupil's sheet, with its pages as they will print.
import { useCore } from "./core.js";
import { problemsAt, toDeal } from "./model.js";
import { Dialog, Faults, Outcome, Select, html } from "./ui.js";
import { useEffect, useMemo, useState } from "./vendor/hooks.js";
import { nameOf, say } from "./words.js";

/** With the number of the problem that it is in. @param {import("./model.js").Lesson} lesson @param {number} level @param {import("./core.js").Fault} fault */
export function placed(lesson, level, { field, message }) {
  const id = field.split(".")[0];
  const own = lesson.description.problem.find((problem) => problem.id === id);
  if (!own) return message;
  const ownLevel = own.levels?.includes(level) === false ? own.levels[0] : level;
  const number = say("problem-number", { number: problemsAt(lesson, ownLevel).indexOf(own) + 1 });
  return `${ownLevel === level ? "" : `${say(`level-${ownLevel}`)}, `}${number}: ${message}`;
}

/** @param {import("./lesson.js").Step & {isBegun: boolean}} props */
export function Preview({ lesson, outline, view: { sheet, sheetLanguage: language, level }, look, isBegun }) {
  /** @type {import("./core.js").Asked<{pages: string[], warnings: import("./core.js").Fault[]}>} */
  const set = useCore(outline.isCurrent ? { ask: "pages", lesson: toDeal(lesson), sheet, language } : null);
  const pages = useMemo(() => set.reply?.pages.map((svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }))) ?? [], [set.reply]);
  useEffect(() => () => pages.forEach((page) => URL.revokeObjectURL(page)), [pages]);
  const [isLarge, setLarge] = useState(false);
  if (!isBegun) return html`<section class="preview" aria-label=${say("preview")}><p class="blank-page">${say("empty-preview")}</p></section>`;

  const where = (/** @type {import("./core.js").Fault} */ fault) => placed(lesson, level, fault);
  const faults = [outline.fault, set.fault].flatMap((fault) => (fault ? [where(fault)] : []));
  const said = new Set([...(outline.reply?.warnings ?? []), ...(set.reply?.warnings ?? [])].map(where));
  const warnings = outline.fault ? [] : [...said].filter((warning) => !faults.includes(warning));
  const images = pages.map((page, place) => html`<img src=${page} alt=${say("page-number", { number: place + 1 })} />`);
  return html`
    <section class="preview" aria-label=${say("preview")} aria-busy=${Boolean(outline.progress || set.progress)} tabindex="0">
      <div class="controls">
        <div class="row">
          <${Select} label=${say("whose-sheet")} wide value=${sheet} options=${outline.reply?.sheets.map(({ name }, place) => [place, name]) ?? []}
            set=${(/** @type {string} */ place) => look({ sheet: Number(place) })} />
          ${lesson.languages.length > 1 && html`
            <${Select} label=${say("language")} value=${language} options=${lesson.languages.map((code) => [code, nameOf(code)])}
              set=${(/** @type {string} */ code) => look({ sheet, language: code })} />`}
          ${pages.length > 0 && html`<button type="button" onClick=${() => setLarge(true)}>${say("enlarge")}</button>`}
        </div>
        <${Outcome} asked=${{ ...outline, fault: outline.fault && { ...outline.fault, message: where(outline.fault) } }} label=${say("working")} />
        <${Outcome} asked=${{ ...set, fault: set.fault && { ...set.fault, message: where(set.fault) } }} label=${say("working")} />
      </div>
      <${Faults} messages=${warnings} isMild />
      <div class="pages ${outline.fault || set.fault ? "stale" : ""}">${images}</div>
      ${isLarge && html`<${Dialog} title=${say("preview")} close=${() => setLarge(false)}><div class="pages large" tabindex="0" role="group" aria-label=${say("preview")}>${images}</div><//>`}
    </section>`;
}
