/* The screens. An address is #/topics, #/all, #/answered or #/missed for a list, and #/topic/N,
 * #/question/N or #/retry/N for one thing. It has no id, since an id may give the answer away. */

const byId = (id) => document.getElementById(id);
const articlesOf = (parent) => [...parent.querySelectorAll("article")];
let articles, sections;
let current; /* the article that is shown */
let comesNext; /* gives the address that Next leads to */

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const answerOf = (article) => progress.answerTo(article.dataset.name);
const isAnswered = (article) => Boolean(answerOf(article));
const isRight = (article) => answerOf(article)?.grade === "right";
const isMissed = (article) => ["wrong", "unknown"].includes(answerOf(article)?.grade);
const numberOf = (article) => articles.indexOf(article) + 1;
const addressOf = (article, way = "question") => (article ? `#/${way}/${numberOf(article)}` : "#/topics");
const topicAddress = (section) => `#/topic/${sections.indexOf(section) + 1}`;
const titleOf = (part) => part.querySelector("section > h2, .solution > h4").textContent;

/* From that place on, and then from the start. */
const firstUnanswered = (place) =>
  [...articles.slice(place), ...articles.slice(0, place)].find((one) => !isAnswered(one));

/* ---- The lists -------------------------------------------------------------------------------- */

const listed = { topics: () => true, all: () => true, answered: isAnswered, missed: isMissed };
const textOf = (article, selector) =>
  squeeze([...article.querySelectorAll(selector)].map((part) => part.textContent).join(" "));
const folded = (text) => undoTypography(text, "").normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/* A title, a topic or a solution may give the answer away, so they count only after it. */
const searchTexts = new Map();
function hasWords(article, words) {
  if (!words.length) return true;
  if (!searchTexts.has(article))
    searchTexts.set(article, [textOf(article, ".asked, .choice > b + div"),
      `${titleOf(article.parentNode)} ${article.dataset.name} ${textOf(article, ".solution > :is(h4, div)")}`].map(folded));
  const [before, after] = searchTexts.get(article);
  return words.every((word) => before.includes(word) || (after.includes(word) && isAnswered(article)));
}

function entry(href, heading, detail, score, tone = "") {
  return element("li", {}, element("a", { href },
    element("b", { dir: "auto" }, ...heading),
    element("span", { className: "detail faint", dir: "auto" }, ...detail),
    element("span", { className: `score ${tone}` }, score)));
}

/* The first paragraph, with its formulas, since as plain text a square would read as "n2". */
function openingOf(article) {
  const nodes = [...(article.querySelector(".asked p")?.childNodes ?? [])];
  return nodes.map((node) => (node.localName === "math" ? node.cloneNode(true) : node.textContent));
}

/* Many questions ask the same thing of different code, so the code says which one this is. */
function questionEntry(article) {
  const asked = openingOf(article);
  const code = textOf(article, ".asked .line:not(:has(.tok-directive))").slice(0, 200);
  const [heading, detail] = isAnswered(article) ? [[titleOf(article)], asked] : [asked, [code]];
  const [score, tone] = isRight(article) ? ["Right", "right"] : isMissed(article) ? ["Mistake", "wrong"] : [""];
  return entry(addressOf(article), [`${numberOf(article)}. `, ...heading], detail, score, tone);
}

function topicEntry(section) {
  const own = articlesOf(section), title = titleOf(section), { name } = section.dataset;
  return entry(topicAddress(section), [title], [title === name ? "" : name],
    `${own.filter(isRight).length} / ${own.length}`);
}

function drawList(name) {
  const words = folded(byId("search").value).match(/\S+/g) ?? [];
  const entries = name === "topics" && !words.length ? sections.map(topicEntry)
    : articles.filter((one) => listed[name](one) && hasWords(one, words)).map(questionEntry);
  byId("list").replaceChildren(...entries);
  byId("empty").textContent = entries.length ? ""
    : words.length ? "No question here has all those words." : "There is no question here yet.";
  for (const link of byId("lists").children) link.ariaCurrent = link.hash === `#/${name}` ? "page" : null;
}

function offer(id, article, way, textContent) {
  Object.assign(byId(id), { hidden: !article, href: addressOf(article, way), textContent });
}

function showHome(name) {
  const missed = articles.filter(isMissed), answered = articles.filter(isAnswered).length;
  const place = articles.findIndex((one) => one.dataset.name === progress.place());
  byId("total").textContent =
    `${answered} of ${articles.length} answered, ${articles.filter(isRight).length} right.`;
  offer("carry", firstUnanswered(Math.max(place, 0)), "question", answered || place > 0 ? "Carry on" : "Start");
  offer("retry", missed[0], "retry", missed.length === 1 ? "Retry the mistake" : `Retry the ${missed.length} mistakes`);
  byId("forget").hidden = !answered;
  byId("search").oninput = () => drawList(name);
  drawList(name);
}

function showTopic(section) {
  section.classList.add("listed");
  section.querySelector("article").before(byId("questions"));
  byId("questions").replaceChildren(...articlesOf(section).map(questionEntry));
}

/* ---- A question ------------------------------------------------------------------------------- */

function keyOf(article) {
  const right = article.querySelector("[data-right]")?.dataset.right;
  return { ...JSON.parse(article.querySelector("form").dataset.key), right };
}

/* What the stepper can compare with the run: one choice, or text whose key is the output. */
function answerGiven() {
  const { kind, accepted, exact, right } = keyOf(current), response = answers.read(current);
  if (kind === "mcq") return response && { choice: response };
  return !right && response && { typed: undoTypography(response, accepted?.[0] ?? ""), accepted, exact };
}

