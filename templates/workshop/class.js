// The second step: who gets a sheet.
import { download, dropping, encoded } from "./bytes.js";
import { ask, newId, useCore } from "./core.js";
import { FORMAT, isHandedOut, levelOptions, namedPupils } from "./model.js";
import { list, remove, write } from "./store.js";
import { ChooseFile, Count, Faults, Outcome, Sign, Text, Tick, html } from "./ui.js";
import { useEffect, useRef, useState } from "./vendor/hooks.js";
import { nameOf, say, setup } from "./words.js";

/**
 * @typedef {import("./model.js").Pupil} Pupil
 * @typedef {import("./model.js").Lesson} Lesson
 * @typedef {import("./store.js").KeptClass} KeptClass
 * @typedef {import("./ui.js").Typed} Typed
 * @typedef {{lesson: Lesson, change: import("./model.js").Change}} Props
 */

/** With tabs between the columns, as the command line and a spreadsheet read it. @param {string} name @param {Pupil[]} pupils */
function exportClass(name, pupils) {
  const rows = pupils.map((pupil) => [pupil.name, pupil.class ?? name, pupil.language && nameOf(pupil.language), pupil.level].join("\t"));
  download(`\ufeff${[["name", "class", "language", "level"].map((column) => say(`column-${column}`)).join("\t"), ...rows].join("\r\n")}`, `${name || say("step-class")}.txt`);
}

/** @param {Props & {isFirst: boolean}} props */
function Paste({ change, isFirst }) {
  const [[text, setText], [request, setRequest]] = [useState(""), useState(/** @type {import("./core.js").Request | null} */ (null))];
  /** @type {import("./core.js").Asked<{pupils: Pupil[], remarks: import("./core.js").Fault[]}>} */
  const read = useCore(request);
  const take = async (/** @type {File} */ chosen) => setRequest({ ask: "class-file", name: chosen.name, bytes: await encoded(chosen), turn: newId() });
  useEffect(() => {
    const pupils = read.reply?.pupils;
    if (!pupils) return;
    change((own) => own.pupils.push(...pupils));
    setText("");
    // Or a change of the page's language would ask again, and add them twice.
    setRequest(null);
  }, [read.reply]);
  // A list that is pasted and left is meant all the same.
  const left = useRef("");
  left.current = read.fault ? "" : text;
  const addLeft = () => left.current.trim() && ask({ ask: "pasted-class", text: left.current }).then(({ pupils }) => change((own) => own.pupils.push(...pupils)), () => {});
  useEffect(() => () => void addLeft(), []);
  const isRead = read.reply && !request && !isFirst;
  return html`
    <div class="paste" ...${dropping(take)}>
      <${Text} label=${say(isFirst ? "paste" : "paste-more")} help=${isFirst && say("paste-help")} rows=${isFirst ? 6 : 2} wide value=${text} set=${setText} />
      <p class="row">
        <button type="button" class="main" onClick=${() => setRequest({ ask: "pasted-class", text, turn: newId() })}>${say("read-list")}</button>
        <${ChooseFile} label=${say("list-file")} take=${take} />
      </p>
      <${Outcome} asked=${read} label=${say("working")} />
      <p role="status">${isRead && say("pupils-read", { count: read.reply?.pupils.length ?? 0 })}</p>
      <${Faults} messages=${isRead ? read.reply?.remarks.map(({ message }) => message) : []} isMild />
    </div>`;
}

/** @param {Props} props */
function Pupils({ lesson, change }) {
  const row = (/** @type {Pupil} */ pupil, /** @type {number} */ place) => {
    const set = (/** @type {keyof Pupil} */ name, /** @type {(text: string) => unknown} */ read) => (/** @type {Typed} */ { currentTarget: { value } }) =>
      change((own) => Object.assign(own.pupils[place], { [name]: read(value) }), `pupil.${place}.${name}`);
    const label = (/** @type {string} */ column) => `${say(`column-${column}`)}, ${place + 1}`;
    const options = (/** @type {string} */ column, /** @type {(string | number)[][]} */ all) => [["", say(`usual-${column}`)], ...all].map(([value, words]) => html`<option value=${value}>${words}</option>`);
    const drop = () => change((own) => (isHandedOut(own) || pupil.absent ? (own.pupils[place].absent = !pupil.absent) : own.pupils.splice(place, 1)));
    return html`
      <li class=${pupil.absent ? "absent" : ""}>
        <span class="help">${place + 1}</span>
        <input aria-label=${label("name")} value=${pupil.name} autocomplete="off" maxlength="150" onInput=${set("name", String)} />
        <select aria-label=${label("language")} value=${pupil.language ?? ""} onChange=${set("language", (code) => code || null)}>${options("language", setup.languages.map(({ code, name }) => [code, name]))}</select>
        <select aria-label=${label("level")} value=${pupil.level ?? ""} onChange=${set("level", (level) => Number(level) || null)}>${options("level", levelOptions())}</select>
        <${Sign} sign=${pupil.absent ? "↶" : "×"} label=${say(pupil.absent ? "restore-pupil" : "drop-pupil", { name: pupil.name })} act=${drop} />
      </li>`;
  };
  return html`
    <ol class="pupils">
      <li class="help" aria-hidden="true"><span /><span>${say("column-name")}</span><span>${say("column-language")}</span><span>${say("column-level")}</span></li>
      ${lesson.pupils.map(row)}
    </ol>
    ${lesson.pupils.some(({ absent }) => absent) && html`<p class="help">${say("absent-help")}</p>`}`;
}

