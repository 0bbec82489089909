// The last step: a grid of pupils by problems, for marks or for answers, and how the class did.
import { useCore } from "./core.js";
import { Downloads } from "./downloads.js";
import { readResults } from "./results.js";
import { Faults, Outcome, Rich, Text, html } from "./ui.js";
import { useRef, useState } from "./vendor/hooks.js";
import { say } from "./words.js";

/**
 * @typedef {{cells: Record<string, {sign: string, note: string | null}>, points: number, most: number}} Row
 * @typedef {{sheets: import("./model.js").Sheet[], keys: string[], rows: Row[], summary: string | null}} Grid
 * @typedef {{lesson: import("./model.js").Lesson, change: import("./model.js").Change, grid: Grid}} Props
 */

/** @type {Record<string, string>} */
const VERDICTS = { "+": "right", "±": "flawed", "−": "wrong", "?": "unclear" };
const OWN_SIGN = /^\s*[-+±∓−–—/]*\s*$/;

const written = (/** @type {number} */ points) => String(Number(points.toFixed(2))).replace(".", ",");
const wordsOf = (/** @type {string} */ name) => name.toLowerCase().split(/[^\p{L}]+/u).filter(Boolean);

/** @param {Props} props */
function Results({ lesson, change, grid: { sheets, keys } }) {
  const [[text, setText], [report, setReport]] = [useState(""), useState({ count: 0, faults: /** @type {string[]} */ ([]) })];
  const enter = () => {
    const [{ results, strays }, marks] = [readResults(text), structuredClone(lesson.marks)];
    const faults = strays.length ? [say("result-strays", { list: strays.slice(0, 3).join(" / ") })] : [];
    let count = 0;
    for (const { code, name, answers } of results) {
      const who = `${name} ${code}`.trim();
      const owners = [...sheets.keys()].filter((place) => sheets[place].code === code);
      const fits = (/** @type {number} */ place) => wordsOf(name).every((word) => !sheets[place].pupil || wordsOf(sheets[place].name).includes(word));
      // The code was scanned, so a nickname does not outweigh it. A classmate's name does.
      const isNickname = owners.length === 1 && ![...sheets.keys()].some(fits);
      const named = isNickname ? owners : owners.filter(fits);
      if (isNickname) faults.push(say("result-nickname", { name, list: sheets[owners[0]].name }));
      if (named.length !== 1) {
        faults.push(say(owners.length ? "result-whose" : "result-unknown", { name: who }));
        continue;
      }
      const cells = (marks[keys[named[0]]] ??= {});
      // A sign is for the teacher alone to give.
      const fresh = Object.entries(answers).filter(([number, typed]) => sheets[named[0]].tasks.includes(number) && !OWN_SIGN.test(typed) && [typed, ""].includes(cells[number] ?? ""));
      const kept = Object.keys(answers).filter((number) => fresh.every(([own]) => own !== number));
      Object.assign(cells, Object.fromEntries(fresh));
      if (kept.length) faults.push(say("result-kept", { name: who, list: kept.join(", ") }));
      count += 1;
    }
    if (count) change((own) => (own.marks = marks));
    if (!faults.length) setText("");
    setReport({ count, faults });
  };
  return html`
    <details>
      <summary>${say("results")}</summary>
      <${Text} label=${say("results-text")} help=${say("results-help")} rows="5" wide value=${text} set=${setText} />
      <p class="row"><button type="button" onClick=${enter}>${say("enter-results")}</button><span role="status">${report.count > 0 && say("results-entered", { count: report.count })}</span></p>
      <${Faults} messages=${report.faults} isMild />
    </details>`;
}

