/* The stepper in a page. Each <details class="stepper"> holds a deflated trace, which is read only
 * when it is opened. html.c joins this folder's scripts into one scope. */

const MOST_OUTPUT = 4000;

/* ---- What is said of a step ----------------------------------------------------------------- */

function eventWords(run) {
  const { event, line } = run.step,
    frame = run.parts("frames").at(-1);
  const result = frame && run.parts(frame.id).find((node) => node.returned);
  if (frame && event === "call") return `${frame.function} is called.`;
  if (frame && event === "return")
    return `${join(" ", frame.function, "returns", result && valueWords(result).replace("→", "a pointer to"))}.`;
  return `Line ${line} is next.`;
}

function changeWords(run) {
  const words = [...(run.at ? run.step.changed : [])]
    .slice(0, 200)
    .map((id) => {
      const node = run.nodes.get(id),
        old = run.step.before.get(id);
      if (node.in === "heap")
        return node.freed
          ? `${node.name} is freed`
          : node.leaked
            ? `${node.name} is leaked`
            : !old && `${node.name} is new`;
      if (node.members || node.function || node.returned || node.value === null) return null;
      if (!old && run.path(id).at(-1).in === "heap") return null;
      const was =
        old &&
        !old.points_to &&
        old.value &&
        old.value !== node.value &&
        `(was ${printable(old.value)})`;
      return join(" ", run.name(id), !node.points_to && "=", valueWords(node), was);
    })
    .filter(Boolean);
  return words.slice(0, 3).join("; ") + (words.length > 3 ? "; …" : "");
}

/* Scrolls a pane, and never the page, just enough to show an element. */
function reveal(pane, element, margin) {
  if (!element) return;
  const outer = pane.getBoundingClientRect(),
    inner = element.getBoundingClientRect();
  const shift = (low, high) =>
    Math.min(inner[low] - outer[low] - margin, Math.max(inner[high] - outer[high] + margin, 0));
  pane.scrollTop += shift("top", "bottom");
  pane.scrollLeft += shift("left", "right");
}

/* ---- The controls --------------------------------------------------------------------------- */

const buttons = [
  ["Back", "step", -1, "Back one step (←)"],
  ["Step", "step", 1, "Forward one step (→)"],
  ["Over", "over", 1, "Over a call (n)"],
  ["Out", "out", 1, "Out of this call (o)"],
  ["Output", "output", 1, "To the next output (p)"],
];
/* The keys are those of the stepper in the terminal. */
const keys = {
  ArrowLeft: ["step", -1],
  ArrowRight: ["step", 1],
  Home: ["end", -1],
  End: ["end", 1],
  n: ["over", 1],
  N: ["over", -1],
  o: ["out", 1],
  O: ["out", -1],
  p: ["output", 1],
  P: ["output", -1],
  ".": ["again", 1],
  ",": ["again", -1],
  d: ["departure", 1],
};
const refusals = {
  again: "Tap a line or a variable first.",
  output: "There is no more output in that direction.",
  line: "That line runs at no other step.",
  change: "It changes at no other step.",
};

class View {
  unfolded = new Set();

  constructor(trace) {
    const run = (this.run = new Run(trace));
    this.slider = make("input", {
      type: "range",
      min: 1,
      max: run.steps.length,
      "aria-label": "Step",
    });
    this.place = div("place");
    this.status = make("div", { class: "status", role: "status" });
    this.code = make("div", { class: "listing", role: "group", "aria-label": "Code" });
    this.code.innerHTML = run.listing; /* runkey has escaped the code */
    this.svg = make("svg", { "aria-hidden": true });
    this.memory = make("div", { class: "memory", role: "group", "aria-label": "Memory" });
    this.output = make("pre", { class: "printed", role: "group", "aria-label": "Output so far" });
    this.buttons = buttons.map(([text, move, way, label]) =>
      make(
        "button",
        {
          type: "button",
          title: label,
          "aria-label": `${text}: ${label}`,
          "data-move": move,
          "data-way": way,
        },
        text,
      ),
    );
    this.mistake = make(
      "button",
      {
        type: "button",
        title: "Go to where the run differs from your answer (d)",
        "data-move": "departure",
      },
      "Your answer",
    );
    this.element = make(
      "div",
      {
        class: "view",
        dir: "ltr",
        tabindex: -1,
        role: "group",
        "aria-label": "The run, step by step",
      },
      div(
        "bar",
        div("moves", ...this.buttons),
        div("track", this.slider, this.place, this.mistake),
      ),
      this.status,
      div(
        "panes",
        div("side", this.code, div("output", div("title", "Output"), this.output)),
        this.memory,
      ),
      make(
        "p",
        { class: "help" },
        join(
          " ",
          run.note,
          run.cut && `Only the first ${count(run.steps.length, "step")} are shown: ${run.cut}.`,
          "Tap a line to go to it, or a variable to go to its next change.",
        ),
        span(
          "keys",
          " Keys: ← → Home End, n over, o out, p output (Shift goes back), and . or , to repeat the last tap forwards or backwards.",
        ),
      ),
    );
    this.markLines();
    this.listen();
  }

