// The workshop as a teacher uses it, and the two ways to serve it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";

export const PUPILS = "ФИО\tЯзык обучения\nКим Әлия\tказахский\nИванова Анна\tрусский";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function onLoopback(program) {
  const server = spawn(program, ["workshop", "--port", "0", "--no-browser"], { stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(server.stdout, "data");
  return { address: /http:\S+/.exec(greeting)[0], stop: () => server.kill() };
}

/** The plainest of hosts, with the folder under a sub-path. `host.alter` may change what it sends. */
export async function onStaticHost(folder) {
  const host = { alter: (bytes) => bytes, sent: [] };
  const server = createServer((request, response) => {
    const file = new URL(request.url, host.address).pathname.replace("/school/7/", "/").replace(/\/$/, "/index.html");
    try {
      const bytes = host.alter(readFileSync(path.join(folder, file)), file);
      host.sent.push({ file, bytes, method: request.method });
      response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream", "cache-control": "no-store" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}/school/7/`, stop });
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();
export const field = (page, label) => page.getByLabel(label, { exact: typeof label === "string" }).first();
export const step = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();
export const cards = (page) => page.locator("ol.problems > li");
export const saved = (page) => page.locator("[data-state=saved]").waitFor({ state: "attached" });
export const previewed = (page) => page.locator(".preview[aria-busy=false] .pages:not(.stale) img").first().waitFor();

export async function pasteClass(page, list = PUPILS) {
  await step(page, "Класс");
  await field(page, "Вставьте список").fill(list);
  await button(page, "Добавить в класс").click();
  await page.getByText("Добавлено учеников").waitFor();
}

/** The bytes that a press on the button downloads. */
export async function downloaded(page, locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), locator.click()]);
  return readFileSync(await download.path());
}

export async function lessonFile(page) {
  await button(page, "Поделиться").click();
  const bytes = await downloaded(page, page.getByRole("dialog").getByRole("button", { name: "Сохранить в файл" }));
  await button(page, "Закрыть").click();
  return bytes;
}

/** Every PDF, Word file and Moodle file, one by one and in the archive, against a folder that the command line has made. */
export async function assertFilesAre(page, folder) {
  await step(page, "Печать");
  await button(page, "Подготовить к печати").click();
  const archive = await downloaded(page, page.locator('[data-path="lesson.zip"]'));
  const paths = await page.locator("[data-path]").evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.path));
  // A workbook has the time in it.
  const timeless = paths.filter((own) => !/\.(zip|xlsx)$/.test(own));
  assert.ok(timeless.length >= 6 && paths.some((own) => own.endsWith(".xlsx")));
  for (const own of [...timeless, "teacher/manifest.json"]) assert.ok(archive.includes(readFileSync(path.join(folder, own))), `${own} differs`);
  assert.ok((await downloaded(page, page.locator(`[data-path="${timeless[0]}"]`))).equals(readFileSync(path.join(folder, timeless[0]))));
}

/** A lesson with these problems, as a file to open. */
export const fileWith = (...problem) => ({
  name: "stranger.esep",
  mimeType: "application/octet-stream",
  buffer: Buffer.from(JSON.stringify({ format: 1, languages: ["ru"], level: 1, variants: 1, description: { format: 2, title: { ru: "<b>Чужое</b>" }, problem } })),
});

export const RUNAWAY = { text: { ru: "{% for a in range(end=99999) %}{% for b in range(end=99999) %}{% endfor %}{% endfor %}" } };
