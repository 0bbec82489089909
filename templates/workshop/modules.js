// Fetches the core's modules once, keeps them for use offline, and tells how far that has got.
import { asset, setup } from "./words.js";

/** @typedef {"core" | "printer"} ModuleName */

/** @type {Map<ModuleName, Promise<WebAssembly.Module>>} */
const loading = new Map();
/** @type {Map<ModuleName, Set<(share: number) => void>>} */
const watchers = new Map([["core", new Set()], ["printer", new Set()]]);

export const isStatic = Object.keys(setup.modules).length > 0;

/** @param {ModuleName} name */
async function download(name) {
  const [response, pieces] = [await fetch(asset(`${name}.pack`)), /** @type {BlobPart[]} */ ([])];
  if (!response.ok || !response.body) throw new Error(response.statusText);
  let received = 0;
  const write = (/** @type {Uint8Array<ArrayBuffer>} */ piece) => {
    pieces.push(piece);
    received += piece.length;
    watchers.get(name)?.forEach((tell) => tell(received / setup.modules[`${name}.pack`]));
  };
  await response.body.pipeTo(new WritableStream({ write }));
  return new Blob(pieces);
}

/** @param {ModuleName} name */
async function compile(name) {
  // Over plain HTTP, and in some private windows, there is no cache.
  const cache = await globalThis.caches?.open(`${asset("..")} ${setup.version}`).catch(() => undefined);
  const kept = await (await cache?.match(asset(`${name}.pack`)))?.blob();
  const packed = kept ?? (await download(name));
  const bytes = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  // With a full store it still works, online.
  if (!kept) await cache?.put(asset(`${name}.pack`), new Response(packed)).catch(() => undefined);
  return module;
}

/**
 * After a failure, the next call tries again.
 * @param {ModuleName} name
 * @param {(share: number) => void} tell
 */
export async function load(name, tell = () => {}) {
  const module = loading.get(name) ?? compile(name);
  loading.set(name, module);
  watchers.get(name)?.add(tell);
  try {
    return await module;
  } catch (error) {
    loading.delete(name);
    throw error;
  } finally {
    watchers.get(name)?.delete(tell);
  }
}
