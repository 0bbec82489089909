// Formulas to try: ours, every symbol that KaTeX has, and seeded random ones.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

import { range } from "./harness.mjs";

export const OWN = readFileSync(new URL("../fixtures/formulas.txt", import.meta.url), "utf8").trimEnd().split("\n");

const table = readFileSync(path.join(path.dirname(createRequire(import.meta.url).resolve("katex/package.json")), "src/symbols.ts"), "utf8");
const named = table.matchAll(/defineSymbol\(math, \w+, (?!accent|spacing)\w+, "[^"]+",\s+"\\\\([a-zA-Z]+)"/g);
export const SYMBOLS = [...new Set([...named].map(([, name]) => `\\${name}`))];

/** Numbers from 0 up to `bound`, the same for the same seed. */
export function dice(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

export function randomFormula(roll, depth = 3) {
  const pick = (words) => words.split(" ")[roll(words.split(" ").length)];
  const part = () => `{${randomFormula(roll, depth - 1)}}`;
  const rows = (columns) => {
    const cell = () => `${pick("  \\displaystyle \\color{red} \\scriptstyle \\bf")} ${randomFormula(roll, depth - 2)}`;
    return range(0, roll(3)).map(() => range(1, columns).map(cell).join("&")).join(pick("\\\\ \\\\[2pt]") + " ");
  };
  const environment = (name, columns, preamble = "") => `\\begin{${name}}${preamble}${rows(columns)}\\end{${name}}`;
  const leaves = [
    () => pick("a b c x y z A B N"),
    () => String(roll(1000)),
    () => pick("\\alpha \\pi \\varphi \\Omega \\infty \\ell \\partial"),
    () => `\\text{${pick("если және при or")}}`,
    () => `\\${pick("mathbb mathcal mathbf mathfrak mathrm")}{${pick("A B R Z")}}`,
  ];
  const branches = [
    () => `\\${pick("frac dfrac binom")}${part()}${part()}`,
    () => `\\sqrt${pick(" [3] [n]")}${part()}`,
    () => `${pick("x 2 \\beta")}${pick("^ _")}${part()}`,
    () => `${pick("x \\sum \\int \\prod \\log \\bigcup")}_${part()}^${part()}`,
    () => `\\left${pick("( [ \\{ | . \\langle \\lfloor")} ${randomFormula(roll, depth - 1)}\\right${pick(") ] \\} | . \\rangle \\rfloor")}`,
    () => `\\${pick("overline underline cancel boxed hat vec tilde widehat overrightarrow")}${part()}`,
    () => `\\${pick("overset underset")}${part()}{${pick("= < x")}}`,
    () => `\\underbrace${part()}_${part()}`,
    () => `\\textcolor{${pick("blue red teal")}}${part()}`,
    () => `\\text{при $${randomFormula(roll, depth - 2)}$}`,
    () => environment(pick("matrix pmatrix bmatrix vmatrix smallmatrix"), 1 + roll(3)),
    () => environment(pick("cases aligned"), 2),
    () => environment("array", 3, `{${range(1, 3).map(() => pick("l c r r| c|")).join("")}}`),
  ];
  const term = () => (depth > 0 && roll(3) > 0 ? branches[roll(branches.length)]() : leaves[roll(leaves.length)]());
  return range(0, roll(depth > 1 ? 3 : 2)).map(term).reduce((left, right) => `${left} ${pick("+ - = < \\le \\cdot , \\to \\in \\quad")} ${right}`);
}
