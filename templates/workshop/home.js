// The first screen: the teacher's lessons, and the ready ones to start from.
import { dropping, encoded } from "./bytes.js";
import { useCore } from "./core.js";
import { Keeper, keepers, saveToFile } from "./keeper.js";
import { FORMAT, completed, inPageLanguage, namedPupils, newSeed, titleOf } from "./model.js";
import { list, news, remove, write } from "./store.js";
import { ChooseFile, Outcome, html } from "./ui.js";
import { useEffect, useState } from "./vendor/hooks.js";
import { say } from "./words.js";

/** @typedef {import("./store.js").KeptLesson} KeptLesson */

const open = (/** @type {import("./model.js").Lesson} */ lesson) => (location.hash = `lesson/${Keeper.create(lesson).id}/problems`);

/** With those that are only in this tab, as they could not be saved. @returns {Promise<KeptLesson[]>} */
async function lessons() {
  const unsaved = [...keepers.values()].filter(({ state }) => state !== "saved");
  const kept = /** @type {KeptLesson[]} */ (await list("lessons").catch(() => []));
  return [...unsaved.map(({ id, revision, lesson }) => ({ id, revision, lesson, saved: Date.now() })), ...kept.filter(({ id }) => unsaved.every((own) => own.id !== id))];
}

/** @param {{record: KeptLesson, drop: () => void}} props */
function Kept({ record: { id, lesson, saved }, drop }) {
  if (lesson.format !== FORMAT) return html`<li>${say("later-format")}</li>`;
  const [count, when] = [namedPupils(lesson).length, new Date(saved)];
  const day = [when.getDate(), when.getMonth() + 1, when.getFullYear()].map((part) => String(part).padStart(2, "0")).join(".");
  const details = [say(`level-${lesson.level}`), lesson.class?.name, count > 0 && say("pupil-count", { count }), `${day} ${when.toTimeString().slice(0, 5)}`];
  const again = () => open(completed({ ...lesson, seed: newSeed(), secret: null, marks: {}, printed: null, pupils: lesson.pupils.map((pupil) => ({ ...pupil, absent: false })) }));
  return html`
    <li>
      <div><a href="#lesson/${id}/problems">${titleOf(lesson)}</a><p class="help">${details.filter(Boolean).join(" · ")}</p></div>
      <div class="row" role="group" aria-label=${titleOf(lesson)}>
        <button type="button" onClick=${again}>${say("duplicate")}</button>
        <button type="button" onClick=${() => saveToFile(lesson)}>${say("to-file")}</button>
        <button type="button" onClick=${drop}>${say("delete")}</button>
      </div>
    </li>`;
}

/** @param {import("./model.js").Catalogue["lessons"][number]} props */
function Ready({ topic, levels, lesson }) {
  const aim = (/** @type {number} */ level) => inPageLanguage(lesson.description.notes?.find((notes) => notes.levels?.includes(level) ?? true)?.aim);
  return html`
    <section class="card">
      <h3>${titleOf(lesson)}</h3>
      ${levels.map((level) => html`<a href="#new/${topic}/${level}"><b>${say(`level-${level}`)}</b> <span>${aim(level)}</span></a>`)}
    </section>`;
}

/** @param {{catalogue: import("./model.js").Catalogue}} props */
export function Home({ catalogue }) {
  const [records, setRecords] = useState(/** @type {KeptLesson[]} */ ([]));
  const [dropped, setDropped] = useState(/** @type {KeptLesson[]} */ ([]));
  const [file, setFile] = useState(/** @type {{name: string, bytes: string} | null} */ (null));
  /** @type {import("./core.js").Asked<import("./model.js").Lesson>} */
  const opened = useCore(file && { ask: "open", ...file });
  const refresh = () => void lessons().then(setRecords);
  useEffect(() => {
    refresh();
    news.addEventListener("message", refresh);
    return () => news.removeEventListener("message", refresh);
  }, []);
  useEffect(() => void (document.title = `esep · ${say("name")}`));
  useEffect(() => void (opened.reply && open(completed(opened.reply))), [opened.reply]);

  const take = async (/** @type {File} */ chosen) => setFile({ name: chosen.name, bytes: await encoded(chosen) });
  const drop = (/** @type {KeptLesson} */ record) => {
    keepers.delete(record.id);
    setDropped([...dropped, record]);
    remove("lessons", record.id).then(refresh, refresh);
  };
  const restore = (/** @type {KeptLesson} */ record) => {
    setDropped(dropped.filter((own) => own !== record));
    write("lessons", record, record.revision).then(refresh, () => open(record.lesson));
  };
  const undoable = (/** @type {KeptLesson} */ record) =>
    html`<p class="warning">${say("deleted", { name: titleOf(record.lesson) })} <button type="button" onClick=${() => restore(record)}>${say("restore")}</button></p>`;
  return html`
    <main class="home" ...${dropping(take)}>
      <h1>${say("headline")}</h1>
      <p class="lead">${say("lead")}</p>
      <p class="row">
        <a class="button main" href="#new/own">${say("blank-lesson")}</a>
        <${ChooseFile} label=${say("open-file")} take=${take} />
      </p>
      <${Outcome} asked=${opened} label=${say("opening")} />
      ${records.length + dropped.length > 0 && html`
        <h2>${say("my-lessons")}</h2>
        <div aria-live="polite">${dropped.map(undoable)}</div>
        <ul class="shelf">${records.map((record) => html`<${Kept} key=${record.id} record=${record} drop=${() => drop(record)} />`)}</ul>`}
      <h2>${say("ready-lessons")}</h2>
      <div class="cards">${catalogue.lessons.map((ready) => html`<${Ready} ...${ready} />`)}</div>
      <p class="help">${say("privacy")}</p>
    </main>`;
}
