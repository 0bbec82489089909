// A pupil's result as a short text: a line with the sheet's code and a name, and then a line for each answer.

/** @typedef {{code: string, name: string, answers: Record<string, string>}} Result */

/** @param {Result} result */
export const resultText = ({ code, name, answers }) =>
  [`esep ${code} ${name}`.trim(), ...Object.entries(answers).map(([number, typed]) => `${number}) ${typed}`)].join("\n");

/** All those in a text. A messenger puts the time and the sender before each. @param {string} text */
export function readResults(text) {
  /** @type {Result[]} */
  const results = [];
  /** @type {string[]} */
  const strays = [];
  // Some messengers join the lines.
  for (const line of text.replace(/\s(?=\d+\p{L}\) )/gu, "\n").split("\n").map((own) => own.trim()).filter(Boolean)) {
    const [opening, answer, last] = [/\besep ([0-9A-Z]{3}-[-0-9A-Z]+)(.*)/.exec(line), /^(\d+\p{L}?)\) (.*)/u.exec(line), results.at(-1)];
    if (opening) results.push({ code: opening[1], name: opening[2].trim(), answers: {} });
    // A number that comes again is from a result whose first line is lost.
    else if (answer && last && !(answer[1] in last.answers)) last.answers[answer[1]] = answer[2];
    else strays.push(line);
  }
  return { results, strays };
}
