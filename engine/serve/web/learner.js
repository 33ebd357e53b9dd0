// The learner's pages. The server holds each quiz and draws it. This sends taps and text one
// request at a time, and keeps what is typed until the server has it.
"use strict";
(() => {
  const SAVE_MILLISECONDS = 600, RETRY_MILLISECONDS = 5000, SLOW_MILLISECONDS = 400;
  const $ = (selector) => document.querySelector(selector);
  const turn = () => $("article").dataset.turn;
  const stage = () => $("article").dataset.stage;
  const waits = { answer: "Checking…", try: "Running the shown tests…", "what-if": "Running your edit…" };

  function say(words, isFault = false) {
    Object.assign($("#status"), { textContent: words, className: isFault ? "fault" : "" });
  }

  // Gives the reply, or says why there is none.
  async function post(address, body, wait) {
    const slow = wait && setTimeout(say, SLOW_MILLISECONDS, wait);
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch(address, { method: "POST", headers, body: JSON.stringify(body) })
      .then((response) => response.json())
      .catch(() => ({ error: "runkey cannot be reached. Is it still running? What you typed is kept." }));
    clearTimeout(slow);
    say(reply.error ?? "", true);
    return reply.error ? null : reply;
  }

  // ---- What is typed

  // A field is an element whose `data-text` is what the server has. Anything newer is stored under
  // its `data-key`. A browser may refuse to store it, and then only a reload loses it.
  const storeName = (field) => `runkey ${field.dataset.key}${field.id}`;
  const textOf = (field) => field.querySelector("textarea")?.value ?? answers.read(field);
  const isUnsent = (field) => field && textOf(field).trimEnd() !== field.dataset.text.trimEnd();
  const draftField = () => (stage() === "asking" && $("#question .editor") ? $("#question") : null);

  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function acknowledge(field, text) {
    field.dataset.text = text;
    if (!isUnsent(field)) stored((store) => store.removeItem(storeName(field)));
  }

  function fill(field) {
    answers.write(field, stored((store) => store.getItem(storeName(field))) ?? field.dataset.text);
  }

  // ---- Requests

  let queue = Promise.resolve(), busy = false, saveTimer;
  const inTurn = (task) => (queue = queue.then(task, task));

  async function send(body, wait) {
    const field = draftField(), runs = ["try", "answer"].includes(body.action);
    if (field && (runs || isUnsent(field)))
      Object.assign(body, { draft: textOf(field), base: field.dataset.text });
    const reply = await post(location.href, body, wait);
    if (reply) show(reply.html, !("draft" in body || "text" in body));
    if (reply && "draft" in body && reply.turn === body.turn) acknowledge(field, body.draft);
    return reply;
  }

  async function save() {
    const note = $("#note"), text = note && textOf(note), at = turn();
    if (!isUnsent(note) && !isUnsent(draftField())) return;
    const reply = await send(note ? { turn: at, action: "note", text } : { turn: at });
    if (!reply) saveSoon(RETRY_MILLISECONDS);
    else if (note && reply.turn === at) acknowledge(note, text);
  }

  function saveSoon(milliseconds) {
    clearTimeout(saveTimer);
    saveTimer = setTimeout(inTurn, milliseconds, save);
  }

  function act(action, more) {
    if (busy) return;
    const body = { turn: turn(), action, ...more };
    busy = true;
    inTurn(async () => {
      if ($("#note")) await save();
      const reply = await send(body, waits[action] ?? "One moment…");
      const news = $("#notice:not(:empty)") ?? $({ hint: "#hint", try: "#tests", "what-if": "#tests" }[action]);
      if (reply) news?.scrollIntoView({ block: "nearest" });
    }).finally(() => (busy = false));
  }

  const check = () => act("answer", draftField() ? {} : { text: answers.read($("#question")) });

  // ---- Drawing

  // A draft that was changed elsewhere is taken up, unless this page has changes of its own.
  function show(html, takesText) {
    const next = Object.assign(document.createElement("template"), { innerHTML: html }).content;
    const { dataset } = next.firstElementChild;
    if (dataset.turn !== turn() || dataset.stage !== stage()) {
      for (const field of [$("#what-if"), !draftField() && $("#question")])
        if (field) stored((store) => store.removeItem(storeName(field)));
      $("main").replaceChildren(next);
      return start();
    }
    const focused = document.activeElement.dataset.action;
    for (const part of next.querySelectorAll("[data-live]")) {
      const old = document.getElementById(part.id);
      if (!old.isEqualNode(part)) old.replaceWith(part);
    }
    if (focused) $(`[data-action="${focused}"]`)?.focus({ preventScroll: true });
    for (const field of [draftField(), $("#note")])
      if (takesText && field && !isUnsent(field)) {
        field.dataset.text = next.getElementById(field.id).dataset.text;
        if (isUnsent(field)) answers.write(field, field.dataset.text);
      }
    if (stage() === "waiting") inTurn(() => send({}));
  }

  function start() {
    const question = $("#question"), edit = $("#what-if");
    if (question) answers.reset(question);
    document.querySelectorAll("[data-text]").forEach(fill);
    if (question) answers.edit(question, () => act("try"));
    if (question && stage() === "answered") answers.mark(question);
    if (edit) {
      edit.querySelector("textarea").dataset.language = edit.dataset.language;
      answers.edit(edit, () => act("what-if", { text: textOf(edit) }));
    }
    answers.settle();
    scrollTo(0, 0);
    ($("#outcome") ?? $("h1"))?.focus({ preventScroll: true });
    if (!location.pathname.endsWith("review")) $("#outcome")?.scrollIntoView({ block: "center" });
    if (stage() === "waiting") inTurn(() => send({}));
    saveSoon(0);
  }

  function step(which) {
    const query = new URLSearchParams(location.search);
    query.set("turn", turn());
    query.set("edit", which);
    say("Recording the run…");
    inTurn(save).then(() => location.assign(`stepper?${query}`));
  }

  // ---- Events

  addEventListener("click", async ({ target }) => {
    const button = target.closest("button"), { action, scope, step: which } = button?.dataset ?? {};
    if (scope && (await post("scope", { name: scope }))) location.reload();
    else if (which !== undefined) step(which);
    else if (action === "answer") check();
    else if (action) act(action, { on: button.getAttribute("aria-pressed") === "false" });
  });

  // A page that the browser had put away may be out of date.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (!$("article[data-turn]")) return;

  addEventListener("input", ({ target }) => {
    const field = target.closest("[data-key]");
    if (field) stored((store) => store.setItem(storeName(field), textOf(field)));
    saveSoon(SAVE_MILLISECONDS);
  });

  addEventListener("keydown", (event) => {
    if (stage() === "asking" && !draftField()) answers.onKey($("#question"), event, check);
    else if (event.key === "Enter" && event.target.matches("#outcome")) $("#moves .main")?.click();
  });

  document.addEventListener("visibilitychange", () =>
    inTurn(document.hidden ? save : () => save().then(() => send({}))));

  start();
})();
