// node benches/workshop.mjs ESEP FOLDER: what a static workshop downloads, and how fast it is beside the program.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { button, field, lessonFile, onLoopback, onStaticHost, pasteClass, previewed, step } from "../tests/browser/teacher.mjs";

const [program, folder] = process.argv.slice(2).map((given) => path.resolve(given));
const scratch = mkdtempSync(path.join(tmpdir(), "esep-workshop-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const host = await onStaticHost(folder);

/** @param {number[]} times */
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1] / 1000;

/** Each file once, as a host that compresses would send it. @param {(file: string) => boolean} counts */
function kilobytes(counts = () => true) {
  const files = [...new Map(host.sent.map(({ file, bytes }) => [file, bytes]))].filter(([file]) => counts(file));
  return Math.round(files.reduce((sum, [, bytes]) => sum + Math.min(bytes.length, gzipSync(bytes).length), 0) / 1000);
}

/** @param {string} address */
async function open(address) {
  host.sent = [];
  const page = await (await browser.newContext({ locale: "ru-RU" })).newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(address);
  return page;
}

/** @param {() => unknown} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** From a key that rewords a problem to the new pages. @param {import("playwright-core").Page} page */
async function previewTime(page) {
  await step(page, "Задачи");
  await button(page, "Изменить").click();
  const times = [];
  for (let turn = 0; turn < 9; turn++) {
    await previewed(page);
    const edit = async (/** @type {HTMLTextAreaElement} */ text) => {
      const [shown, start] = [() => document.querySelector(".pages img"), performance.now()];
      const before = shown().src;
      text.value += "а";
      text.dispatchEvent(new Event("input"));
      while (shown().src === before) await new Promise(requestAnimationFrame);
      await shown().decode();
      return performance.now() - start;
    };
    times.push(await field(page, /^Условие/).evaluate(edit));
  }
  return median(times);
}

const pupil = await open(`${host.address}s.html#N12-DE3B-008.ru`);
await pupil.locator(".statement").first().waitFor();
await pupil.evaluate(() => document.fonts.ready);
console.log(`the pupil's page: ${kilobytes()} KB, of which ${kilobytes((file) => file.endsWith(".pack"))} KB are the core`);

// The form must work with the core and the fonts held back.
const form = await (await browser.newContext({ locale: "ru-RU" })).newPage();
await form.route("**/*.{pack,woff2}", () => {});
host.sent = [];
await form.goto(`${host.address}#new/nim/2`, { waitUntil: "commit" });
await form.locator(".statement").first().waitFor();
console.log(`before the form works: ${kilobytes()} KB`);

const loopback = await onLoopback(program);
for (const [way, address] of [["static", host.address], ["loopback", loopback.address]]) {
  const page = await open(`${address}#new/nim/2`);
  await field(page, "Қазақша").check();
  await pasteClass(page, Array.from({ length: 30 }, (_, place) => `Ким Әлия-${"абвгдежзиклмнопрстуфхцчшщыэюяә"[place]}`).join("\n"));
  await previewed(page);
  if (way === "static") console.log(`in all: ${kilobytes()} KB, of which ${kilobytes((file) => file.endsWith("printer.pack"))} KB are the printer`);
  await step(page, "Печать");
  const [here, natively] = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    await button(page, "Раздать другие числа").click();
    await page.waitForTimeout(1500);
    here.push(await timed(() => button(page, "Подготовить к печати").click().then(() => page.waitForFunction(() => document.querySelector("[data-path]")))));
    writeFileSync(path.join(scratch, "class.esep"), await lessonFile(page));
    natively.push(await timed(() => execFileSync(program, ["worksheet", "class.esep"], { cwd: scratch })));
  }
  const [ours, theirs] = [median(here), median(natively)];
  console.log(`${way}, all files for 30 pupils in two languages: ${ours.toFixed(2)} s, against ${theirs.toFixed(2)} s by the program (${(ours / theirs).toFixed(1)}×)`);
  console.log(`${way}, a preview after an edit: ${(await previewTime(page)).toFixed(2)} s`);
}

await browser.close();
host.stop();
loopback.stop();
rmSync(scratch, { recursive: true });
