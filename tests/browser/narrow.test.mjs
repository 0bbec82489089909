// On a narrow phone a table, a formula or a game either fits, or shows that it goes on. The signs are judged by their pixels.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { LANGUAGES, chooseCoins, enter, part, range, run, scratch, unfold, visit, write } from "./harness.mjs";

const row = range(1001, 1030);
const table = [row, row.map(() => "-"), row].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const fraction = `\\frac{${row.join("+")}}{2}`;
const WIDE = [table, `$$${fraction}$$`, `$$${fraction}$$ {#a}`, `В строке $${fraction}$.`, `\\begin{align}a &= ${fraction} \\label{b}\\end{align}`, `\`\`\`\n${row}\n\`\`\``];
write("wide.md", `+++\ntitle = "Проба"\n+++\n${WIDE.join("\n\n")}\n\n::: theorem\n${WIDE[1]}\n\n${table}\n:::`);
write("wide.toml", `format = 1\ntitle.ru = "А"\n[[problem]]\ntext.ru = '''${table}\n\n${WIDE[1]}'''\nsolution.ru = "Б"`);
const frame = `<table><tr>${row.map((number) => `<td>${number}</td>`).join("")}</tr></table>`;
const outputs = [{ "text/html": frame }, { "text/plain": `${row}` }, { "text/markdown": table }].map((data) => ({ output_type: "display_data", metadata: {}, data }));
write("frames.ipynb", JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells: [{ cell_type: "code", source: "x", metadata: {}, execution_count: 1, outputs }] }));
for (const file of ["wide.md", "frames.ipynb"]) run("render", file, "--lang", "ru");
run("worksheet", "wide.toml", "--variants", 1, "--lang", "ru", "--out", "wide");
run("build", "--html-only", "--out", "all/site");
for (const subject of ["mixed", "coconuts"]) run("worksheet", subject, "--variants", 1, "--seed", 1, "--out", `all/${subject}`);

const phone = (width, colorScheme = "light") => ({ viewport: { width, height: 740 }, colorScheme, isMobile: true });
const PHONES = [phone(320), phone(320, "dark"), phone(360, "dark"), phone(390)];

/** Whether there is an arrow's blue at the left edge of a box, and at its right. */
async function arrows(box) {
  const picture = (await box.screenshot()).toString("base64");
  return box.evaluate(async (_, picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(image, 0, 0);
    const isBlue = ([red, , blue]) => blue - red > 80;
    return [1, image.width - 8].map((left) => {
      const { data } = canvas.getImageData(left, 0, 7, Math.min(image.height, 80));
      return data.filter((_, index) => index % 4 === 0 && isBlue(data.subarray(index))).length > 20;
    });
  }, picture);
}

/** Returns how many boxes scroll. */
async function assertEachCutIsMarked(page) {
  await unfold(page);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width, `${page.url()} scrolls sideways`);
  // Three pixels are less than a cell's padding.
  const cut = await page.evaluateHandle(() =>
    [...document.querySelectorAll("main *:not(svg, input, mo)")].filter((box) => getComputedStyle(box).overflowX !== "visible" && box.scrollWidth > box.clientWidth + 3));
  const boxes = [...(await cut.getProperties()).values()];
  for (const box of boxes) {
    for (const [progress, expected] of [[0, [false, true]], [0.5, [true, true]], [1, [true, false]]]) {
      await box.evaluate((box, progress) => box.scrollTo(progress * (box.scrollWidth - box.clientWidth), 0), progress);
      assert.deepEqual(await arrows(box), expected, `${page.url()} at ${progress}: ${(await box.textContent()).slice(0, 60)}`);
    }
  }
  return boxes.length;
}

test("each built-in article, notebook and sheet fits, or marks what it cuts", async () => {
  const pages = readdirSync(path.join(scratch, "all"), { recursive: true }).filter((file) => file.endsWith(".html"));
  let [inNotebooks, elsewhere] = [0, 0];
  for (const file of pages) {
    const check = async (page) => {
      for (const { viewport, colorScheme } of PHONES) {
        await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ colorScheme })]);
        const count = await assertEachCutIsMarked(page);
        if (file.includes("notebooks")) inNotebooks += count;
        else elsewhere += count;
      }
    };
    await visit(`all/${file}`, check, PHONES[0]);
  }
  assert.ok(pages.length >= 23 && inNotebooks > 0);
  assert.equal(elsewhere, 0, "the articles and the sheets fit");
});

