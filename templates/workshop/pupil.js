// The pupil's page, which a sheet's QR code opens.
import { useCore } from "./core.js";
import { resultText } from "./results.js";
import { Statement } from "./statement.js";
import { Copy, Outcome, Rich, Text, Waiting, html } from "./ui.js";
import { useEffect, useState } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";
import { firstKnown, remembered, say, speak } from "./words.js";

const link = location.hash.slice(1);
const [code, language] = link.split(".");

/** @param {{part: import("./model.js").ShownPart, typed?: string, setTyped: (typed: string) => void}} props */
function Answer({ part: { number, form }, typed = "", setTyped }) {
  const [given, give] = useState(typed.trim());
  /** @type {import("./core.js").Asked<{is_right: boolean, html: string}>} */
  const asked = useCore(given ? { ask: "check", link, number, typed: given } : null);
  const isShown = typed.trim() === given && !asked.progress;
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    give(typed.trim());
  };
  return html`
    <form class="row" onSubmit=${onSubmit}>
      <${Text} label=${say("your-answer", { number })} wide value=${typed} set=${setTyped} maxlength="250" autocapitalize="off" enterkeyhint="go" />
      <button class="main">${say("check-answer")}</button>
    </form>
    <${Waiting} asked=${asked} label=${say("working")} />
    <div aria-live="polite">
      ${isShown && asked.fault ? html`<${Outcome} asked=${asked} label="" />`
        : isShown && asked.isCurrent ? html`<div class="verdict ${asked.reply?.is_right ? "right" : "wrong"}"><${Rich} of=${asked.reply?.html} /></div>`
        : html`<p class="help">${form}</p>`}
    </div>`;
}

/** @param {{sheet: import("./model.js").Shown}} props */
function Practice({ sheet }) {
  const [kept, setKept] = useState(/** @type {{name: string, answers: Record<string, string>}} */ (JSON.parse(remembered.get(code) ?? '{"name": "", "answers": {}}')));
  useEffect(() => remembered.set(code, JSON.stringify(kept)), [kept]);
  const below = (/** @type {import("./model.js").ShownPart} */ part) =>
    part.form === null ? html`<p class="help">${say("explain-aloud")}</p>` : html`
      <${Answer} part=${part} typed=${kept.answers[part.number]} setTyped=${(/** @type {string} */ typed) => setKept({ ...kept, answers: { ...kept.answers, [part.number]: typed } })} />`;
  const given = sheet.problems.flatMap(({ parts }) => parts).filter(({ number }) => kept.answers[number]?.trim());
  const answers = Object.fromEntries(given.map(({ number }) => [number, kept.answers[number].trim()]));
  return html`
    <p class="warning">${say("practice-only")}</p>
    ${sheet.problems.map((problem) => html`
      ${problem.leads.map((lead) => html`<div class="lead-in"><${Rich} of=${lead} /></div>`)}
      <section class="problem">
        <h2>${problem.label}${problem.star && "*"}</h2>
        <${Statement} problem=${problem} below=${below} />
        ${problem.hint && html`<details><summary>${say("hint")}</summary><${Rich} of=${problem.hint} /></details>`}
      </section>`)}
    <h2>${say("for-teacher")}</h2>
    <${Text} label=${say("column-name")} wide value=${kept.name} set=${(/** @type {string} */ name) => setKept({ ...kept, name })} />
    <${Copy} label=${say("your-result")} help=${say("your-result-help")} text=${resultText({ code: sheet.code, name: kept.name, answers })} />`;
}

function PupilsPage() {
  /** @type {import("./core.js").Asked<import("./model.js").Shown>} */
  const asked = useCore({ ask: "practise", link });
  const title = asked.reply?.title ?? say("practice");
  useEffect(() => void (document.title = title), [title]);
  return html`
    <main class="column practice">
      <h1>${title} <small>${asked.reply?.code}</small></h1>
      <${Outcome} asked=${asked} label=${say("opening")} />
      ${asked.reply && html`<${Practice} sheet=${asked.reply} />`}
    </main>`;
}

await speak(firstKnown(language));
document.body.replaceChildren();
render(html`<${PupilsPage} />`, document.body);
addEventListener("hashchange", () => location.reload());
