// node run.mjs MODULE.wasm REQUEST.json: prints the module's reply.
import { readFileSync } from "node:fs";

const [module, request] = [new WebAssembly.Module(readFileSync(process.argv[2])), readFileSync(process.argv[3])];

// The module gets the date, for a workbook's stamp, and nothing else.
/** @type {Record<string, Record<string, () => number>>} */
const imports = {};
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  const refuse = () => {
    throw new Error(`The core has called ${name}.`);
  };
  imports[from] = { ...imports[from], [name]: name.startsWith("__wbg_now_") ? Date.now : refuse };
}

const { memory, buffer, answer } = new WebAssembly.Instance(module, imports).exports;
/** @param {number} length */
function view(length) {
  // The memory may grow in this call, so it is taken afterwards.
  const start = buffer(length) >>> 0;
  return new Uint8Array(memory.buffer, start, length);
}
view(request.length).set(request);
process.stdout.write(Buffer.from(view(answer())));
