// A student's exam, or the learner's mock. The server keeps the clock and the answers, and this
// page only shows them. It follows question.js.
//
// Each change goes first into the outbox, which is copied to the browser's storage, and leaves it
// only when the server says that it is on the disk. A page that is loaded later takes over what
// it finds there. A save names its tab and its place in that tab's sequence, so sending it twice
// does no harm.
"use strict";

const TYPING_PAUSE = 600, RETRY_PAUSE = 2000, WAITING_PAUSE = 3000, HEARTBEAT = 15000;
const PATIENCE = 10000;

const $ = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const mock = "mock" in document.body.dataset;
const standings = all("#legend li").map((entry) => entry.textContent.trim());
const tab = crypto.getRandomValues(new Uint32Array(3)).join("-");
const storagePrefix = `runkey ${document.body.dataset.seat} `;
const outbox = new Map();
const questions = all(".question").map((section, place) => ({
  number: place + 1,
  section,
  box: $("textarea, input[type=text]", section),
  button: all("#palette [data-go]")[place],
  marked: false,
  revision: -1,
}));
let current, status, deadline, sequence = 0, trouble = "", stuck = false, sending, sendTimer;

// A screen reader reads out a live region whenever it is written to.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function add(parent, tag, text) {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

const announce = (text) => ($("#announcer").textContent = text);

// ---- Requests

// Gives the reply with its HTTP status as `code`, which is 0 if none came.
async function request(path, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  let reply = { code: 0 };
  try {
    const response = await fetch(path, { ...post, signal: AbortSignal.timeout?.(PATIENCE) });
    reply = { ...(await response.json()), code: response.status };
  } catch {}
  const remedy = mock ? "Use the one that runkey printed." : "Ask the invigilator for a new one.";
  if (reply.code === 404) trouble = `This link no longer works. ${remedy}`;
  else if (reply.code === 0) trouble = "No connection to the server. Trying again.";
  else if (reply.code >= 500) trouble = "The server cannot save just now. Trying again.";
  else trouble = reply.code === 403 && !reply.status ? reply.error : "";
  if (reply.status) takeState(reply);
  draw();
  return reply;
}

function takeState(state) {
  deadline = Date.now() + state.left;
  setText($("#allowed"), plural(Math.round(state.left / 60000), "minute"));
  if (state.phase === "released" || (state.status === "writing" && !questions.length))
    return location.reload();
  if (state.status !== "writing") state.answers?.forEach(dropIfHeld);
  state.answers?.forEach(takeAnswer);
  if (state.status === status) return;
  const first = !status;
  status = state.status;
  all("dialog[open]").forEach((dialog) => dialog.close());
  for (const part of all("[data-when]")) part.hidden = !part.dataset.when.includes(status);
  if (!first) $("[data-when]:not([hidden]) > h2")?.focus();
  if (status === "writing") sendSoon(0);
  else if (mock) showResult();
}

// An answer that came too late is shown first, so that it is not lost unnoticed.
async function showResult() {
  if (outbox.size) await request("state");
  if (!outbox.size) location.reload();
}

function takeAnswer(held) {
  const question = questions[held.question - 1];
  if (!question || held.revision < question.revision || unsent(question).length) return;
  question.visited ||= held.visited;
  Object.assign(question, { revision: held.revision, problem: held.problem });
  show(question, held);
}

async function keepInTouch() {
  for (;;) {
    const calm = status === "writing" && !trouble;
    if (calm) await pause(Math.max(1000, Math.min(HEARTBEAT, deadline - Date.now())));
    else await pause(status === "submitted" ? HEARTBEAT : WAITING_PAUSE);
    if (calm) takeAnswer(await request("visit", { question: current.number }));
    else await request("state");
  }
}

// ---- The outbox

const unsent = ({ number }) => [...outbox.values()].filter((save) => save.question === number);
const agree = (a, b) => a.answer === b.answer && a.marked === b.marked;
const oldestFirst = (a, b) => a.at - b.at;
const keyOf = (save) => `${storagePrefix}${save.question} ${save.tab}`;

// Storage may be full or forbidden. The outbox then lasts only as long as the page.
let storageWorks = true;
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    storageWorks = false;
  }
}

function enqueue(save) {
  outbox.set(keyOf(save), save);
  withStorage((storage) => storage.setItem(keyOf(save), JSON.stringify(save)));
}

function dequeue(save) {
  const key = keyOf(save);
  if (outbox.get(key) === save) outbox.delete(key);
  withStorage((storage) => {
    if (JSON.parse(storage.getItem(key))?.sequence === save.sequence) storage.removeItem(key);
  });
}

// The last save may have arrived in time, and only its reply been lost.
function dropIfHeld(held) {
  unsent({ number: held.question }).filter((save) => agree(save, held)).forEach(dequeue);
}

