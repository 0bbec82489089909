// An open lesson: its history, and the saving of each change.
import { download } from "./bytes.js";
import { newId } from "./core.js";
import { FORMAT, titleOf, toDeal } from "./model.js";
import { news, readLesson, write } from "./store.js";

/** @typedef {import("./model.js").Lesson} Lesson */

const MOST_STEPS = 200;
const RUN_MILLISECONDS = 2000;

/** By id. One that could not be saved lives here until the tab is closed. @type {Map<string, Keeper>} */
export const keepers = new Map();

/** @param {Lesson} lesson */
export const saveToFile = (lesson) => download(JSON.stringify(lesson, null, 1), `${titleOf(lesson)}.esep`);

export class Keeper {
  /** @type {Lesson[]} */
  past = [];
  /** @type {Lesson[]} */
  future = [];
  /** @type {"saved" | "saving" | "unsaved"} */
  state = "saved";
  /** Whether it has become a copy, because another tab changed the lesson at the same time. */
  isForked = false;
  /** Whether the last attempt to save has failed. */
  hasFailed = false;
  lastEdit = { run: "", time: 0 };
  onChange = () => {};

  /** @param {string} id @param {string} revision @param {Lesson} lesson */
  constructor(id, revision, lesson) {
    this.id = id;
    this.revision = revision;
    this.lesson = lesson;
    keepers.set(id, this);
  }

  /** @param {Lesson} lesson */
  static create(lesson) {
    const keeper = new Keeper(newId(), "", lesson);
    keeper.save();
    navigator.storage?.persist?.();
    return keeper;
  }

  /** A lesson in a later format is not opened, so that it is not spoilt. @param {string} id */
  static async open(id) {
    const kept = keepers.has(id) ? undefined : await readLesson(id);
    return kept?.lesson.format === FORMAT ? new Keeper(id, kept.revision, kept.lesson) : keepers.get(id);
  }

  /** @type {import("./model.js").Change} */
  change = (edit, run = "") => {
    const [next, time] = [structuredClone(this.lesson), Date.now()];
    edit(next);
    const goesOn = run !== "" && run === this.lastEdit.run && time - this.lastEdit.time < RUN_MILLISECONDS;
    if (!goesOn) this.past = [...this.past.slice(-MOST_STEPS), this.lesson];
    [this.lesson, this.future, this.lastEdit] = [next, [], { run, time }];
    this.save();
  };

  /** What is on paper cannot be undone. @param {string[]} codes */
  notePrinted(codes) {
    /** @type {Lesson["printed"]} */
    const printed = [toDeal(this.lesson), codes];
    this.lesson = { ...this.lesson, printed };
    this.save();
  }

  /** @param {Lesson[]} from @param {Lesson[]} to */
  travel(from, to) {
    const lesson = from.pop();
    if (!lesson) return;
    to.push(this.lesson);
    [this.lesson, this.lastEdit.run] = [{ ...lesson, printed: this.lesson.printed }, ""];
    this.save();
  }

  undo = () => this.travel(this.past, this.future);
  redo = () => this.travel(this.future, this.past);

  async save() {
    const isUnderWay = this.state === "saving";
    this.state = "saving";
    this.onChange();
    if (isUnderWay) return;
    try {
      for (let written; written !== this.lesson; ) {
        /** @type {import("./store.js").KeptLesson} */
        const record = { id: this.id, revision: newId(), saved: Date.now(), lesson: this.lesson };
        if (await write("lessons", record, this.revision)) [written, this.revision] = [record.lesson, record.revision];
        else this.fork();
      }
      [this.state, this.hasFailed] = ["saved", false];
    } catch {
      [this.state, this.hasFailed] = ["unsaved", true];
    }
    this.onChange();
  }

  fork() {
    keepers.delete(this.id);
    [this.id, this.isForked] = [newId(), true];
    keepers.set(this.id, this);
  }

  /** Takes what another tab has saved, as one more step of the history. */
  async catchUp() {
    const kept = await readLesson(this.id);
    if (this.state !== "saved" || kept?.lesson.format !== FORMAT || kept.revision === this.revision) return;
    this.past.push(this.lesson);
    [this.lesson, this.revision, this.future] = [kept.lesson, kept.revision, []];
    this.onChange();
  }
}

news.addEventListener("message", ({ data }) => keepers.get(data)?.catchUp());
addEventListener("beforeunload", (event) => {
  if ([...keepers.values()].some(({ state }) => state !== "saved")) event.preventDefault();
});
