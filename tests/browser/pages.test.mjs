import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { LANGUAGES, assertFitsAndIsAccessible, program, run, scratch, unfold, visit, write } from "./harness.mjs";

run("build", "--html-only", "--out", "all/site");
run("new", "mine");
run("build", "mine", "--out", "all/mine");
run("worksheet", "mixed", "--variants", 1, "--seed", 1, "--out", "all/lesson");
const pages = readdirSync(path.join(scratch, "all"), { recursive: true }).filter((file) => file.endsWith(".html"));
const articles = LANGUAGES.flatMap((lang) => ["nim", "frobenius", "sylver", "coconuts"].map((subject) => `all/site/${lang}/${subject}.html`));

test("every page fits a phone and is accessible", async () => {
  assert.ok(pages.length >= 34);
  for (const file of pages) await visit(`all/${file}`, (page) => unfold(page).then(() => assertFitsAndIsAccessible(page)));
});

test("articles are accessible in the dark too, and weigh under 400 KB with all that they load", async () => {
  for (const file of articles) {
    const check = async (page, requests) => {
      await unfold(page);
      await assertFitsAndIsAccessible(page);
      const weight = [...new Set(requests)].reduce((sum, url) => sum + statSync(fileURLToPath(url)).size, 0);
      console.log(`${file}: ${weight} bytes`);
      assert.ok(requests.some((url) => url.endsWith(".woff2")) && weight < 400_000, `${file}: ${weight}`);
    };
    await visit(file, check, { colorScheme: "dark" });
  }
});

test("without scripts, and in print, a figure stands in for the game", async () => {
  const shown = (page) => Promise.all([".play .still svg", ".play .live"].map((selector) => page.locator(selector).isVisible()));
  for (const file of articles) {
    await visit(file, async (page) => assert.deepEqual(await shown(page), [true, false]), { javaScriptEnabled: false });
    await visit(file, async (page) => {
      assert.deepEqual(await shown(page), [false, true]);
      await page.emulateMedia({ media: "print" });
      assert.deepEqual(await shown(page), [true, false]);
    });
  }
});

test("the one-file article works with no other file", async () => {
  write("alone/letter.html", readFileSync(path.join(scratch, "all/mine/kk/downloads/stamps-kk.html")));
  await visit("alone/letter.html", async (page, requests) => {
    assert.ok(await page.locator(".play .live").isVisible());
    assert.ok(await page.locator("img").evaluate((image) => image.naturalWidth > 0));
    assert.equal(requests.filter((url) => url.startsWith("file:")).length, 1);
  });
});

test("a preview reloads after a save, shows a fault, and recovers", async (context) => {
  const server = spawn(program, ["serve", "mine", "--port", "0", "--lang", "ru"], { cwd: scratch });
  context.after(() => server.kill());
  const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
  const source = readFileSync(path.join(scratch, "mine/stamps/ru.md"), "utf8");
  await visit(`${address}ru/stamps.html`, async (page) => {
    const saved = Date.now();
    write("mine/stamps/ru.md", `${source}\nДописано {{ 6 * 7 }}.\n`);
    await page.getByText("Дописано 42").waitFor();
    console.log(`reloaded ${Date.now() - saved} ms after the save`);
    write("mine/stamps/ru.md", `${source}\n{{ опечатка( }} <b>\n`);
    await page.getByRole("alert").getByText(/ru\.md:\d+: /).waitFor();
    write("mine/stamps/ru.md", `${source}\nИсправлено.\n`);
    await page.getByText("Исправлено.").waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  });
});