/** @param {Props} props */
function Table({ lesson, change, grid: { sheets, keys, rows } }) {
  const tasks = [...new Set(sheets.flatMap((sheet) => sheet.tasks))].sort((one, other) => parseInt(one) - parseInt(other) || (one < other ? -1 : 1));
  const [[at, setAt], table] = [useState({ row: 0, task: sheets[0].tasks[0] }), useRef(/** @type {HTMLElement | null} */ (null))];
  const here = sheets[at.row]?.tasks.includes(at.task) ? at : { row: 0, task: sheets[0].tasks[0] };
  const set = (/** @type {number} */ row, /** @type {string} */ task, /** @type {string} */ typed) =>
    change((own) => (own.marks[keys[row]] = { ...own.marks[keys[row]], [task]: typed }), `mark.${row}.${task}`);
  /** The next cell that way, past those that a sheet has no problem for. @param {number} down @param {number} across */
  const beyond = (down, across) => {
    let [row, column] = [here.row + down, tasks.indexOf(here.task) + across];
    while (sheets[row] && tasks[column] && !sheets[row].tasks.includes(tasks[column])) [row, column] = [row + down, column + across];
    return sheets[row] && tasks[column] ? { row, task: tasks[column] } : undefined;
  };
  const fieldAt = (/** @type {typeof at} */ { row, task }) => /** @type {HTMLInputElement | null | undefined} */ (table.current?.querySelector(`[data-cell="${row} ${task}"]`));
  const onKeyDown = (/** @type {KeyboardEvent & {target: HTMLInputElement}} */ event) => {
    const { selectionStart, selectionEnd, value } = event.target;
    /** @type {Record<string, [number, number] | false>} */
    const moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], Enter: [1, 0], ArrowLeft: selectionStart === 0 && [0, -1], ArrowRight: selectionEnd === value.length && [0, 1] };
    const move = event.key === "Tab" ? [0, event.shiftKey ? -1 : 1] : !event.shiftKey && moves[event.key];
    const next = move && beyond(move[0], move[1]);
    if (!next) return;
    event.preventDefault();
    fieldAt(next)?.focus();
    fieldAt(next)?.select();
  };
  const stamp = (/** @type {string} */ sign) => {
    set(here.row, here.task, sign);
    const next = beyond(0, 1) ?? (sheets[here.row + 1] ? { row: here.row + 1, task: sheets[here.row + 1].tasks[0] } : here);
    setAt(next);
    fieldAt(next)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  const cell = (/** @type {number} */ row, /** @type {string} */ task) => {
    if (!sheets[row].tasks.includes(task)) return html`<td class="absent" />`;
    const typed = lesson.marks[keys[row]]?.[task] ?? "";
    const [sign, isHere] = [typed && rows[row].cells[task]?.sign, row === here.row && task === here.task];
    return html`
      <td class="${VERDICTS[sign] ?? ""} ${isHere ? "here" : ""}" data-sign=${OWN_SIGN.test(typed) ? undefined : sign}>
        <input data-cell="${row} ${task}" aria-label="${sheets[row].name}, ${task}${VERDICTS[sign] ? `: ${say(VERDICTS[sign])}` : ""}" value=${typed} autocomplete="off" tabindex=${isHere ? 0 : -1}
          onFocus=${() => setAt({ row, task })} onInput=${(/** @type {import("./ui.js").Typed} */ event) => set(row, task, event.currentTarget.value)} />
      </td>`;
  };
  const typed = lesson.marks[keys[here.row]]?.[here.task];
  return html`
    <div class="row stamps">
      ${["+", "±", "−"].map((sign) => html`<button type="button" class="sign ${VERDICTS[sign]}" aria-label="${sign} ${say(VERDICTS[sign])}" onClick=${() => stamp(sign)}>${sign}</button>`)}
      <button type="button" onClick=${() => stamp("")}>${say("wipe")}</button>
      <b>${sheets[here.row].name}, ${here.task}</b>
    </div>
    <p class="note" role="status" tabindex="0">${!OWN_SIGN.test(typed ?? "") && rows[here.row].cells[here.task] && html`<b>${typed}</b> — ${rows[here.row].cells[here.task]?.note?.replace(/\n+/, " ").replace(/\n+/g, "\n") ?? say("right")}`}</p>
    <div class="grid" ref=${table} onKeyDown=${onKeyDown}>
      <table>
        <thead><tr><th scope="col">${say("column-name")}</th>${tasks.map((task) => html`<th scope="col">${task}</th>`)}<th scope="col">${say("total")}</th></tr></thead>
        <tbody>
          ${sheets.map(({ name, code }, row) => html`
            <tr key=${keys[row]}><th scope="row">${name}<small>${code}</small></th>${tasks.map((task) => cell(row, task))}<td class="sum">${written(rows[row].points)}<small> / ${written(rows[row].most)}</small></td></tr>`)}
        </tbody>
      </table>
    </div>`;
}

/** @param {import("./lesson.js").Step} props */
export function GridStep({ lesson, change, view }) {
  const marked = { ...lesson, printed: null };
  /** @type {import("./core.js").Asked<Grid>} */
  const asked = useCore({ ask: "grid", lesson: marked });
  const [now, [wanted, setWanted]] = [JSON.stringify(marked), useState("")];
  /** @type {import("./core.js").Asked<import("./downloads.js").Made>} */
  const made = useCore(wanted === now ? { ask: "marked-files", lesson: marked, language: view.language } : null);
  const grid = asked.reply;
  const isAbsent = (/** @type {string} */ key) => lesson.pupils.some(({ name, absent }) => absent && key.endsWith(` ${name.trim()}`));
  const strays = Object.keys(lesson.marks).filter((key) => !grid?.keys.includes(key) && !isAbsent(key) && Object.values(lesson.marks[key]).some(Boolean));
  return html`
    <p class="help">${say("grid-help")}</p>
    ${grid && html`
      ${strays.length > 0 && html`<p class="warning">${say("stray-marks", { list: strays.join("; ") })}</p>`}
      <${Results} lesson=${lesson} change=${change} grid=${grid} />
      <${Table} lesson=${lesson} change=${change} grid=${grid} />`}
    <${Outcome} asked=${asked} label=${say("working")} />
    ${grid?.summary && html`
      <div class="column">
        <h2>${say("file-summary")}</h2>
        <div class="summary"><${Rich} of=${grid.summary} /></div>
        ${wanted !== now && html`<p><button type="button" class="main" onClick=${() => setWanted(now)}>${say("make-marked-files")}</button></p>`}
        <${Outcome} asked=${made} label=${say("making-files")} />
        ${made.isCurrent && html`<${Faults} messages=${made.reply?.warnings.map(({ message }) => message)} isMild /><${Downloads} lesson=${lesson} made=${made.reply} />`}
      </div>`}`;
}
