// The third step: the header, the way of printing, and the files.
import { useCore } from "./core.js";
import { Downloads } from "./downloads.js";
import { newSeed, toDeal } from "./model.js";
import { isStatic } from "./modules.js";
import { placed } from "./preview.js";
import { Faults, Outcome, Text, Tick, html } from "./ui.js";
import { useEffect, useRef, useState } from "./vendor/hooks.js";
import { asset, remembered, say } from "./words.js";

/** @typedef {import("./lesson.js").Step} Step */

/** @param {Step} props */
function Address({ lesson, change, faultsAt }) {
  const set = (/** @type {string} */ address) => {
    change((own) => (own.address = address), "address");
    remembered.set("address", address);
  };
  const isLocal = /^https?:\/\/(127\.|localhost)/.test(lesson.address);
  if (lesson.exam) return html`<p class="help">${say("qr-exam")}</p>`;
  return html`
    ${isStatic && html`<${Tick} label=${say("qr")} help=${say("qr-help")} value=${lesson.address !== ""} set=${(/** @type {boolean} */ isOn) => set(isOn ? asset("..") : "")} />`}
    ${(!isStatic || lesson.address !== "") && html`
      <${Text} label=${say("address")} help=${!isStatic && `${say("qr-help")} ${say("address-help")}`} wide inputmode="url" value=${lesson.address} set=${set} faults=${faultsAt("address")} />`}
    ${isLocal && html`<p class="warning">${say("address-local")}</p>`}`;
}

/** @param {Step} step */
export function PrintStep(step) {
  const { lesson, change, keeper, outline, view, faultsAt } = step;
  const now = JSON.stringify(toDeal(lesson));
  const [[wanted, setWanted], heading] = [useState(""), useRef(/** @type {HTMLElement | null} */ (null))];
  /** @type {import("./core.js").Asked<import("./downloads.js").Made>} */
  const made = useCore(wanted === now ? { ask: "files", lesson: toDeal(lesson) } : null);
  useEffect(() => void (wanted && heading.current?.focus()), [wanted]);
  const header = (/** @type {"school" | "teacher" | "date"} */ name) => {
    const set = (/** @type {string} */ text) => {
      change((own) => (own.description[name] = text), name);
      if (name !== "date") remembered.set(name, text);
    };
    return html`<${Text} label=${say(name)} wide=${name !== "date"} value=${lesson.description[name]} set=${set} faults=${faultsAt(name)} />`;
  };
  const tick = (/** @type {"duplex" | "two_up" | "exam"} */ name, /** @type {string} */ id) => html`
    <${Tick} label=${say(id)} help=${say(`${id}-help`)} value=${lesson[name]} set=${(/** @type {boolean} */ value) => change((own) => (own[name] = value))} />`;
  return html`
    <h2>${say("header")}</h2>
    <div class="row">${header("school")}${header("teacher")}${header("date")}</div>
    <h2>${say("printing")}</h2>
    ${tick("duplex", "duplex")}${tick("two_up", "two-up")}${tick("exam", "exam")}
    <${Address} ...${step} />
    <p class="row"><button type="button" onClick=${() => change((own) => (own.seed = newSeed()))}>${say("new-numbers")}</button></p>
    <h2 ref=${heading} tabindex="-1">${say("files")}</h2>
    ${outline.fault && html`<p class="fault">${placed(lesson, view.level, outline.fault)}</p>`}
    ${wanted !== now && !outline.fault && html`<p><button type="button" class="main" onClick=${() => setWanted(now)}>${say("make-files")}</button></p>`}
    <${Outcome} asked=${{ ...made, fault: made.fault && { ...made.fault, message: placed(lesson, view.level, made.fault) } }} label=${say("making-files")} />
    ${made.isCurrent && made.reply && html`
      <${Faults} messages=${made.reply.warnings.map((warning) => placed(lesson, view.level, warning))} isMild />
      <${Downloads} lesson=${lesson} made=${made.reply} taken=${() => keeper.notePrinted(made.reply?.codes ?? [])} />`}`;
}
