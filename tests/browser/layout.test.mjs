// What is too long, too wide or too tall is broken, scaled or continued. It is judged by where it was set.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { assertFitsAndIsAccessible, range, run, visit, write } from "./harness.mjs";
import { assertNothingIsCutOrOverprinted, layoutOf, pagesOf } from "./paper.mjs";

const ARTICLE_MARGIN = 27;
const field = (path) => new URL(`../fixtures/field/${path}`, import.meta.url);
const squeezed = (file) => pagesOf(file).map((page) => page.replace(/\n[^\n]*\d+\s*$/, "")).join("").normalize("NFKC").replace(/\s/g, "");

function print(name, body) {
  write(`${name}.md`, `+++\ntitle = "Проба"\n+++\n${body}`);
  run("render", `${name}.md`, "--out", `${name}.pdf`, "--lang", "ru");
  assertNothingIsCutOrOverprinted(`${name}.pdf`, ARTICLE_MARGIN);
  return squeezed(`${name}.pdf`);
}

const table = (...rows) => [rows[0], rows[0].map(() => "-"), ...rows.slice(1)].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const numbers = range(1001, 1090).map(String);
const huge = 7n ** 400n;

test("each file from the field prints within its margins", () => {
  for (const file of ["articles", "notebooks"].flatMap((folder) => readdirSync(field(folder)).map((name) => `${folder}/${name}`))) {
    write(file, readFileSync(field(file)));
    run("render", file, "--out", `${file}.pdf`);
    assertNothingIsCutOrOverprinted(`${file}.pdf`, ARTICLE_MARGIN);
  }
  const tall = layoutOf("articles/tall-formula.md.pdf").map(({ words }) => words.filter(({ text }) => text === "=").length);
  assert.ok(tall[0] > 20 && tall.reduce((sum, count) => sum + count) === 70, `${tall}`);
  assert.match(squeezed("articles/bold-text.md.pdf"), /Ответ:x=7,проверка:7\+5=12/);
  assert.doesNotMatch(pagesOf("articles/no-calls.md.pdf").join(""), /esep/);
});

const SOURCES = {
  "a numbered sum": `$$${numbers.join("+")}$$ {#sum}`,
  "a set in brackets": `$$\\left\\{${numbers.join(",")}\\right\\} \\tag{long}$$`,
  "a formula in a line": `Сумма $${numbers.join("+")}$, и дробь $\\frac{${numbers.slice(0, 25).join("+")}}{2}$.`,
  "aligned lines": `\\begin{align}a &= ${numbers.slice(0, 45).join("+")} \\label{a}\\\\${numbers.slice(45).join("-")} &= b \\label{b}\\end{align}`,
  "many cases": `$$f = \\begin{cases}${numbers.join(" & x \\\\ ")}\\end{cases}$$`,
  "a tall array": `$$\\begin{array}{rl}${numbers.join(" & x \\\\ ")}\\end{array}$$`,
  "a wide matrix": `$$\\begin{pmatrix}${numbers.slice(0, 30).join("&")}\\\\${numbers.slice(30, 60).join("&")}\\\\${numbers.slice(60).join("&")}\\end{pmatrix}$$`,
  "a table of many columns": table(["n", ...numbers.slice(0, 45)], ["m", ...numbers.slice(45)]),
  "a table of long words": table(range(0, 14).map((x) => `достопримечательность ${numbers.slice(6 * x, 6 * x + 6).join(" ")}`)),
  "a table of formulas": table(["a", "b", "c"], [0, 30, 60].map((start) => `$${numbers.slice(start, start + 30).join("+")}$`)),
  "a cell taller than a page": table(["a", "b"], ["x", numbers.map((number) => `${number} ${"слово ".repeat(20)}`).join(" ")]),
  "a long line of code": `\`\`\`\n${numbers.join("_")}\n\`\`\`\n\n\`${numbers.join("")}\` https://example.org/${numbers.join("/")}`,
  "a long theorem in a list": `- ::: theorem\n${numbers.map((number) => `  $$${number}$$\n`).join("\n")}  :::`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`${name} is all there, on paper and on a phone`, async () => {
    const text = print("wide", source);
    assert.deepEqual(numbers.filter((number) => !text.includes(number)), []);
    run("render", "wide.md");
    await visit("wide.html", assertFitsAndIsAccessible);
  });
}

test("huge numbers and computed tables are all there", () => {
  for (const form of [`${huge}`, `$${huge}$`, `$$${huge}$$`, table(["n", "7ⁿ"], [400, huge])]) assert.ok(print("huge", form).includes(huge), form);
  const heap = JSON.parse(run("coconuts", "--sailors", 60, "--json")).smallest;
  const calls = "{% set c = coconuts(sailors=60) %}{{ c.smallest | num }}\n\n$${{ c.smallest | num }}$$ {#a}\n\n";
  const tables = "{{ nim_columns_table(heaps=[1000, 2025, 50000]) }}\n\n{{ coconuts_survey_table(max=24) }}";
  assert.equal(print("computed", calls + tables).split(heap).length, 3);
});

test("a sheet's long problem runs on", () => {
  const text = `$$${numbers.join("+")}$$\n\n${table(numbers.slice(0, 30), numbers.slice(0, 30).map(() => ""))}\n\n${numbers.map((number) => `$$${number}0$$`).join("\n\n")}`;
  write("sheet.toml", `format = 1\ntitle.ru = "А"\n[[problem]]\ntext.ru = '''${text}'''\nsolution.ru = '''${text}'''`);
  run("worksheet", "sheet.toml", "--variants", 1, "--lang", "ru");
  for (const [file, margin] of [["lesson/pupils/ru.pdf", 17.5], ["lesson/teacher/solutions-ru.pdf", 13]]) {
    assertNothingIsCutOrOverprinted(file, margin);
    assert.ok(squeezed(file).includes("10900"));
  }
});

test("solutions keep their titles, notes their order, and a tall picture its caption", () => {
  write("tall.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="3000"><text y="90" font-size="90">TOP</text></svg>');
  const solutions = "::: exercise\nА[^a]\n::: solution Ответ\nБ[^b]\n:::\n::: solution Неверное решение\nВ\n:::\n:::\nГ[^c]\n\n";
  const figure = `${"Текст.\n\n".repeat(15)}::: figure\n![](tall.svg)\nПодпись\n:::\n\n[^a]: Первая\n\n[^b]: Вторая\n\n[^c]: Третья`;
  assert.match(print("order", solutions + figure), /1\.Первая2\.Вторая3\.Третья.*Задача1\.ОтветБ.?2Задача1\.НеверноерешениеВ/);
  assert.ok(pagesOf("order.pdf").some((page) => page.includes("TOP") && page.includes("Подпись")));
});

test("a bar, an arrow and a brace reach over all that they mark", async () => {
  write("marks.md", "$\\overline{abcd}$ $\\underline{x+y+z}$ $\\vec{AB}$ $\\overrightarrow{ABCDE}$ $\\underbrace{1+2+3+4+5+6}_n$");
  run("render", "marks.md");
  await visit("marks.html", async (page) => {
    const edges = await page.$$eval("article math", (formulas) =>
      formulas.map((math) => {
        const [mark, letters] = [math.querySelector(".drawn > mo, [style*=border]"), [...math.querySelectorAll("mrow > :is(mi, mn)")]];
        const [own, first, last] = [mark, letters[0], letters.at(-1)].map((part) => part.getBoundingClientRect());
        return own.left <= first.left + 1 && own.right >= last.right - 1;
      }),
    );
    assert.deepEqual(edges, Array(5).fill(true));
  });
});