function resetStepper(answer) {
  const details = current.querySelector(".stepper");
  if (details) stepper.reset(details, answer || undefined);
}

/* The topic may give the answer away, so until then there is only the subject. */
function drawQuestion(grade, words) {
  const { parentNode: section, dataset: { subject } } = current, solution = current.querySelector(".solution");
  (grade ? answers.mark : answers.reset)(current);
  answers.tell(byId("verdict"), grade, words);
  resetStepper(grade === "wrong" && answerGiven());
  current.querySelector("h3").replaceChildren(`Question ${numberOf(current)} of ${articles.length} `,
    grade ? element("a", { href: topicAddress(section) }, titleOf(section)) : element("small", {}, subject));
  solution.open = Boolean(grade);
  byId("before").hidden = solution.open;
  byId("after").hidden = !solution.open;
  byId("onward").hidden = solution.offsetHeight < innerHeight / 2;
}

function ask() {
  progress.keepPlace(current.dataset.name);
  drawQuestion();
  current.querySelector("h3").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function review({ grade, response, choices }) {
  const words = { right: "You got this one right.", undecided: undefined };
  answers.write(current, (choices === keyOf(current).choices && response) || "");
  drawQuestion(grade, grade in words ? words[grade] : "You missed this one.");
  byId("next").focus({ preventScroll: true });
}

function showQuestion(article, retrying) {
  const number = numberOf(article), answer = !retrying && answerOf(article);
  current = article;
  current.classList.add("shown");
  current.parentNode.classList.add("shown");
  current.querySelector("form").append(byId("controls"));
  current.append(byId("onward"));
  const isReviewed = byId("back").hash === "#/missed" ? isMissed : isAnswered;
  comesNext = retrying ? () => addressOf(articles.slice(number).find(isMissed), "retry")
    : answer ? () => addressOf(articles.slice(number).find(isReviewed))
    : () => addressOf(firstUnanswered(number));
  answer ? review(answer) : ask();
}

/* The verdict takes the place of the button that was tapped, so a late second tap does nothing.
 * Where that would leave the answer off the screen, it moves up until Next is past the finger. */
function finish(grade) {
  const response = grade === "unknown" ? "" : answers.read(current);
  const { top } = byId("controls").getBoundingClientRect();
  progress.keepAnswer(current.dataset.name, { grade, response, choices: keyOf(current).choices });
  answers.write(current, response);
  drawQuestion(grade);
  scrollBy(0, byId("controls").getBoundingClientRect().top - (top < innerHeight - 220 ? top : Math.max(innerHeight - 420, 0)));
  byId("next").focus({ preventScroll: true });
}

function check() {
  if (current.matches(".answered")) return;
  const key = keyOf(current), grade = graders[key.kind](key, answers.read(current));
  if (grade !== "blank" && grade !== "unreadable") return finish(grade);
  answers.tell(byId("verdict"), grade, key.kind === "msq" ? "Tick your choices, or “None of these”." : undefined);
}

function goOn() {
  const address = comesNext();
  location.hash = address === addressOf(current) ? addressOf(null) : address;
}

/* ---- Moving about ----------------------------------------------------------------------------- */

/* A link may also name a question by its id, as #ID. */
function route() {
  const [, way, number] = location.hash.split("/");
  const section = way === "topic" && sections[number - 1];
  const article = ["question", "retry"].includes(way) ? articles[number - 1]
    : articles.find((one) => `#${encodeURIComponent(one.dataset.name)}` === location.hash);
  if (current) resetStepper();
  current = null;
  for (const part of document.querySelectorAll("main > section, article.shown")) part.classList.remove("shown", "listed");
  byId("home").hidden = Boolean(article || section);
  byId("back").hidden = !byId("home").hidden;
  if (article) showQuestion(article, way === "retry");
  else if (section) showTopic(section);
  else showHome(Object.hasOwn(listed, way) ? way : "topics");
}

function arrive() {
  const wasHome = !byId("home").hidden;
  if (wasHome) byId("back").href = byId("lists").querySelector("[aria-current]")?.hash ?? "#/topics";
  route();
  if (wasHome && !byId("home").hidden) return;
  if (!current) document.querySelector("h1").focus({ preventScroll: true });
  answers.settle();
  scrollTo(0, 0);
}

function forget() {
  if (!confirm("Forget all your answers on this page?")) return;
  progress.forget();
  route();
}

/* After the answer, `t` opens and closes the stepper, and Enter still goes on from there. */
function onKey(event) {
  const { key, target } = event, details = current?.querySelector(".stepper");
  if (!current) return;
  if (!current.matches(".answered")) return answers.onKey(current, event, check);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && target.matches(".view")) goOn();
  if (!details || !["t", "Escape"].includes(key)) return;
  details.open = key === "t" && !details.open;
  if (!details.open) byId("next").focus();
}

/* Only the first question that uses a library has its text. The others copy it when opened. */
function copyLibrary({ target }) {
  const digest = target.dataset?.library;
  if (digest && !target.querySelector("div"))
    target.append(document.querySelector(`[data-library="${digest}"] > div`).cloneNode(true));
}

addEventListener("DOMContentLoaded", () => {
  const actions = { check, reveal: () => finish("unknown"), skip: goOn, next: goOn, onward: goOn, again: ask, forget };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => action());
  articles = articlesOf(document);
  sections = [...document.querySelectorAll("main > section")];
  addEventListener("submit", (event) => event.preventDefault());
  addEventListener("keydown", onKey);
  addEventListener("toggle", copyLibrary, true);
  addEventListener("hashchange", arrive);
  addEventListener("storage", () => current || route());
  route();
});