test("an author's wide tables, formulas, listings and outputs are marked", async () => {
  for (const [file, count] of [["wide.html", WIDE.length + 2], ["frames.html", 3], ["wide/pupils/ru.html", 2]]) {
    for (const options of [phone(320, "dark"), phone(390)]) await visit(file, async (page) => assert.equal(await assertEachCutIsMarked(page), count, file), options);
  }
});

test("a table is marked when one digit is cut, and not when it fits", async () => {
  write("digit.md", `+++\ntitle = "Проба"\n+++\n${table.replaceAll(/ \| 10(0[89]|[123]\d)/g, "").replace(/^\| -.*$/m, "|-".repeat(7) + "|")}`);
  run("render", "digit.md", "--lang", "ru");
  await visit("digit.html", async (page) => {
    await page.evaluate(() => document.fonts.ready);
    const box = page.locator(".esep-table");
    const width = Math.ceil((await box.locator("table").boundingBox()).width);
    for (const [room, expected] of [[width - 6, [false, true]], [width, [false, false]]]) {
      await box.evaluate((box, room) => (box.parentElement.style.width = `${room}px`), room);
      assert.deepEqual(await arrows(box), expected);
    }
  }, phone(390));
});

for (const lang of LANGUAGES) {
  for (const options of [phone(320, "dark"), phone(390)]) {
    const play = (subject, title, use) => test(`${subject} in ${lang} at ${options.viewport.width} px: ${title}`, () => visit(`all/site/${lang}/${subject}.html`, use, options));

    play("frobenius", "the largest gap is in view", async (page) => {
      for (const [coins, gap] of [[[10, 11], "89"], [[11, 12], "109"], [[20, 44], "156"], [[30, 47, 49], "405"], [[100, 101], "9899"]]) {
        await chooseCoins(page, coins);
        const [grid, cell] = await Promise.all([part(page, "board"), page.locator(`.amounts [aria-label^="${gap}:"]`)].map((box) => box.boundingBox()));
        const isInside = (start, size) => cell[start] >= grid[start] && cell[start] + cell[size] <= grid[start] + grid[size];
        assert.ok(isInside("x", "width") && isInside("y", "height"), `${coins}`);
      }
      await chooseCoins(page, [20, 44]);
      assert.equal(await assertEachCutIsMarked(page), 1);
    });

    play("nim", "the hint for large heaps is marked", async (page) => {
      await enter(part(page, "heaps"), "65 535, 10 000");
      await part(page, "show-hint").tap();
      assert.equal(await assertEachCutIsMarked(page), 1);
    });

    play("coconuts", "equal shares look equal, the table is marked, and no menu is clipped", async (page) => {
      await part(page, "blue").tap();
      for (const sailors of [5, 6, 7, 11, 20]) {
        await part(page, "sailors").selectOption(String(sailors));
        for (const name of ["smallest", "next"]) await part(page, name).tap();
        const sizes = await page.locator(".shares :is(.solid, .ringed)").evaluateAll((shares) => shares.map((share) => share.getBoundingClientRect()));
        assert.equal(sizes.length, sailors);
        assert.ok(sizes.every(({ width, height }) => Math.abs(width - sizes[0].width) < 1 && Math.abs(height - sizes[0].height) < 1), `${sailors}`);
        await part(page, "all").tap();
        assert.ok((await assertEachCutIsMarked(page)) === 1 || sailors < 11);
      }
      const lacking = await page.locator(".play select").evaluateAll((menus) =>
        menus.map((menu) => {
          const width = menu.offsetWidth;
          menu.style.flex = "none";
          return menu.offsetWidth - width;
        }));
      assert.deepEqual(lacking, [0, 0, 0]);
    });
  }
}
