// The program, a site built by it, and pages in Chromium that must stay free of errors and of the network.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const LANGUAGES = ["ru", "kk"];
export const program = process.env.ESEP;
assert.ok(program, "Set ESEP to the program, or run: cargo test --test program -- --ignored browser");

export const scratch = mkdtempSync(path.join(tmpdir(), "esep-browser-"));
export const run = (...words) => execFileSync(program, words.flat().map(String), { cwd: scratch, encoding: "utf8" });
export const solve = (...words) => JSON.parse(run(...words, "--json"));

export function write(file, text) {
  mkdirSync(path.dirname(path.join(scratch, file)), { recursive: true });
  writeFileSync(path.join(scratch, file), text);
}

const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "Install Chromium, or set CHROMIUM to its path.");
export const browser = await chromium.launch({ executablePath });

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Opens a file or an address on a phone, and fails if the page has logged an error or asked for anything elsewhere. */
export async function visit(file, use, options = {}) {
  const url = file.startsWith("http:") ? file : pathToFileURL(path.join(scratch, file)).href;
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const [problems, requests] = [[], []];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.stack));
  // Leaving a page aborts what it was still loading.
  page.on("requestfailed", (request) => url.startsWith("file:") && request.failure().errorText !== "net::ERR_ABORTED" && problems.push(`failed: ${request.url()}`));
  page.on("request", (request) => requests.push(request.url()));
  const home = url.startsWith("file:") ? "file:" : new URL(url).origin;
  await page.goto(url);
  await use(page, requests);
  await context.close();
  assert.deepEqual([...problems, ...requests.filter((asked) => ![home, `blob:${home}`, "data:"].some((start) => asked.startsWith(start)))], [], file);
}

const axe = createRequire(import.meta.url)("axe-core").source;

/** By default only the serious findings count. */
export async function assertFitsAndIsAccessible(page, impacts = ["serious", "critical"]) {
  await page.evaluate(() => document.fonts.ready);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width, `${page.url()} scrolls sideways`);
  await page.evaluate(axe);
  const { violations, passes } = await page.evaluate(() => window.axe.run({ preload: false }));
  const serious = violations.filter(({ impact }) => impacts.includes(impact));
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`), [], page.url());
  assert.ok(passes.length > 5);
}

export const plain = (text) => text.replace(/\s+/g, " ").trim();
export const part = (page, name) => page.locator(`[data-part="${name}"]`);
export const status = async (page) => plain(await part(page, "status").textContent());
export const fault = async (page) => plain(await page.locator(".play").getByRole("alert").textContent());
export const heaps = async (page) => (await page.locator(".heap b").allTextContents()).map((size) => Number(size.replace(/\D/g, "")));
export const numbers = async (locator) => (await locator.allTextContents()).map(Number);
export const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent).then(plain);
export const unfold = (page) => page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

export async function enter(field, text) {
  await field.fill(String(text));
  await field.press("Enter");
}

/** Leaves just these coins chosen in the coin game. */
export async function chooseCoins(page, coins) {
  const chosen = part(page, "coins").locator("[aria-pressed=true]");
  while (await chosen.count()) await chosen.last().dispatchEvent("click");
  for (const coin of coins) await enter(part(page, "coin"), coin);
}