function recoverOutbox() {
  withStorage((storage) => {
    const keys = Object.keys(storage).filter((key) => key.startsWith(storagePrefix));
    for (const save of keys.map((key) => JSON.parse(storage.getItem(key))).sort(oldestFirst)) {
      outbox.set(keyOf(save), save);
      const question = questions[save.question - 1];
      if (question) show(Object.assign(question, { revision: save.revision, visited: true }), save);
    }
  });
}

function changed(question, delay = 0) {
  const { number, marked, revision } = question;
  unsent(question).filter((save) => save.refusal).forEach(dequeue);
  question.problem = null;
  const answer = read(question), at = Date.now();
  enqueue({ question: number, answer, marked, revision, tab, sequence: ++sequence, at });
  sendSoon(deadline - Date.now() < 5000 ? 0 : delay);
  draw();
}

function sendSoon(delay) {
  if (delay && sendTimer) return;
  clearTimeout(sendTimer);
  sendTimer = setTimeout(() => {
    sendTimer = null;
    sendAll();
  }, delay);
}

// One save at a time, oldest first. What is typed meanwhile waits for the next turn.
function sendAll() {
  const waiting = () => [...outbox.values()].filter((save) => !save.refusal);
  const send = async () => {
    let well = true;
    for (const save of waiting().sort(oldestFirst))
      if (well && status === "writing" && outbox.get(keyOf(save)) === save)
        well = await sendOne(save);
    stuck = !well;
    if (status === "writing" && waiting().length) sendSoon(stuck ? RETRY_PAUSE : TYPING_PAUSE);
    draw();
  };
  return (sending = sending ? sending.then(send, send) : send());
}

// False if it has to be tried again.
async function sendOne(save) {
  const question = questions[save.question - 1];
  const held = await request("save", save);
  const same = agree(save, held);
  if (held.code === 400 || held.code === 413) {
    save.refusal = held.error;
    return true;
  }
  if (held.code === 409 && !same) return settleConflict(question, held);
  if (held.code !== 200 && !same) return false;
  dequeue(save);
  if (same) rebase(question, held.revision);
  takeAnswer(held);
  if (!outbox.size && document.activeElement !== question.box)
    announce(`Question ${save.question} is saved.`);
  return true;
}

function rebase(question, revision) {
  question.revision = revision;
  for (const save of unsent(question)) enqueue(Object.assign(save, { revision }));
}

// Shows a dialog, and gives the value of the button that closed it.
function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue)));
}

async function settleConflict(question, held) {
  const describe = ({ answer, marked }) =>
    (answer || "(no answer)") + (marked ? "\n(marked for review)" : "");
  $("#conflict h2").textContent = `Question ${question.number} was changed in another window`;
  $("#theirs").textContent = describe(held);
  $("#ours").textContent = describe({ answer: read(question), marked: question.marked });
  const kept = await ask($("#conflict"));
  if (!kept) return false;
  unsent(question).forEach(dequeue);
  question.revision = held.revision;
  if (kept === "ours") changed(question);
  else takeAnswer(held);
  return true;
}

// ---- Answers

const read = ({ section }) => answers.read(section);

function show(question, { answer, marked }) {
  question.marked = marked;
  answers.write(question.section, answer);
}

function edited(question) {
  question.cleared = "";
  changed(question, question.box ? TYPING_PAUSE : 0);
}

function standing(question) {
  const answered = read(question).trim() !== "" && !question.problem;
  return question.marked ? 3 + answered : answered ? 2 : question.visited ? 1 : 0;
}

const numbersIn = (state) =>
  questions.filter((question) => standing(question) === state).map(({ number }) => number);

// ---- Code

async function run(question) {
  const [button, verdict, result] = all(".run, .verdict, .result", question.section);
  if (button.getAttribute("aria-disabled") === "true") return;
  button.setAttribute("aria-disabled", true);
  result.replaceChildren();
  setText(verdict, "Running…");
  let reply = await request("run", { question: question.number, answer: question.box.value });
  while (reply.run === "queued" || reply.run === "running") {
    setText(verdict, reply.ahead ? `Waiting behind ${plural(reply.ahead, "run")}…` : "Running…");
    await pause(500);
    reply = await request("run");
  }
  button.setAttribute("aria-disabled", false);
  if (reply.error || reply.run !== "done" || reply.question !== question.number)
    return setText(verdict, reply.error ?? "The run was interrupted. Try again.");
  setText(verdict, reply.passed ? "The shown tests pass." : "The shown tests do not all pass.");
  result.innerHTML = reply.html;
  if (question === current) result.scrollIntoView({ block: "nearest" });
}

// ---- Drawing

function drawSaving() {
  const count = new Set([...outbox.values()].map((save) => save.question)).size;
  const refused = [...outbox.values()].find((save) => save.refusal);
  const failing = trouble || stuck || refused || status !== "writing";
  const [look, words] = !count ? ["saved", status === "writing" ? "✓ All saved" : ""]
    : failing ? ["fault", `${plural(count, "answer")} not saved`]
    : ["faint", "Saving…"];
  $("#saving").className = look;
  setText($("#saving"), words);

  const advice = status !== "writing" || deadline < Date.now() ? ""
    : storageWorks ? " Carry on: this browser keeps your answers until they are sent."
    : " Carry on, but keep this page open.";
  const refusal = refused ? `Question ${refused.question} is not saved. ${refused.refusal}` : "";
  setText($("#trouble"), trouble ? trouble + advice : refusal);
}