  markLines() {
    this.lines = [null, ...this.code.querySelectorAll(".line")];
    for (const number of new Set(this.run.steps.map((step) => step.line))) {
      const line = this.lines[number];
      if (!line) continue;
      Object.assign(line, { tabIndex: 0 }).dataset.line = number;
      line.style.setProperty(
        "--hang",
        `${/^\s*/.exec(line.textContent.replaceAll("\t", "    "))[0].length + 2}ch`,
      );
      line.setAttribute("role", "button");
      line.setAttribute("aria-label", `Line ${number}: ${line.textContent.trim()}`);
    }
  }

  listen() {
    this.slider.addEventListener("input", () => this.show(this.slider.value - 1));
    this.element.addEventListener("click", (event) => this.tap(event));
    this.element.addEventListener("keydown", (event) => this.press(event));
    addEventListener("resize", () => this.element.offsetWidth && this.showMemory());
  }

  tap(event) {
    const data =
      event.target.closest("[data-move], [data-line], [data-watch], [data-unfold]")?.dataset ?? {};
    const way = event.shiftKey ? -1 : 1,
      watched = this.run.nodes.get(data.watch);
    if (data.move) this.move(data.move, way * data.way);
    if (data.line) this.sought = ["line", Number(data.line)];
    if (watched) this.sought = ["change", new Set(this.run.within(watched).map((node) => node.id))];
    if (data.line || watched) this.move("again", way);
    if (data.unfold) this.show(this.run.at, this.unfolded.add(data.unfold) && "");
  }

