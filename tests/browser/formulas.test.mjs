// Holds both media to KaTeX: the same symbols, in the same order and the same cells.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import katex from "katex";

import { program, range, scratch, visit, write } from "./harness.mjs";
import { layoutOf, pagesOf } from "./paper.mjs";
import { OWN, SYMBOLS, dice, randomFormula } from "./tex.mjs";

const roll = dice(Number(process.env.SEED ?? 1));
const SETS = {
  own: OWN,
  inline: OWN.filter((tex) => !/\{(align|alignat|gather|equation)\*|split|CD/.test(tex)),
  symbols: range(0, Math.floor(SYMBOLS.length / 3)).map((index) => `x ${SYMBOLS.slice(3 * index, 3 * index + 3).join(" y ")} z`),
  random: range(1, 400).map(() => randomFormula(roll)),
};

function render(name, formulas, ending) {
  const dollars = name === "inline" ? "$" : "$$";
  write(`${name}.md`, `---\ntitle: TITLE\n---\n${formulas.map((tex, index) => `§${index}§\n\n${dollars}${tex}${dollars}\n`).join("\n")}`);
  const { status, stderr } = spawnSync(program, ["render", `${name}.md`, "--out", `${name}.${ending}`], { cwd: scratch, encoding: "utf8" });
  assert.deepEqual([status, stderr], [0, ""]);
}

/** Runs in the page. Gives each formula as its structure, and as its signs in the order in which Typst sets them. */
function describe(sources) {
  const same = { "∣": "|", "∥": "‖", "ˆ": "^", "˜": "~", "ˉ": "¯", "ˊ": "´", "ˋ": "`", "\u0302": "^", "\u20d7": "→", "·": "⋅" };
  const alphabets = ["bold", "", "bold-italic", "script", "script", "fraktur", "double-struck", "fraktur", "sans-serif", "", "", "", "monospace"];
  const letterlike = { script: "ℬℰℱℋℐℒℳℛ", fraktur: "ℭℌℨℜℑ", "double-struck": "ℂℍℕℙℚℝℤ" };
  const alphabetOf = (letter, element) => {
    const offset = letter.codePointAt(0) - 0x1d400;
    const own = alphabets[Math.floor(offset / 52)] ?? Object.keys(letterlike).find((name) => letterlike[name].includes(letter));
    return (offset >= 0 || own ? own : alphabets.find((name) => name === element.getAttribute("mathvariant"))) || "";
  };
  const signs = (element) => [...element.textContent.normalize("NFD")].filter((sign) => !/[\s\u2061-\u2064]|\ufe00|\ufe01/.test(sign)).map((sign) => same[sign] ?? sign);
  const read = (element) => {
    const parts = [...element.children].map(read);
    const [shapes, runs] = [parts.map(([shape]) => shape), parts.map(([, run]) => run)];
    const [name, style] = [element.localName, element.getAttribute("style") ?? ""];
    if (["mi", "mn", "mo", "mtext"].includes(name) && parts.length === 0) {
      const isLatin = (sign) => name === "mi" && sign !== "ℓ" && /[a-z]/i.test(sign.normalize("NFKD"));
      const shape = signs(element).map((sign) => (isLatin(sign) && alphabetOf(sign, element) ? `${sign}<${alphabetOf(sign, element)}>` : sign));
      return [shape.join("").normalize("NFKD"), signs(element).join("").normalize("NFKD")];
    }
    const isMark = element.hasAttribute("accent") || element.hasAttribute("accentunder") || /^[⏞⏟]$/.test(runs[1]);
    if (["mphantom", "annotation"].includes(name)) return ["", ""];
    if (name === "mover" && isMark) return [`${shapes[0]}^(${shapes[1]})`, runs[0]];
    if (name === "munder" && isMark) return [`${shapes[0]}_(${shapes[1]})`, runs[0]];
    if (["msup", "mover"].includes(name)) return [shapes[1] ? `${shapes[0]}^(${shapes[1]})` : shapes[0], runs.join("")];
    if (["msub", "munder"].includes(name)) return [shapes[1] ? `${shapes[0]}_(${shapes[1]})` : shapes[0], runs.join("")];
    if (["msubsup", "munderover"].includes(name)) {
      return [shapes[0] + (shapes[1] && `_(${shapes[1]})`) + (shapes[2] && `^(${shapes[2]})`), runs[0] + runs[2] + runs[1]];
    }
    if (name === "mfrac") return [`${/^0/.test(element.getAttribute("linethickness")) ? "stack" : "frac"}(${shapes.join(";")})`, runs.join("")];
    if (name === "msqrt") return [`√(${shapes.join("")})`, `√${runs.join("")}`];
    if (name === "mroot") return [`√(${shapes.join(";")})`, `${runs[1]}√${runs[0]}`];
    if (name === "mtr") return [shapes.join("&").replace(/&+$/, ""), runs.join("")];
    if (name === "mtable") return [parts.length === 1 && element.children[0].children.length === 1 ? shapes[0] : `⟦${shapes.filter(Boolean).join("⏎")}⟧`, runs.join("")];
    if (name === "mspace" && element.getAttribute("linebreak") === "newline") return ["⏎", ""];
    // What MathML Core lacks, esep draws with borders.
    const notation = element.getAttribute("notation") ?? "";
    if (notation.includes("strike")) return [`${notation}(${shapes.join("")})`, runs.join("")];
    if (notation === "box" || (name !== "mtd" && /border: ?(max|0)/.test(style))) return [`box(${shapes.join("")})`, runs.join("")];
    if (name === "mrow" && /border-(top|bottom)/.test(style)) return [`${shapes.join("")}${style.includes("border-top") ? "^" : "_"}(${"‾".normalize("NFKD")})`, runs.join("")];
    return [shapes.join(""), runs.join("")];
  };
  const whole = (math) => {
    const [shape, run] = read(math);
    return { shape: shape.replace(/^⟦([^⟦&]*)⟧$/, "$1"), run };
  };
  const theirs = sources.map((source) => new DOMParser().parseFromString(source, "text/xml").querySelector("math"));
  return [[...document.querySelectorAll("article math")].map(whole), theirs.map(whole)];
}

/** Without the accents and braces, whose place in the order is the typesetter's affair. */
const printed = (text) => text.normalize("NFKD").replaceAll("∣", "|").replaceAll("∥", "‖").replace(/[\s\u0300-\u0337\u20d0-\u20ef⏞⏟]/g, "");

for (const [name, formulas] of Object.entries(SETS)) {
  test(`the ${formulas.length} ${name} formulas are KaTeX's, in the page and in the PDF`, async () => {
    assert.ok(formulas.length > 100);
    const sources = formulas.map((tex) => katex.renderToString(tex, { displayMode: name !== "inline", output: "mathml", strict: false }));
    let ours, theirs;
    render(name, formulas, "html");
    await visit(`${name}.html`, async (page) => ([ours, theirs] = await page.evaluate(describe, sources)));
    const differences = (found, wanted) => formulas.map((tex, index) => ({ tex, found: found[index], wanted: wanted[index] })).filter((one) => one.found !== one.wanted);
    assert.deepEqual(differences(ours.map(({ shape }) => shape), theirs.map(({ shape }) => shape)), []);

    render(name, formulas, "pdf");
    const text = pagesOf(`${name}.pdf`).map((page) => page.replace(/TITLE\s+\d+\s*$/, "")).join("");
    assert.deepEqual(differences(text.split(/§\d+§/).slice(1).map(printed), theirs.map(({ run }) => printed(run))), []);
  });
}

test("each cell of an array stands in its own line and column of the PDF, on the side asked for", () => {
  const arrays = range(1, 60).map((index) => {
    const sides = range(0, 1 + roll(3)).map(() => "lcr"[roll(3)]);
    const cells = range(0, 1 + roll(3)).map((y) => sides.map((_, x) => `${100 + index}${y}${x}${"0".repeat(roll(4))}`));
    const [preamble, rule] = [sides.map((side) => side + ["", "", "|"][roll(3)]).join(""), ["", "\\hline"][roll(2)]];
    const tex = `\\begin{array}{${preamble}}${cells.map((line) => line.join("&")).join(`\\\\${rule} `)}\\end{array}`;
    return { sides, cells, tex: roll(2) ? tex : `\\left(${tex}\\right)` };
  });
  render("cells", arrays.map(({ tex }) => tex), "pdf");
  const words = new Map(layoutOf("cells.pdf").flatMap((page) => page.words).map((word) => [word.text, word]));
  const edge = { l: (word) => word.left, r: (word) => word.right, c: (word) => (word.left + word.right) / 2 };
  for (const { sides, cells, tex } of arrays) {
    const at = (x, y) => words.get(cells[y][x]) ?? assert.fail(`${cells[y][x]} in ${tex}`);
    for (const [y, x] of cells.flatMap((line, y) => line.map((_, x) => [y, x]))) {
      assert.ok(Math.abs(at(x, y).top - at(0, y).top) < 0.1 && Math.abs(edge[sides[x]](at(x, y)) - edge[sides[x]](at(x, 0))) < 0.2, tex);
      assert.ok((x === 0 || at(x, y).left > at(x - 1, y).right + 5) && (y === 0 || at(x, y).top > at(x, y - 1).top + 9), tex);
    }
  }
});