function drawUnsent() {
  const list = $("#unsent div"), saves = status === "writing" ? [] : [...outbox.values()];
  $("#unsent").hidden = !saves.length;
  if (list.childElementCount === 2 * saves.length) return;
  list.replaceChildren();
  for (const save of saves) {
    add(list, "h3", `Question ${save.question}, at ${new Date(save.at).toLocaleTimeString()}`);
    add(list, "pre", save.answer || "(no answer)");
  }
}

function drawPalette() {
  for (const question of questions) {
    const { button, number } = question, state = standing(question);
    button.dataset.state = state;
    const doubt = unsent(question).length ? ", not yet saved" : "";
    button.className = doubt && "unsent";
    button.setAttribute("aria-label", `Question ${number}, ${standings[state]}${doubt}`);
    button.setAttribute("aria-current", question === current);
  }
  all("#legend span").forEach((count, state) => setText(count, `${numbersIn(state).length}`));
}

function draw() {
  drawSaving();
  drawUnsent();
  drawTimer();
  if (!current) return;
  drawPalette();
  setText($(".problem", current.section), current.problem ?? "");
  setText($("#clear"), current.cleared ? "Undo clear" : "Clear");
  setText($("#next"), current === questions.at(-1) ? "Finish" : "Next");
  $("#mark").setAttribute("aria-pressed", current.marked);
  $("#back").setAttribute("aria-disabled", current === questions[0]);
}

let minutesLeft;
function drawTimer() {
  if (status !== "writing") return setText($("#timer"), "");
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const minutes = Math.ceil(seconds / 60);
  const two = (count) => `${Math.floor(count) % 60}`.padStart(2, "0");
  const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : "";
  const clock = `${hours}${two(seconds / 60)}:${two(seconds)}`;
  setText($("#timer"), seconds ? `${clock} left` : "Time is up");
  $("#timer").className = minutes <= 5 ? "late" : "";
  if (minutes < minutesLeft && [15, 5, 1].includes(minutes))
    announce(`${plural(minutes, "minute")} left.`);
  minutesLeft = minutes;
}

// ---- Moving about

function go(question) {
  if (!question) return;
  current = Object.assign(question, { visited: true });
  for (const { section } of questions) section.hidden = section !== question.section;
  history.replaceState(null, "", `#${question.number}`);
  $("h2", question.section).focus({ preventScroll: true });
  scrollTo(0, 0);
  draw();
  request("visit", { question: question.number }).then(takeAnswer);
}

function clear() {
  const answer = current.cleared || "";
  current.cleared = answer ? "" : read(current);
  show(current, { answer, marked: current.marked });
  changed(current);
}

async function submit() {
  if (!trouble) await request("state");
  const rows = $("#summary tbody");
  rows.replaceChildren();
  standings.forEach((name, state) => {
    const numbers = numbersIn(state), row = add(rows, "tr", "");
    add(row, "th", name[0].toUpperCase() + name.slice(1)).scope = "row";
    add(row, "td", numbers.length);
    add(row, "td", numbers.join(", "));
  });
  if (status !== "writing" || (await ask($("#summary"))) !== "submit") return;
  await sendAll();
  if (!outbox.size) await request("submit", {});
  if (status === "writing") ask($("#unsubmitted"));
}

function beginPaper() {
  for (const question of questions) {
    question.section.addEventListener("input", () => edited(question));
    answers.edit(question.section, () => run(question));
    question.button.addEventListener("click", () => go(question));
  }
  const actions = {
    mark: () => changed(Object.assign(current, { marked: !current.marked })),
    clear,
    back: () => go(questions[current.number - 2]),
    next: () => (current === questions.at(-1) ? submit() : go(questions[current.number])),
    submit,
  };
  for (const [id, action] of Object.entries(actions)) $(`#${id}`).onclick = action;
  for (const button of all("dialog button"))
    button.onclick = () => button.closest("dialog").close(button.value);
  setInterval(drawTimer, 250);
}

async function begin() {
  recoverOutbox();
  while (!(await request("state")).status) await pause(RETRY_PAUSE);
  go(questions[(location.hash.slice(1) || document.body.dataset.first) - 1] ?? questions[0]);
  const catchUp = () => document.hidden || request("state");
  addEventListener("focus", catchUp);
  addEventListener("online", () => sendSoon(0));
  document.addEventListener("visibilitychange", () => (sendSoon(0), catchUp()));
  addEventListener("beforeunload", (event) => {
    if (outbox.size && status === "writing") event.preventDefault();
  });
  keepInTouch();
}

if (questions.length) beginPaper();
$("#start").addEventListener("click", () => request("start", {}));
begin();
