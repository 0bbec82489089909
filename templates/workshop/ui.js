// The small parts that every screen is made of.
import { useEffect, useId, useRef, useState } from "./vendor/hooks.js";
import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";
import { say } from "./words.js";

export const html = htm.bind(h);

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {{label: string, help?: string, faults?: string[], wide?: boolean}} Labelled
 * @typedef {Event & {currentTarget: HTMLInputElement}} Typed
 */

/** HTML that the core has written from a text's tree, so that none of it is the author's own. @param {{of?: string | null}} props */
export const Rich = ({ of }) => (of ? html`<div class="rich" dangerouslySetInnerHTML=${{ __html: of }} />` : null);

/** @param {{messages?: string[], id?: string, isMild?: boolean}} props */
export const Faults = ({ messages = [], id, isMild }) => html`
  <div id=${id} aria-live="polite">${messages.map((message) => html`<p class=${isMild ? "warning" : "fault"}>${message}</p>`)}</div>`;

/** @param {Labelled & {control: (attributes: object) => Children}} props */
function Field({ label, help, faults = [], wide, control }) {
  const id = useId();
  return html`
    <div class="field ${wide ? "wide" : ""}">
      <label for=${id}>${label}</label>
      ${control({ id, "aria-invalid": faults.length > 0, "aria-describedby": `${id}-faults${help ? ` ${id}-help` : ""}` })}
      <${Faults} id="${id}-faults" messages=${faults} />
      ${help && html`<p class="help" id="${id}-help">${help}</p>`}
    </div>`;
}

/** With `rows` it has several lines. @param {Labelled & {value?: unknown, set: (text: string) => void, rows?: number}} props */
export function Text({ label, help, faults, wide, value, set, ...rest }) {
  const onInput = (/** @type {Typed} */ event) => set(event.currentTarget.value);
  const control = (/** @type {object} */ own) => html`<${rest.rows ? "textarea" : "input"} autocomplete="off" ...${own} ...${rest} value=${String(value ?? "")} onInput=${onInput} />`;
  return html`<${Field} ...${{ label, help, faults, wide, control }} />`;
}

/** A whole number, or none. @param {Labelled & {value?: number, set: (count: number | undefined) => void}} props */
export function Count({ set, ...rest }) {
  const read = (/** @type {string} */ text) => set(/\d/.test(text) ? Number(text.replace(/\D/g, "").slice(0, 4)) : undefined);
  return html`<${Text} ...${rest} set=${read} inputmode="numeric" size="4" />`;
}

/** @param {Labelled & {value: string | number, options: [string | number, string][], set: (value: string) => void}} props */
export function Select({ value, options, set, ...labelled }) {
  const control = (/** @type {object} */ own) => html`
    <select ...${own} value=${String(value)} onChange=${(/** @type {Typed} */ event) => set(event.currentTarget.value)}>
      ${options.map(([value, words]) => html`<option value=${value}>${words}</option>`)}
    </select>`;
  return html`<${Field} ...${labelled} control=${control} />`;
}

/** @param {{label: string, help?: string, value?: boolean, set: (value: boolean) => void}} props */
export const Tick = ({ label, help, value, set }) => html`
  <label class="tick">
    <input type="checkbox" checked=${Boolean(value)} onChange=${(/** @type {Typed} */ event) => set(event.currentTarget.checked)} />
    <span>${label}${help && html`<small>${help}</small>`}</span>
  </label>`;

/** A button with a sign for its face. Greyed out, it still keeps the keyboard's focus. @param {{sign: string, label: string, act?: false | (() => void)}} props */
export const Sign = ({ sign, label, act }) => html`
  <button type="button" class="sign" aria-label=${label} title=${label} aria-disabled=${!act} onClick=${act || undefined}>${sign}</button>`;

/** @param {{label: string, accept?: string, take: (file: File) => void}} props */
export function ChooseFile({ label, accept, take }) {
  const onChange = (/** @type {Typed} */ { currentTarget }) => {
    Array.from(currentTarget.files ?? []).forEach(take);
    currentTarget.value = "";
  };
  return html`<label class="button"><input type="file" class="unseen" accept=${accept} onChange=${onChange} />${label}</label>`;
}

/** Progress and Cancel, once a request has taken a while. @param {{asked: import("./core.js").Asked<unknown>, label: string}} props */
export function Waiting({ asked: { progress, cancel }, label }) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(Boolean(progress)), progress ? 600 : 0);
    return () => clearTimeout(timer);
  }, [Boolean(progress)]);
  if (!progress || !isSlow) return null;
  const words = progress.isLoading ? say("loading") : label;
  return html`
    <div class="waiting" role="status">
      <span>${words}</span>
      ${progress.share > 0 ? html`<progress key="known" aria-label=${words} value=${progress.share} />` : html`<progress key="unknown" aria-label=${words} />`}
      <button type="button" onClick=${cancel}>${say("cancel")}</button>
    </div>`;
}

/** Progress, or else what has gone wrong. @param {{asked: import("./core.js").Asked<unknown>, label: string}} props */
export const Outcome = ({ asked, label }) => html`
  <${Waiting} asked=${asked} label=${label} />
  ${asked.fault && !asked.progress && html`<p class="fault" role="alert">${asked.fault.message} ${asked.fault.mayPass && html`<button type="button" onClick=${asked.retry}>${say("retry")}</button>`}</p>`}`;

/** @param {{title: string, close: () => void, children: Children}} props */
export function Dialog({ title, close, children }) {
  const [dialog, id] = [useRef(/** @type {HTMLDialogElement | null} */ (null)), useId()];
  useEffect(() => dialog.current?.showModal(), []);
  return html`
    <dialog ref=${dialog} aria-labelledby=${id} onClose=${close}>
      <div class="row spread"><h2 id=${id}>${title}</h2><button type="button" onClick=${() => dialog.current?.close()}>${say("close")}</button></div>
      ${children}
    </dialog>`;
}

/** A text to pass on. @param {{label: string, text: string, help?: string}} props */
export function Copy({ label, text, help }) {
  const [holder, [copied, setCopied]] = [useRef(/** @type {HTMLElement | null} */ (null)), useState("")];
  const copy = () => {
    holder.current?.querySelector("textarea")?.select();
    navigator.clipboard?.writeText(text).then(() => setCopied(text), () => {});
  };
  return html`
    <div ref=${holder}>
      <${Text} label=${label} help=${help} value=${text} rows="4" readonly />
      <p class="row"><button type="button" class="main" onClick=${copy}>${say("copy")}</button><span role="status">${copied === text && say("copied")}</span></p>
    </div>`;
}
