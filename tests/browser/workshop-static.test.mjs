// The workshop as static files, with its core in WebAssembly. WORKSHOP may name a folder that is built already.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

import { run, scratch, visit, write } from "./harness.mjs";
import { RUNAWAY, assertFilesAre, button, cards, field, fileWith, lessonFile, onStaticHost, pasteClass, previewed } from "./teacher.mjs";

// A core that is not optimised is some thirty times as slow.
const PATIENCE = 300_000;
const folder = process.env.WORKSHOP ?? path.join(scratch, "site/workshop");
if (!process.env.WORKSHOP) execFileSync("tools/build-workshop", [folder, "--quick"], { stdio: "inherit" });

async function hosted(route, use) {
  const host = await onStaticHost(folder);
  try {
    await visit(host.address + route, (page) => (page.setDefaultTimeout(PATIENCE), use(page, host)), { viewport: { width: 1280, height: 800 }, locale: "ru-RU" });
  } finally {
    host.stop();
  }
}

const SHORT = [{ kind: "frobenius-columns" }, { text: { ru: "Найдите $\\frac{ {{ a }} }{2}$." }, values: { a: "2..9" }, check: { ask: "decimal", value: "a : 2" } }];

test("after one visit it makes the command line's files with no host, and an update keeps the lessons", () =>
  hosted("", async (page, host) => {
    await page.locator("input[type=file]").setInputFiles(fileWith(...SHORT));
    await pasteClass(page, "Ким Әлия\nИванова Анна");
    await previewed(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    write("short.esep", await lessonFile(page));
    run("worksheet", "short.esep", "--out", "short");
    assert.ok(host.sent.every(({ method }) => method === "GET"));

    host.alter = () => assert.fail();
    await page.reload();
    await assertFilesAre(page, path.join(scratch, "short"));

    const version = /"version":"(\w+)"/.exec(readFileSync(path.join(folder, "index.html"), "utf8"))[1];
    const renamed = (text) => text.replace("[version, paths] =", "[old, paths] =").replace("const scope", "const version = `${old}-2`; const scope");
    host.alter = (bytes, file) => (file === "/offline.js" ? renamed(String(bytes)) : bytes);
    const [lesson, context] = [page.url(), page.context()];
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
    });
    const kept = (tab) => tab.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[1]));
    assert.deepEqual(await kept(page), [version, `${version}-2`]);
    await page.close();
    const later = await context.newPage();
    // The old release is let go a moment after its last tab.
    do await later.goto("about:blank").then(() => later.waitForTimeout(500)).then(() => later.goto(lesson));
    while (!(await later.evaluate(async () => !(await navigator.serviceWorker.ready).waiting)));
    await later.getByRole("link", { name: "Класс", exact: true }).click();
    assert.equal(await field(later, "Фамилия, имя, 1").inputValue(), "Ким Әлия");
    assert.ok(await later.evaluate((file) => caches.match(file, { cacheName: `${location.href.split("#")[0]} ${file.split("/")[0]}-2` }).then(Boolean), `${version}/printer.pack`));
  }));

test("a runaway is stopped by Cancel and by the clock, and the page goes on", () =>
  hosted("", async (page) => {
    await page.locator("input[type=file]").setInputFiles(fileWith(SHORT[1], RUNAWAY));
    await page.locator(".preview").getByRole("status").filter({ hasText: "Считаем" }).getByRole("button", { name: "Отменить" }).click();
    await button(page, "Повторить").click();
    await page.getByText("Вычисления остановлены").first().waitFor();
    await cards(page).nth(1).getByRole("button", { name: "Убрать задачу" }).click();
    await cards(page).locator("mfrac").waitFor();
  }));

test("the pupil's page refutes an answer, and never asks for the printer", () =>
  hosted("s.html#N12-DE3B-008.kk", async (page, host) => {
    await field(page, /\(1в\)/).fill("Асан: 2, 3");
    await page.keyboard.press("Enter");
    await page.locator(".verdict.wrong", { hasText: /2,\s2/ }).waitFor();
    assert.deepEqual(host.sent.filter(({ file }) => /printer|catalogue/.test(file)), []);
  }));

test("a site that has the workshop opens an article's lesson in it", async () => {
  write("site/workshop/index.html", readFileSync(path.join(folder, "index.html")));
  write("mine/sums/kk.md", "# Қосындылар\n\nМәтін.");
  write("mine/sums/worksheet.toml", "format = 2\ntitle.kk = 'Қосындылар'\n[[problem]]\ntext.kk = 'Екі мен екіні қосыңыз.'");
  run("build", "mine", "--lang", "kk");
  assert.match(readFileSync(path.join(scratch, "site/index.html"), "utf8"), /href="workshop(\/|&#x2F;)index.html\?lang=kk"/);
  let link;
  await visit("site/kk/sums.html", async (page) => (link = await page.getByRole("link", { name: "Шеберханада ашу" }).evaluate(({ href }) => href)));
  await hosted(link.replace(`${pathToFileURL(scratch)}/site/workshop/`, ""), (page) => cards(page).getByText("Екі мен екіні").waitFor());
});

test("Firefox makes the same PDF", async () => {
  const host = await onStaticHost(folder);
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr", protocolTimeout: PATIENCE });
  try {
    const page = await firefox.newPage();
    const [found, errors] = [(selector) => page.waitForSelector(selector, { timeout: PATIENCE }), []];
    const press = async (selector) => (await found(selector)).evaluate((element) => element.click());
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(`${host.address}?lang=ru`);
    const lesson = { ...JSON.parse(fileWith(...SHORT).buffer), seed: "firefox" };
    write("firefox.esep", JSON.stringify(lesson));
    await (await found("input[type=file]")).uploadFile(path.join(scratch, "firefox.esep"));
    await found(".pages img");
    await press(".steps a:nth-child(3)");
    await press("h2[tabindex] ~ p .main");
    await found("[data-path]");
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (blob) => String((window.taken = blob));
    });
    await press('[data-path="pupils/ru.pdf"]');
    const bytes = await page.evaluate(async () => [...new Uint8Array(await window.taken.arrayBuffer())].join());
    run("worksheet", "firefox.esep", "--out", "firefox");
    assert.ok(bytes === readFileSync(path.join(scratch, "firefox/pupils/ru.pdf")).join());
    assert.deepEqual(errors, []);
  } finally {
    await firefox.close();
    host.stop();
  }
});
