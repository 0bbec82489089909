// Runs the core off the page's thread. It is sent a compiled module, and then one request after another.

/** @typedef {{memory: WebAssembly.Memory, buffer: (length: number) => number, answer: () => number}} Core */

/** @type {Promise<Core> | undefined} */
let started;

/** @param {WebAssembly.Module} module */
async function start(module) {
  /** @type {Record<string, Record<string, (...numbers: number[]) => unknown>>} */
  const imports = { page: { milliseconds: () => performance.now(), progress: (done, steps) => postMessage(done / steps) } };
  // A workbook's stamp needs the date. Its library brings other imports too, which nothing calls.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const refuse = () => {
      throw new Error(`The core has called ${name}.`);
    };
    (imports[from] ??= {})[name] ??= name.startsWith("__wbg_now_") ? Date.now : refuse;
  }
  return /** @type {Core} */ ((await WebAssembly.instantiate(module, imports)).exports);
}

/** @param {Core} core @param {number} length */
function view(core, length) {
  // The memory may grow in this call, so it is taken afterwards.
  const start = core.buffer(length) >>> 0;
  return new Uint8Array(core.memory.buffer, start, length);
}

onmessage = async (/** @type {MessageEvent<{module: WebAssembly.Module, request: string}>} */ { data }) => {
  try {
    const [core, request] = [await (started ??= start(data.module)), new TextEncoder().encode(data.request)];
    view(core, request.length).set(request);
    postMessage(new TextDecoder().decode(view(core, core.answer())));
  } catch {
    // It has run out of memory or of stack, and the page will start another.
    postMessage(null);
  }
};
