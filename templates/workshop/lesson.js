// An open lesson: its bar, its steps, and the preview beside them.
import { ClassStep } from "./class.js";
import { useCore } from "./core.js";
import { GridStep } from "./grid.js";
import { Keeper, saveToFile } from "./keeper.js";
import { differsFromPrinted, namedPupils, problemsAt, titleOf, toDeal } from "./model.js";
import { Preview } from "./preview.js";
import { PrintStep } from "./print.js";
import { ProblemsStep } from "./problems.js";
import { ProjectorStep } from "./projector.js";
import { Copy, Dialog, Outcome, Sign, html } from "./ui.js";
import { useEffect, useErrorBoundary, useRef, useState } from "./vendor/hooks.js";
import { asset, pageLanguage, say } from "./words.js";

/**
 * What each step is given.
 * @typedef {object} Step
 * @property {import("./model.js").Lesson} lesson
 * @property {import("./model.js").Change} change
 * @property {Keeper} keeper
 * @property {import("./model.js").Catalogue} catalogue
 * @property {import("./core.js").Asked<import("./model.js").Outline>} outline
 * @property {(field: string) => string[]} faultsAt
 * @property {{sheet: number, language: string, sheetLanguage: string, level: number}} view the sheet that is looked at; `language` is the teacher's
 * @property {(view: {sheet: number, language?: string}) => void} look
 */

const STEPS = { problems: ProblemsStep, class: ClassStep, print: PrintStep, projector: ProjectorStep, marks: GridStep };
const WITH_PREVIEW = ["problems", "class", "print"];

/** @param {{lesson: import("./model.js").Lesson, close: () => void}} props */
function Share({ lesson, close }) {
  /** @type {import("./core.js").Asked<string>} */
  const asked = useCore({ ask: "share", lesson: toDeal(lesson) });
  const LONGEST_IN_MESSENGER = 4000;
  const link = `${asset("..")}#shared/${asked.reply}`;
  const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);
  const help = [say("link-help"), link.length > LONGEST_IN_MESSENGER && say("link-long"), isLocal && say("link-local")].filter(Boolean).join(" ");
  return html`
    <${Dialog} title=${say("share")} close=${close}>
      <${Outcome} asked=${asked} label=${say("working")} />
      ${asked.isCurrent && html`<${Copy} label=${say("link")} text=${link} help=${help} />`}
      <p><button type="button" onClick=${() => saveToFile({ ...toDeal(lesson), pupils: [], class: null, secret: null, address: "" })}>${say("colleague-file")}</button></p>
      <h3>${say("file")}</h3>
      <p>${say("file-help")}</p>
      <p><button type="button" onClick=${() => saveToFile(lesson)}>${say("to-file")}</button></p>
    <//>`;
}