  /* Keys count only while the focus is here, and the page does not see those that are used. */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(keys, event.key)) this.move(...keys[event.key]);
    else if (["Enter", " "].includes(event.key) && event.target.matches("[role=button]"))
      this.tap(event);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  move(move, way) {
    const [name, subject] = (move === "again" && this.sought) || [move, this.departure];
    const to = moves[name](this.run, way, subject);
    this.show(to ?? this.run.at, to === undefined && refusals[name]);
  }

  /* An answer is {choice: "B"} or {typed, accepted, exact}. Without one, the run starts at its first step. */
  start(answer) {
    const { run } = this;
    const recorded = run.departure ?? run.departures?.[answer?.choice];
    const departure = answer?.typed ? departureOf(run, answer) : recorded;
    this.departure = departure?.step < run.steps.length ? departure : null;
    this.mistake.hidden = !this.departure;
    this.show(this.departure?.step ?? 0);
  }

  show(at, remark) {
    this.run.go(at);
    const { length } = this.run.steps;
    this.slider.value = at + 1;
    this.slider.setAttribute("aria-valuetext", `Step ${at + 1} of ${length}`);
    this.place.textContent = `${at + 1} / ${length}`;
    for (const button of this.buttons)
      button.setAttribute("aria-disabled", at === endOf(this.run, button.dataset.way));
    this.showStatus(remark, at === length - 1);
    this.showLine(at === length - 1);
    this.showOutput(at === length - 1);
    this.showMemory();
  }

  showStatus(remark, last) {
    const { run } = this,
      fault = last && run.fault;
    const ending =
      last && !fault && (run.cut ? `The trace is cut here: ${run.cut}.` : "This is the last step.");
    this.status.replaceChildren(
      ...[
        fault
          ? span("fault", `At line ${run.step.line}, ${printable(fault)}.`)
          : make("b", {}, eventWords(run)),
        span("departure", this.departure?.step === run.at && this.departure.words),
        span("remark", join(" ", remark, run.step.note && `(${run.step.note})`, ending)),
        span("changes", this.departure?.step !== run.at && changeWords(run)),
      ]
        .filter(Boolean)
        .flatMap((part) => [part, " "]),
    );
  }

  showLine(last) {
    const { run } = this,
      line = this.lines[run.step.line];
    for (const old of this.code.querySelectorAll(".line[data-mark]")) {
      delete old.dataset.mark;
      old.removeAttribute("aria-current");
    }
    this.lines[run.steps[run.at - 1]?.line]?.setAttribute("data-mark", "previous");
    line?.setAttribute("data-mark", last && run.fault ? "fault" : run.step.event);
    line?.setAttribute("aria-current", "step");
    reveal(this.code, line, 40);
  }

  /* What the last line prints has no step after it. */
  showOutput(last) {
    const { run } = this,
      end = last && !run.cut && !run.fault ? run.output.length : run.step.printed;
    const start = Math.max(end - MOST_OUTPUT, 0),
      fresh = Math.max(run.steps[run.at - 1]?.printed ?? 0, start);
    this.output.replaceChildren(
      (start ? "…" : "") + printable(run.output.slice(start, fresh)),
      end > fresh ? make("mark", {}, printable(run.output.slice(fresh, end))) : "",
    );
    this.output.scrollTop = this.output.scrollHeight;
  }

  /* The pane only grows, so that what lies below it does not jump at each step. */
  showMemory() {
    const focused = this.memory.contains(document.activeElement) && document.activeElement;
    const { scrollTop, scrollLeft, offsetHeight } = this.memory;
    const picture = new Picture(this.run, this.unfolded);
    this.memory.style.minHeight = `${offsetHeight}px`;
    picture.element.append(this.svg);
    this.memory.replaceChildren(picture.element);
    picture.drawArrows(this.svg);
    Object.assign(this.memory, { scrollTop, scrollLeft });
    reveal(this.memory, this.memory.querySelector(".innermost"), 12);
    reveal(
      this.memory,
      this.memory.querySelector(".innermost .value.changed") ??
        this.memory.querySelector(".value.changed, .block.changed"),
      28,
    );
    const again = focused && picture.boxes.get(focused.dataset.watch);
    if (focused) (again?.matches(".value") ? again : this.element).focus({ preventScroll: true });
  }
}

/* ---- Opening -------------------------------------------------------------------------------- */

async function unpack(packed) {
  const stream = new DecompressionStream("deflate"),
    writer = stream.writable.getWriter();
  writer.write(Uint8Array.from(atob(packed), (c) => c.charCodeAt(0)));
  writer.close();
  const reader = stream.readable.getReader(),
    decoder = new TextDecoder();
  let text = "";
  for (let part; !(part = await reader.read()).done;)
    text += decoder.decode(part.value, { stream: true });
  return JSON.parse(text);
}

const views = new WeakMap(),
  answers = new WeakMap();

async function open(details) {
  if (!window.DecompressionStream)
    return details.replaceWith(
      make("p", { class: "no-trace" }, "The stepper needs a newer browser."),
    );
  if (!views.has(details))
    views.set(
      details,
      unpack(details.dataset.trace).then((trace) => new View(trace)),
    );
  const view = await views.get(details);
  details.append(view.element);
  view.start(answers.get(details));
  view.element.focus({ preventScroll: true });
  if (!details.matches(".alone")) details.scrollIntoView({ block: "start" });
}

document.documentElement.classList.add("steps");
addEventListener("toggle", ({ target }) => target.matches(".stepper[open]") && open(target), true);

globalThis.stepper = {
  /* Closes a stepper. It will next open where the run differs from this wrong answer. */
  reset(details, answer) {
    details.open = false;
    answers.set(details, answer);
  },
};
