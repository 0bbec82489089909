// Asks the core: the program that served the page, or else WebAssembly in a worker.
import { isStatic, load } from "./modules.js";
import { useEffect, useState } from "./vendor/hooks.js";
import { asset, pageLanguage, say } from "./words.js";

/**
 * @typedef {{field: string, message: string, mayPass?: boolean}} Fault `mayPass` if it is worth trying again
 * @typedef {{isLoading: boolean, share: number}} Progress `isLoading` while the core is being fetched
 * @typedef {{signal?: AbortSignal, tell?: (progress: Progress) => void}} Watch
 * @typedef {{ask: string} & Record<string, unknown>} Request
 */

/**
 * @template Reply
 * @typedef {object} Asked
 * @property {Reply} [reply] the last good one, which may be to an earlier request
 * @property {Fault} [fault]
 * @property {boolean} isCurrent whether `reply` is to this request
 * @property {Progress} [progress] while there is no answer yet
 * @property {() => void} cancel
 * @property {() => void} retry
 */

const FOR_PRINTER = ["pages", "files", "marked-files", "class-file"];
/** These take as long as the class is large, and end when the teacher says so. */
const UNTIMED = ["files", "marked-files"];
const MOST_MILLISECONDS = 20_000;
/** A shorter run is left to end, as a new worker has to warm up again. */
const GRACE_MILLISECONDS = 1500;

/** @returns {Fault} */
const fault = (/** @type {string} */ id) => ({ field: "", message: say(id), mayPass: true });

export const newId = (bytes = 8) => Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** A worker, with its requests in a queue. */
class Lane {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();

  /** @param {import("./modules.js").ModuleName} name */
  constructor(name) {
    this.name = name;
  }

  /** @param {string} request @param {boolean} isTimed @param {Watch} watch */
  async ask(request, isTimed, { signal, tell }) {
    const module = await load(this.name, (share) => tell?.({ isLoading: true, share })).catch(() => Promise.reject(fault("no-connection")));
    tell?.({ isLoading: false, share: 0 });
    const reply = this.queue.then(() => (signal?.aborted ? Promise.reject(fault("cancelled")) : this.run(module, request, isTimed, { signal, tell })));
    this.queue = reply.catch(() => {});
    return reply;
  }

  /**
   * @param {WebAssembly.Module} module @param {string} request @param {boolean} isTimed @param {Watch} watch
   * @returns {Promise<string>}
   */
  run(module, request, isTimed, { signal, tell }) {
    const worker = (this.worker ??= new Worker(asset("worker.js")));
    return new Promise((resolve, reject) => {
      const stop = (/** @type {string} */ id) => {
        worker.terminate();
        this.worker = undefined;
        finish(() => reject(fault(id)));
      };
      let timer = isTimed ? setTimeout(stop, MOST_MILLISECONDS, "runaway") : undefined;
      const cancel = () => {
        clearTimeout(timer);
        timer = setTimeout(stop, isTimed ? GRACE_MILLISECONDS : 0, "cancelled");
      };
      const finish = (/** @type {() => void} */ settle) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", cancel);
        settle();
      };
      signal?.addEventListener("abort", cancel);
      worker.onerror = () => stop("no-connection");
      worker.onmessage = ({ data }) => {
        if (typeof data === "number") tell?.({ isLoading: false, share: data });
        else if (data === null) stop("runaway");
        else finish(() => resolve(data));
      };
      worker.postMessage({ module, request });
    });
  }
}

const [core, printer] = [new Lane("core"), new Lane("printer")];

/** @param {string} request @param {boolean} isTimed @param {Watch} watch */
async function askProgram(request, isTimed, { signal, tell }) {
  const [job, giveUp] = [asset(`../jobs/${newId()}`), new AbortController()];
  const look = () => fetch(job).then(async (response) => tell?.({ isLoading: false, share: Number(await response.text()) }), () => {});
  const timer = isTimed ? setTimeout(() => giveUp.abort(), MOST_MILLISECONDS) : setInterval(look, 300);
  signal?.addEventListener("abort", () => giveUp.abort());
  try {
    const response = await fetch(job, { method: "POST", body: request, signal: giveUp.signal });
    return response.ok ? await response.text() : JSON.stringify({ Err: fault("runaway") });
  } catch {
    throw fault(signal?.aborted ? "cancelled" : giveUp.signal.aborted ? "runaway" : "no-program");
  } finally {
    clearInterval(timer);
  }
}

/**
 * Rejects with a `Fault`.
 * @param {Request} request @param {Watch} watch
 */
export async function ask(request, watch = {}) {
  const [text, isTimed] = [JSON.stringify({ lang: pageLanguage(), ...request }), !UNTIMED.includes(request.ask)];
  const lane = FOR_PRINTER.includes(request.ask) ? printer : core;
  const reply = JSON.parse(await (isStatic ? lane.ask(text, isTimed, watch) : askProgram(text, isTimed, watch)));
  if ("Err" in reply) throw reply.Err;
  return reply.Ok;
}

/**
 * The reply to the latest request. One that is null is not sent, and keeps the last reply.
 * @template Reply
 * @param {Request | null} request
 * @returns {Asked<Reply>}
 */
export function useCore(request) {
  const [attempt, setAttempt] = useState({ count: 0, cancelled: "" });
  const key = JSON.stringify([request, pageLanguage(), attempt.count]);
  const [answered, setAnswered] = useState(/** @type {{key?: string, reply?: Reply, fault?: Fault}} */ ({}));
  const [told, setTold] = useState({ key, isLoading: false, share: 0 });
  const isCancelled = attempt.cancelled === key;

  useEffect(() => {
    if (!request || isCancelled) return;
    const giveUp = new AbortController();
    const { signal } = giveUp;
    const send = () =>
      ask(request, { signal, tell: (progress) => signal.aborted || setTold({ key, ...progress }) }).then(
        (reply) => signal.aborted || setAnswered({ key, reply }),
        (fault) => signal.aborted || setAnswered(({ reply }) => ({ key, reply, fault })),
      );
    // Keys that are pressed in a run make one request.
    const timer = setTimeout(send, answered.key && request.ask !== "pages" ? 90 : 0);
    return () => {
      clearTimeout(timer);
      giveUp.abort();
    };
  }, [key, isCancelled]);

  const isAnswered = answered.key === key;
  const progress = told.key === key ? told : { isLoading: false, share: 0 };
  return {
    reply: answered.reply,
    fault: isCancelled ? fault("cancelled") : request ? answered.fault : undefined,
    isCurrent: isAnswered && !answered.fault,
    progress: request && !isAnswered && !isCancelled ? progress : undefined,
    cancel: () => setAttempt({ ...attempt, cancelled: key }),
    retry: () => setAttempt({ count: attempt.count + 1, cancelled: "" }),
  };
}