/** @param {{keeper: Keeper}} props */
function Bar({ keeper }) {
  const [isSharing, setSharing] = useState(false);
  useEffect(() => {
    // A field has its own undo.
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const isTyping = event.target instanceof Element && event.target.matches("textarea, input:not([type=checkbox])");
      if (isTyping || !(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
      event.preventDefault();
      (event.code === "KeyY" || event.shiftKey ? keeper.redo : keeper.undo)();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [keeper]);
  return html`
    <div class="bar">
      <h1>${titleOf(keeper.lesson)}</h1>
      <div class="row">
        <span class="help" data-state=${keeper.state}>${keeper.hasFailed ? "" : say("saved")}</span>
        <${Sign} sign="↶" label=${say("undo")} act=${keeper.past.length > 0 && keeper.undo} />
        <${Sign} sign="↷" label=${say("redo")} act=${keeper.future.length > 0 && keeper.redo} />
        <button type="button" onClick=${() => setSharing(true)}>${say("share")}</button>
      </div>
    </div>
    ${keeper.hasFailed && html`<p class="fault" role="alert">${say("unsaved")} <button type="button" onClick=${() => saveToFile(keeper.lesson)}>${say("to-file")}</button></p>`}
    ${keeper.isForked && html`<p class="warning" role="alert">${say("forked")}</p>`}
    ${isSharing && html`<${Share} lesson=${keeper.lesson} close=${() => setSharing(false)} />`}`;
}

/** @param {{keeper: Keeper, step: keyof STEPS, catalogue: import("./model.js").Catalogue}} props */
function Opened({ keeper, step, catalogue }) {
  const { lesson, change } = keeper;
  const [wish, look] = useState(/** @type {{sheet?: number, language?: string}} */ ({}));
  const pupils = namedPupils(lesson);
  const usual = pupils.findIndex(({ level }) => (level ?? lesson.level) === lesson.level);
  const sheet = Math.max(0, Math.min(wish.sheet ?? usual, (pupils.length || (lesson.same ? 1 : lesson.variants)) - 1));
  const first = (/** @type {unknown[]} */ ...codes) => String(codes.find((code) => lesson.languages.includes(String(code))) ?? lesson.languages[0]);
  const [language, sheetLanguage] = [first(pageLanguage()), first(wish.language, pupils[sheet]?.language, lesson.languages[0])];
  const view = { sheet, language, sheetLanguage, level: pupils[sheet]?.level ?? lesson.level };
  const isBegun = problemsAt(lesson, view.level).some(({ kind, text = {} }) => kind || Object.values(text).some((own) => own.trim()));
  /** @type {Step["outline"]} */
  const outline = useCore(isBegun ? { ask: "outline", lesson: toDeal(lesson), sheet, language } : null);
  const faults = outline.fault ? [outline.fault] : isBegun ? (outline.reply?.warnings ?? []) : [];
  const faultsAt = (/** @type {string} */ field) => faults.filter((fault) => fault.field === field).map(({ message }) => message);
  const props = { lesson, change, keeper, catalogue, outline, faultsAt, view, look };

  const [names, steps] = [Object.keys(STEPS), useRef(/** @type {HTMLElement | null} */ (null))];
  const next = names[names.indexOf(step) + 1];
  useEffect(() => {
    scrollTo(0, 0);
    /** @type {HTMLElement | null | undefined} */ (steps.current?.querySelector("[aria-current]"))?.focus({ preventScroll: true });
  }, [step]);
  const [printed, hasChanged] = [lesson.printed?.[0], differsFromPrinted(lesson, outline.reply?.sheets ?? [])];
  useEffect(() => void (document.title = `${titleOf(lesson)} · ${say(`step-${step}`)} · esep`));
  return html`
    <main class="lesson">
      <${Bar} keeper=${keeper} />
      ${hasChanged && html`
        <p class="warning" role="alert">
          ${say("changed-since-printed")}
          <button type="button" onClick=${() => change((own) => Object.assign(own, printed, { marks: own.marks, printed: own.printed }))}>${say("as-printed")}</button>
        </p>`}
      <nav class="steps" ref=${steps} aria-label=${say("steps")}>
        ${names.map((name) => html`<a href="#lesson/${keeper.id}/${name}" aria-current=${name === step ? "step" : undefined}>${say(`step-${name}`)}</a>`)}
      </nav>
      <div class=${WITH_PREVIEW.includes(step) ? "beside" : ""}>
        <section aria-label=${say(`step-${step}`)}>
          ${isBegun || step === "problems" || step === "class" ? html`<${STEPS[step]} ...${props} />` : html`<p class="warning">${say("no-problems")}</p>`}
          ${WITH_PREVIEW.includes(step) && html`<p class="onward"><a class="button" href="#lesson/${keeper.id}/${next}">${say("next-step", { name: say(`step-${next}`) })}</a></p>`}
        </section>
        ${WITH_PREVIEW.includes(step) && html`<${Preview} ...${props} isBegun=${isBegun} />`}
      </div>
    </main>`;
}

/** @param {{id: string, step: string, catalogue: import("./model.js").Catalogue}} props */
export function LessonScreen({ id, step, catalogue }) {
  const [found, setFound] = useState(/** @type {{keeper?: Keeper} | null} */ (null));
  useEffect(() => {
    Keeper.open(id).then((keeper) => setFound({ keeper }), () => setFound({}));
  }, [id]);
  const keeper = found?.keeper;
  useEffect(() => {
    if (!keeper) return;
    keeper.onChange = () => setFound({ keeper });
    keeper.onChange();
    return () => void (keeper.onChange = () => {});
  }, [keeper]);
  // After a fork, a reload must find the copy.
  useEffect(() => void (keeper?.isForked && history.replaceState(null, "", `#lesson/${keeper.id}/${step}`)), [keeper?.id]);
  // A stranger's file may have a field that no form can show.
  const [failure] = useErrorBoundary();
  if (!found) return null;
  if (failure) return html`<main class="column"><h1>${say("broken")}</h1><p>${say("broken-help")}</p><p><a href="#">${say("to-start")}</a></p></main>`;
  if (!keeper) return html`<main class="column"><h1>${say("no-lesson")}</h1><p>${say("no-lesson-help")}</p><p><a href="#">${say("to-start")}</a></p></main>`;
  return html`<${Opened} keeper=${keeper} step=${Object.hasOwn(STEPS, step) ? step : "problems"} catalogue=${catalogue} />`;
}
