// The controls that question.c writes, and the verdict. `root` is any element that holds one
// question. A response is the text that runkey grades: "B", "A;C", "none", or what was typed.
"use strict";
document.documentElement.classList.add("live");

const answers = (() => {
  const DOUBLE_TAP_MILLISECONDS = 500, DOUBLE_TAP_PIXELS = 48;
  const verdicts = {
    right: "Right.",
    wrong: "Not right.",
    unknown: "Here is the answer.",
    undecided: "Compare yours with the answer below.",
    blank: "Give an answer first.",
    unreadable: "Type a number, as 12 or -0.5.",
  };
  const marks = { right: "✓ Your choice, and right", wrong: "✗ Your choice, and wrong",
    missed: "Missed: this one is right", answer: "This one is right" };

  const choicesOf = (root) => [...root.querySelectorAll(".choice input")];
  const boxOf = (root) => root.querySelector("textarea, input[type=text]");
  const starterOf = (box) => box.dataset.starter ?? "";

  // ---- Responses

  // An editor that still holds its starter is blank.
  function read(root) {
    const box = boxOf(root);
    if (box) return box.value === starterOf(box) ? "" : box.value;
    return choicesOf(root).filter((one) => one.checked).map((one) => one.value).join(";");
  }

  // What already reads as that response is left alone, and keeps its cursor.
  function write(root, response) {
    const box = boxOf(root);
    for (const choice of choicesOf(root)) choice.checked = response.split(";").includes(choice.value);
    if (!box || box.value === (response || starterOf(box))) return;
    box.value = response || starterOf(box);
    fit(box);
  }

  addEventListener("input", ({ target }) => {
    fit(target);
    if (target.matches(".choice :checked"))
      for (const other of choicesOf(target.closest("fieldset")))
        if (other !== target && [other.value, target.value].includes("none")) other.checked = false;
  }, true);

  // A letter picks a choice, 0 picks none, and any character starts to type. Enter calls `check`,
  // with Ctrl where it would add a line.
  function onKey(root, event, check) {
    const commanded = event.ctrlKey || event.metaKey || event.altKey;
    if (event.defaultPrevented || event.isComposing) return;
    if (event.key === "Enter" && (commanded || !event.target.matches("textarea, button, a, summary"))) {
      event.preventDefault();
      check();
    } else if (/^\S$/u.test(event.key) && !commanded && !event.target.matches("textarea, [type=text]")) {
      const value = event.key === "0" ? "none" : event.key.toUpperCase();
      const choice = choicesOf(root).find((one) => one.value === value);
      (boxOf(root) ?? choice)?.focus();
      choice?.click();
    }
  }

  // ---- Code

  // The editor grows with its text, so that its line numbers need not scroll.
  function fit(box) {
    const numbers = box.closest(".editor")?.querySelector(".numbers");
    if (!numbers) return;
    const lines = box.value.split("\n");
    box.rows = Math.max(8, lines.length + 1);
    numbers.textContent = lines.map((_, index) => index + 1).join("\n");
  }

  // Starts the editor, if there is one. Its button and Ctrl+Enter call `run`. Tab indents only
  // after typing or a click here, and Escape gives it back, so the keyboard is never trapped.
  function edit(root, run) {
    const box = root.querySelector(".editor textarea");
    if (!box) return;
    const indent = box.dataset.language === "go" ? "\t" : "    ";
    const insert = (text) => document.execCommand("insertText", false, text); // this can be undone
    let indents = false;
    for (const name of ["input", "click"]) box.addEventListener(name, () => (indents = true));
    box.addEventListener("blur", () => (indents = false));
    box.addEventListener("keydown", (event) => {
      const { value, selectionStart, selectionEnd } = box;
      const line = value.slice(0, selectionStart).split("\n").at(-1);
      if (event.key === "Escape") indents = false;
      if (event.isComposing || event.shiftKey || event.altKey) return;
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
      else if (event.key === "Enter") insert("\n" + line.match(/^[ \t]*/)[0]);
      else if (event.key === "Tab" && indents && selectionStart === selectionEnd) insert(indent);
      else return;
      event.preventDefault();
    });
    root.querySelector(".run").addEventListener("click", run);
    box.value ||= starterOf(box);
    fit(box);
  }

  // ---- Double taps

  // A tap that changes the page puts something else under the finger. A second tap in the same
  // place was not meant for that, and neither was an Enter that is still held down.
  let changedAt = -Infinity, lastTap;
  const isSettling = () => performance.now() - changedAt < DOUBLE_TAP_MILLISECONDS;
  const settle = () => (changedAt = performance.now());

  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("click", (event) => {
    if (!event.detail) return; // a key made it
    const near = lastTap && Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < DOUBLE_TAP_PIXELS;
    if (near && isSettling() && lastTap.timeStamp <= changedAt) drop(event);
    else lastTap = event;
  }, true);

  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat && !event.target.matches("textarea")) drop(event);
  }, true);

  // ---- The verdict

  function lock(root, locked = true) {
    for (const choice of choicesOf(root)) choice.disabled = locked;
    if (boxOf(root)) boxOf(root).readOnly = locked;
    settle();
  }

  function unmark(root) {
    for (const added of root.querySelectorAll("fieldset :is(.mark, .why)")) added.remove();
    for (const choice of choicesOf(root)) choice.parentNode.className = "choice";
  }

  function markChoice(choice, state, why) {
    const label = choice.parentNode, words = document.createElement("span");
    if (state) {
      label.classList.add(state);
      label.append(Object.assign(words, { className: "mark", textContent: marks[state] }));
    }
    if (why) label.append(why.cloneNode(true));
  }

  // Locks the controls, and marks the choices by what web_add_key() wrote inside `root`.
  function mark(root) {
    const key = root.querySelector(".key[data-right]");
    const unpicked = read(root) ? "missed" : "answer";
    unmark(root);
    for (const choice of key ? choicesOf(root) : []) {
      const right = key.dataset.right.split(";").includes(choice.value);
      const state = choice.checked ? (right ? "right" : "wrong") : right && unpicked;
      markChoice(choice, state, key.querySelector(`[data-letter="${choice.value}"]`));
    }
    root.classList.add("answered");
    lock(root);
  }

  // Makes a question that has just been shown ready for an answer.
  function reset(root) {
    unmark(root);
    write(root, "");
    root.classList.remove("answered");
    lock(root, false);
    for (const code of root.querySelectorAll("pre")) // so that keys can scroll it
      if (code.scrollWidth > code.clientWidth) code.tabIndex = 0;
  }

  // Words a grade in an element of class `verdict`. No grade empties it.
  function tell(verdict, grade, words = verdicts[grade] ?? "") {
    verdict.textContent = words;
    verdict.dataset.grade = grade ?? "";
  }

  return { read, write, onKey, edit, lock, mark, reset, tell, settle, isSettling };
})();