/** @param {Props} props */
function SavedClasses({ change }) {
  const [[classes, setClasses], [dropped, setDropped]] = [useState(/** @type {KeptClass[]} */ ([])), useState(/** @type {string[]} */ ([]))];
  useEffect(() => void list("classes").then((all) => setClasses(/** @type {KeptClass[]} */ (all).filter(({ format }) => format === FORMAT)), () => {}), []);
  const item = (/** @type {KeptClass} */ kept) => {
    const { id, name, pupils } = kept;
    const restore = () => write("classes", kept).then(() => setDropped(dropped.filter((own) => own !== id)), () => exportClass(name, pupils));
    if (dropped.includes(id)) return html`<li><span>${say("deleted", { name })}</span><button type="button" onClick=${restore}>${say("restore")}</button></li>`;
    return html`
      <li>
        <button type="button" onClick=${() => change((own) => Object.assign(own, { pupils, class: { id, name } }))}>${name || pupils[0]?.name} · ${say("pupil-count", { count: pupils.length })}</button>
        <${Sign} sign="×" label=${say("drop-class", { name })} act=${() => remove("classes", id).then(() => setDropped([...dropped, id]))} />
      </li>`;
  };
  return classes.length > 0 && html`<h2>${say("my-classes")}</h2><ul class="shelf">${classes.map(item)}</ul>`;
}

/** @param {import("./lesson.js").Step} props */
export function ClassStep({ lesson, keeper }) {
  /** The lesson has its own copy of the class, and the saved class follows its last edit. @type {Props["change"]} */
  const change = (edit, run) => {
    keeper.change((own) => {
      edit(own);
      const spoken = (/** @type {string} */ code) => own.languages.includes(code) || own.pupils.some(({ language }) => language === code);
      own.languages = setup.languages.map(({ code }) => code).filter(spoken);
      own.class = own.pupils.length ? (own.class ?? { id: newId(), name: own.pupils[0].class ?? "" }) : null;
    }, run);
    const { class: own, pupils } = keeper.lesson;
    // If the store is full, the lesson's own failure to be saved says so.
    if (own) write("classes", { ...own, ...{ format: FORMAT, pupils: pupils.map((pupil) => ({ ...pupil, absent: false })) }, revision: newId(), saved: Date.now() }).catch(() => {});
  };
  const [props, isEmpty] = [{ lesson, change }, lesson.pupils.length === 0];
  return html`
    ${isEmpty && html`<${SavedClasses} key="saved" ...${props} />`}
    <h2>${say("class-list")} ${!isEmpty && html`<small>${say("pupil-count", { count: namedPupils(lesson).length })}</small>`}</h2>
    ${!isEmpty && html`
      <div class="row">
        <${Text} label=${say("class-name")} value=${lesson.class?.name} set=${(/** @type {string} */ name) => change((own) => (own.class = { id: own.class?.id ?? newId(), name }), "class")} />
        <button type="button" onClick=${() => exportClass(lesson.class?.name ?? "", namedPupils(lesson))}>${say("export-class")}</button>
        <button type="button" onClick=${() => change((own) => (own.pupils = []))}>${say("other-class")}</button>
      </div>`}
    <${Paste} key="paste" ...${props} isFirst=${isEmpty} />
    ${isEmpty ? html`
      <h2>${say("no-list")}</h2>
      <${Count} label=${say("variants")} value=${lesson.variants || undefined} set=${(count = 0) => keeper.change((own) => (own.variants = count), "variants")} />` : html`<${Pupils} ...${props} />`}
    <${Tick} label=${say("same")} help=${say("same-help")} value=${lesson.same} set=${(/** @type {boolean} */ value) => keeper.change((own) => (own.same = value))} />`;
}
