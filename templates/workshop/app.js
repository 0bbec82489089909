// The teacher's page: its language, and which screen its address leads to.
import { useCore } from "./core.js";
import { Home } from "./home.js";
import { Keeper } from "./keeper.js";
import { LessonScreen } from "./lesson.js";
import { begun, completed } from "./model.js";
import { isStatic, load } from "./modules.js";
import { Outcome, html } from "./ui.js";
import { useEffect, useState } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";
import { asset, firstKnown, pageLanguage, remembered, say, setup, speak } from "./words.js";

/** @typedef {import("./model.js").Catalogue} Catalogue */

/** @param {string} code @returns {Promise<Catalogue>} */
async function adopt(code) {
  const [response] = await Promise.all([fetch(asset(`catalogue-${code}.json`)), speak(code)]);
  return response.json();
}

/** The address that made it is replaced, so that Back does not make another. @param {import("./model.js").Lesson} lesson */
const enter = (lesson) => location.replace(`#lesson/${Keeper.create(lesson).id}/problems`);

/** @param {{catalogue: Catalogue, topic: string, level: number}} props */
function New({ catalogue, topic, level }) {
  const ready = catalogue.lessons.find((own) => own.topic === topic);
  useEffect(() => enter(begun({ ...ready?.lesson, level: ready?.levels.includes(level) ? level : 1 })), []);
  return null;
}

/** @param {{link: string}} props */
function Shared({ link }) {
  /** @type {import("./core.js").Asked<import("./model.js").Lesson>} */
  const asked = useCore({ ask: "follow", link });
  useEffect(() => asked.reply && enter(completed(asked.reply)), [asked.reply]);
  return html`<main class="column"><h1>${say("shared-lesson")}</h1><${Outcome} asked=${asked} label=${say("opening")} /><p><a href="#">${say("to-start")}</a></p></main>`;
}

/** @param {{first: Catalogue}} props */
function App({ first }) {
  const [[catalogue, setCatalogue], [address, setAddress]] = [useState(first), useState(location.hash)];
  useEffect(() => {
    addEventListener("hashchange", () => setAddress(location.hash));
    setAddress(location.hash);
  }, []);
  const choose = async (/** @type {string} */ code) => {
    setCatalogue(await adopt(code));
    remembered.set("language", code);
  };
  const [screen, subject, detail] = address.slice(1).split("/");
  const screens = new Map([
    ["lesson", () => html`<${LessonScreen} id=${subject} step=${detail} catalogue=${catalogue} />`],
    ["new", () => html`<${New} key=${address} catalogue=${catalogue} topic=${subject} level=${Number(detail)} />`],
    ["shared", () => html`<${Shared} key=${subject} link=${subject ?? ""} />`],
  ]);
  const language = (/** @type {{code: string, name: string}} */ { code, name }) =>
    html`<button type="button" lang=${code} aria-pressed=${code === pageLanguage()} onClick=${() => choose(code)}>${name}</button>`;
  return html`
    <header class="masthead">
      <a class="brand" href="#">esep <span>${say("name")}</span></a>
      <div class="switch" role="group" aria-label=${say("page-language")}>${setup.languages.map(language)}</div>
    </header>
    ${screens.get(screen)?.() ?? html`<${Home} catalogue=${catalogue} />`}`;
}

const wished = new URLSearchParams(location.search).get("lang");
const catalogue = await adopt(firstKnown(wished, remembered.get("language")));
if (wished) {
  remembered.set("language", pageLanguage());
  history.replaceState(null, "", location.pathname + location.hash);
}
document.body.replaceChildren();
render(html`<${App} first=${catalogue} />`, document.body);
if (isStatic) {
  // A failure is reported where the core is needed.
  load("core")
    .finally(() => navigator.serviceWorker?.register(asset("../offline.js")))
    .then(() => load("printer"))
    .catch(() => {});
}
