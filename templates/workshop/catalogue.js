// The built-in problems, by subject, grade and minutes.
import { newId } from "./core.js";
import { USUAL_MINUTES, addProblem, dropProblem, levelOptions, problemsAt, titleOf } from "./model.js";
import { Statement } from "./statement.js";
import { Dialog, Rich, Select, html } from "./ui.js";
import { useState } from "./vendor/hooks.js";
import { say } from "./words.js";

const TIMES = [5, 10, 15, 20];

/** @param {import("./lesson.js").Step & {close: () => void}} props */
export function CatalogueDialog({ catalogue, lesson, change, view, close }) {
  const [filter, setFilter] = useState({ topic: "", level: String(view.level), minutes: "" });
  const topics = new Map(catalogue.lessons.filter(({ topic }) => catalogue.problems.some((own) => own.topic === topic)).map((own) => [own.topic, titleOf(own.lesson)]));
  const found = catalogue.problems.filter(({ topic, level, fields }) =>
    [["", topic].includes(filter.topic), ["", String(level)].includes(filter.level), (fields.minutes ?? USUAL_MINUTES) <= Number(filter.minutes || Infinity)].every(Boolean));
  const select = (/** @type {keyof filter} */ name, /** @type {[string | number, string][]} */ options) => html`
    <${Select} label=${say(name)} value=${filter[name]} options=${[["", say("any")], ...options]} set=${(/** @type {string} */ value) => setFilter({ ...filter, [name]: value })} />`;

  const offer = (/** @type {import("./model.js").Catalogue["problems"][number]} */ { topic, level, fields, shown }) => {
    const taken = problemsAt(lesson, view.level).find(({ kind }) => kind === fields.kind);
    const toggle = () => change((own) => (taken ? dropProblem(own, view.level, taken.id) : addProblem(own, view.level, { ...fields, id: newId(), level })));
    return html`
      <li class="problem" key="${fields.kind} ${level}">
        <div class="row spread">
          <h3>${topics.get(topic)} · ${shown.label}${shown.star && "*"} <small>${say(`level-${level}`)} · ${say("minute-count", { count: fields.minutes ?? USUAL_MINUTES })}</small></h3>
          <button type="button" class=${taken ? "" : "main"} onClick=${toggle}>${say(taken ? "taken" : "add")}</button>
        </div>
        <${Statement} problem=${shown} />
        <details><summary>${say("rules")}</summary>${shown.rules.map((rule) => html`<${Rich} of=${rule} />`)}</details>
      </li>`;
  };
  return html`
    <${Dialog} title=${say("catalogue")} close=${close}>
      <div class="row">
        ${select("topic", [...topics])}
        ${select("level", levelOptions())}
        ${select("minutes", TIMES.map((count) => [count, say("at-most-minutes", { count })]))}
      </div>
      <p class="help" role="status">${say("found", { count: found.length })}</p>
      <ul class="problems">${found.map(offer)}</ul>
    <//>`;
}
