/* The stepper in a page. Each <details class="stepper"> holds a deflated trace, which is read only
 * when it is opened. The steps are in the written form of runner/trace/recording.h. */
const stepper = (() => {
  "use strict";
  const MOST_FRAMES = 8, MOST_MEMBERS = 48, MOST_BLOCKS = 60, MOST_OUTPUT = 4000;
  const SMALLEST_SCALE = 0.7;

  function make(tag, attributes, ...children) {
    const made = ["svg", "path"].includes(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes))
      if (value != null) made.setAttribute(name, value);
    made.append(...children.filter((child) => child || child === ""));
    return made;
  }

  const div = (name, ...children) => make("div", { class: name }, ...children);
  const span = (name, text) => text && make("span", { class: name }, text);
  const join = (separator, ...texts) => texts.filter(Boolean).join(separator);
  const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
  const printable = (text) => text.replace(/[\0-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g,
    (c) => `\\${c < "\x80" ? "x" : "u"}${c.charCodeAt(0).toString(16).padStart(2, "0")}`);

  /* ---- The state at a step -------------------------------------------------------------------- */

  /* There is one state, which moves by applying or undoing each step's changes. */
  class Run {
    nodes = new Map();
    owned = new Map();
    at = -1;

    constructor(trace) {
      Object.assign(this, trace);
      for (const step of this.steps) {
        this.record(step);
        this.go(this.at + 1);
        step.depth = this.owned.get("frames")?.size ?? 0;
      }
    }

    /* A caller's moving on to another line is no change. */
    record(step) {
      const content = (node) => JSON.stringify({ ...node, line: 0, at: 0 });
      step.after = new Map((step.drop ?? []).map((id) => [id, null]));
      for (const [id, node] of Object.entries(step.set ?? {})) step.after.set(id, { ...node, id });
      step.before = new Map([...step.after.keys()].map((id) => [id, this.nodes.get(id)]));
      step.changed = new Set(Object.keys(step.set ?? {}).filter((id) =>
        !step.before.get(id) || content(step.before.get(id)) !== content(step.after.get(id))));
    }

    put(node, id) {
      this.owned.get(this.nodes.get(id)?.in)?.delete(id);
      if (!node) return this.nodes.delete(id);
      if (!this.owned.has(node.in)) this.owned.set(node.in, new Set());
      this.owned.get(node.in).add(id);
      this.nodes.set(id, node);
    }

    go(to) {
      while (this.at < to) this.steps[++this.at].after.forEach(this.put, this);
      while (this.at > to) this.steps[this.at--].before.forEach(this.put, this);
    }

    get step() { return this.steps[this.at]; }

    parts(id) {
      return [...this.owned.get(id) ?? []].map((one) => this.nodes.get(one)).sort((a, b) => a.at - b.at);
    }

    /* A node, its owner, and so on out to its frame, static or block. */
    path(id) {
      const path = [];
      for (let node; (node = this.nodes.get(id)) && !path.includes(node); id = node.in) path.push(node);
      return path;
    }

    within(node) { return [node, ...this.parts(node.id).flatMap((part) => this.within(part))]; }

    name(id) {
      const path = this.path(id).filter((node) => node.in !== "frames").reverse();
      return path.map(({ name }, i) => (i === 0 || name.startsWith("[") ? name : `.${name}`)).join("");
    }

    /* The nearest step that passes, or undefined. With `round`, it goes on past the end. */
    find(way, passes, round) {
      const { length } = this.steps;
      for (let n = 1; n < length; n++) {
        const i = round ? (this.at + way * n + length) % length : this.at + way * n;
        if (!this.steps[i]) break;
        if (passes(this.steps[i], i)) return i;
      }
    }
  }

  const endOf = (run, way) => (way > 0 ? run.steps.length - 1 : 0);
  const moves = {
    step: (run, way) => run.find(way, () => true),
    end: endOf,
    again: () => undefined,
    departure: (run, way, departure) => departure?.step,
    over: (run, way) => run.find(way, (step) => step.depth <= run.step.depth) ?? endOf(run, way),
    out: (run, way) => run.find(way, (step) => step.depth < run.step.depth) ?? endOf(run, way),
    output: (run, way) => run.find(way, (step, i) => step.printed > (run.steps[i - 1]?.printed ?? 0)),
    line: (run, way, line) => run.find(way, (step) => step.line === line, true),
    change: (run, way, ids) => run.find(way, (step) => [...step.changed].some((id) => ids.has(id)), true),
  };

  /* The first step whose output has what a typed answer lacks, if the key is the output at all. */
  function departureOf(run, { typed, accepted, exact }) {
    const split = (text) => [...text.replace(/\n+$/, "").matchAll(exact ? /^.*$/gm : /\S+/g)];
    const printed = split(run.output), given = split(typed), whole = printed.join("");
    const isOutput = (key) => (run.cut ? key.startsWith(whole) : key === whole);
    if (!accepted?.some((key) => isOutput(split(key).join("")))) return null;
    const quote = (piece) => (piece ? `"${printable(piece[0].slice(0, 48))}"` : "nothing more");
    const i = printed.findIndex(([piece], n) => piece !== given[n]?.[0]), last = endOf(run, 1);
    if (i < 0)
      return run.cut ? null : { step: last, words: `The output ends here, and your answer goes on with ${quote(given[printed.length])}.` };
    let same = 0;
    while (same < printed[i][0].length - 1 && printed[i][0][same] === given[i]?.[0][same]) same++;
    const step = run.steps.findIndex((one) => one.printed > printed[i].index + same);
    return { step: step < 0 ? last : step, words: `The output now has ${quote(printed[i])}, where your answer has ${quote(given[i])}.` };
  }

  /* ---- The picture of memory ------------------------------------------------------------------ */

  const isElement = (node) => node.name.startsWith("[") || node.name === "...";
  const frameName = (frame) => (frame.note?.startsWith(`${frame.function}#`) ? frame.note : frame.function);
  const isNull = (node) => node.points_to === null || node.value === "None";
  const valueWords = (node) => printable(node.points_to
    ? join(", ", `→ ${node.points_to}`, node.dangling && "dangling")
    : node.value === null ? "unset" : node.value ?? "");

  /* Draws one step. What is folded away has no box, and a pointer to it has only its words. */
  class Picture {
    boxes = new Map();
    arrows = [];

    constructor(run, unfolded) {
      Object.assign(this, { run, unfolded, changed: run.at ? run.step.changed : new Set() });
      const frames = run.parts("frames");
      const near = [...frames.slice(-1), ...run.parts("statics")].flatMap((node) => run.within(node));
      const aims = near.flatMap((node) => [node.target, node.access_link]).filter(Boolean);
      const wanted = [...aims.slice(0, MOST_FRAMES), ...[...this.changed].slice(0, MOST_FRAMES)];
      this.kept = new Set(wanted.flatMap((id) => run.path(id)));
      const statics = run.parts("statics"), blocks = run.parts("heap");
      this.element = div("areas",
        div("stack",
          statics.length && this.area(run.language === "python" ? "Globals" : "Statics", div("frame", this.rows("statics"))),
          frames.length && this.area("Stack", ...this.fold("frames", frames, MOST_FRAMES, "call",
            (frame) => this.frame(frame, frame === frames.at(-1))))),
        blocks.length && div("heap", this.area("Heap", ...this.heap(blocks, frames, statics))));
    }

    area(name, ...children) {
      return make("div", { class: "area", role: "group", "aria-label": name }, div("title", name), ...children);
    }

    /* Of a long list, this keeps both ends, what changed and what is pointed at. */
    fold(id, nodes, most, noun, draw) {
      if (nodes.length <= most || this.unfolded.has(id)) return nodes.map(draw);
      const shown = [];
      let hidden = 0;
      nodes.forEach((node, i) => {
        if (i >= most / 4 && i < nodes.length - most / 2 + 1 && !this.kept.has(node)) return hidden++;
        if (hidden)
          shown.push(make("button", { type: "button", class: "gap", "data-unfold": id }, `… ${count(hidden, `more ${noun}`)}`));
        shown.push(draw(node));
        hidden = 0;
      });
      return shown;
    }

    box(node, classes, ...children) {
      const box = div(join(" ", classes, this.changed.has(node.id) && "changed"), ...children);
      this.boxes.set(node.id, box);
      return box;
    }

    dot(target, kind, source) {
      const dot = div("dot");
      this.arrows.push({ dot, target, kind, source });
      return dot;
    }

    frame(frame, innermost) {
      const waits = !innermost && frame.line && `at line ${frame.line}`;
      const links = ["control", "access"].map((kind) => {
        const target = this.run.nodes.get(frame[`${kind}_link`]);
        return target && div(`link ${kind}`, this.dot(target.id, kind, frame), `${kind} link: ${frameName(target)}`);
      });
      return this.box(frame, join(" ", "frame", innermost && "innermost"),
        div("head", make("b", {}, frameName(frame)), span("aside", join(", ", frame.note !== frameName(frame) && frame.note, waits))),
        ...links, this.rows(frame.id));
    }

    rows(id, nodes = this.run.parts(id)) {
      return div("rows", ...this.fold(id, nodes, MOST_MEMBERS, "value", (node) => div(join(" ", "row", node.returned && "returned"),
        make("div", { class: "name", "data-watch": node.id }, printable(node.name), !isElement(node) && !node.value?.startsWith(node.type) && node.value !== "None" && span("type", node.type)),
        this.variable(node))));
    }

    /* Arrays and small structures lie across, with each name above its value. */
    members(owner, upright) {
      const nodes = this.run.parts(owner.id);
      const small = nodes.length <= 4 && nodes.map((node) => node.name + (node.value ?? "")).join("").length < 28 && !nodes.some((node) => node.name.includes(" "));
      if (upright || nodes.some((node) => node.members || node.note) || !(small || nodes.every(isElement)))
        return this.rows(owner.id, nodes);
      /* With a slice's pointer last, its arrow crosses nothing. */
      if (nodes.map((node) => node.name).join() === "array,len,cap") nodes.push(nodes.shift());
      const lone = nodes.length === 1 && owner.in === "heap" && isElement(nodes[0]);
      return div("cells", ...this.fold(owner.id, nodes, MOST_MEMBERS, "value", (node) => div("cell",
        !lone && span("name", printable(node.name).replace(/^\[(.*)\]$/, "$1")), this.variable(node))));
    }

    variable(node) {
      const note = span("aside", node.note && printable(node.note));
      if (!node.members) return div("held", this.value(node), note);
      const summary = node.points_to ? this.value({ ...node, id: null }) : span("summary", node.value && printable(node.value));
      return div("held", this.box(node, "compound", summary, this.members(node)), note);
    }

    value(node) {
      const words = valueWords(node), unset = node.value === null && !node.points_to;
      const box = node.points_to
        ? this.box(node, join(" ", "value pointer", node.dangling && "dangling"),
          span("words", printable(join(" ", node.value, "→", node.points_to))), span("state", node.dangling && "dangling"),
          node.target && this.dot(node.target, node.dangling ? "dangling" : "", node))
        : this.box(node, join(" ", "value", unset && "unset", isNull(node) && "null"), unset ? "?" : words);
      const label = join(", ", `${this.run.name(node.id) || node.name}: ${words.replace("→", "points to")}`,
        node.type, this.changed.has(node.id) && "changed");
      Object.assign(box, { tabIndex: 0, title: label });
      box.setAttribute("role", "button");
      box.setAttribute("aria-label", label);
      box.dataset.watch = node.id ?? "";
      return box;
    }

    block(block, upright) {
      const brief = block.bytes == null, size = !brief && count(block.bytes, "byte");
      const facts = join(", ", block.type, size, block.line && `from line ${block.line}`);
      const state = block.freed ? "freed" : block.leaked && "leaked";
      const box = this.box(block, join(" ", "block", state),
        div("head", make("b", {}, block.name), span("state", state), span("aside", join(", ", brief && block.type, block.note))),
        block.value && span("summary", printable(block.value)), this.members(block, upright),
        span("facts", !brief && this.run.parts(block.id).every(isElement) && join(", ", size, block.line && `line ${block.line}`)));
      box.setAttribute("role", "group");
      box.setAttribute("aria-label", box.title = join(", ", block.name, facts, state));
      return box;
    }

    /* Each block hangs from the first that is found to point at it. */
    forest(blocks, roots) {
      const { run } = this, among = new Set(blocks), placed = new Set(), trees = [];
      const blockOf = (node) => run.path(node.target).find((one) => among.has(one));
      const pointers = new Map(blocks.map((block) => [block, run.within(block).filter((node) => node.target || isNull(node))]));
      const aimedAt = new Set([...pointers.values()].flat().map(blockOf));
      const held = roots.flatMap((node) => run.within(node)).map(blockOf);
      for (const first of [...blocks.filter((block) => !aimedAt.has(block)), ...held, ...blocks]) {
        if (!first || placed.has(first)) continue;
        const tree = [{ block: first }];
        placed.add(first);
        for (const twig of tree)
          twig.branches = pointers.get(twig.block).flatMap((pointer) => {
            const block = blockOf(pointer);
            tree.loops ||= placed.has(block);
            if (!block || placed.has(block)) return isNull(pointer) ? [null] : [];
            placed.add(block);
            tree.push({ block });
            return tree.at(-1);
          });
        trees.push(tree);
      }
      return trees;
    }

    /* An array of pointers stands upright, with its targets beside it. */
    branches({ block, branches }) {
      if (branches.some(Boolean) && this.run.parts(block.id).every(isElement))
        return div("fan", this.block(block, true), div("column", ...branches.filter(Boolean).map((twig) => this.branches(twig))));
      return div("tree", this.block(block), branches.some(Boolean) &&
        div("branches", ...branches.slice(0, branches.findLastIndex(Boolean) + 2).map((twig) => (twig ? this.branches(twig) : div("leaf")))));
    }

    heap(blocks, frames, statics) {
      const listed = this.fold("heap", blocks, MOST_BLOCKS, "block", (block) => block);
      const roots = [...statics, ...frames.filter((frame) => this.boxes.has(frame.id))];
      const trees = this.forest(listed.filter((one) => one.in), roots).map((tree) => {
        const forks = tree.some((twig) => twig.branches.filter(Boolean).length > 1) ||
          (!tree.loops && tree.length > 1 && tree.every((twig) => twig.branches.length > 1)) ||
          (tree.length > 1 && this.run.parts(tree[0].block.id).length > 1 && this.run.parts(tree[0].block.id).every(isElement));
        return forks ? this.branches(tree[0]) : div(tree.length > 1 ? "chain" : "single", ...tree.map((twig) => this.block(twig.block)));
      });
      return [div(join(" ", "blocks", trees.length <= MOST_FRAMES && "few"), ...trees, ...listed.filter((one) => !one.in))];
    }

    /* Call this once the picture is in the page, since arrows follow its layout. */
    drawArrows(svg) {
      const arrows = this.arrows.filter(({ target }) => this.boxes.has(target));
      for (const { dot } of arrows) dot.parentNode.classList.add("drawn");
      const origin = this.element.getBoundingClientRect();
      const measure = (element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const x = left - origin.left, y = top - origin.top;
        return { left: x, top: y, right: x + width, bottom: y + height, x: x + width / 2, y: y + height / 2 };
      };
      svg.replaceChildren(...arrows.flatMap(({ dot, target, kind, source }) => {
        const box = this.boxes.get(target);
        const curve = route(measure(dot), measure(box), {
          link: kind === "control" || kind === "access" ? kind : null,
          fromCell: dot.closest(".cell"), toCell: box.closest(".cell"), low: box.matches(".compound"),
          branch: dot.closest(".block")?.nextSibling?.matches(".branches") && dot.closest(".block").nextSibling.contains(box),
          home: measure(dot.closest(".frame, .block")),
        });
        const classes = join(" ", kind, !source.function && this.changed.has(source.id) && "changed");
        return [make("path", { class: `shaft ${classes}`, d: shaftOf(curve), "data-from": source.id, "data-to": target }),
          make("path", { class: `tip ${classes}`, d: tipOf(curve) })];
      }));
      this.shrink();
    }

    /* A picture that is somewhat too wide is made smaller, so that it is seen whole. */
    shrink() {
      const { offsetWidth, offsetHeight, scrollWidth, parentNode, style } = this.element;
      const scale = Math.max(parentNode.clientWidth / scrollWidth, SMALLEST_SCALE);
      if (scale < 1)
        Object.assign(style, {
          width: `${offsetWidth}px`,
          transform: `scale(${scale})`,
          margin: `0 ${offsetWidth * (scale - 1)}px ${offsetHeight * (scale - 1)}px 0`,
        });
    }
  }

  /* ---- Arrows --------------------------------------------------------------------------------- */

  /* A curve is its start, two control points and its end. */
  function route(from, to, { link, fromCell, toCell, low, branch, home }) {
    const start = [from.x, from.y], rise = Math.abs(to.y - from.y),
      y = low && to.bottom - to.top < 50 ? to.bottom - 20 : Math.min(to.y, to.top + 12);
    if (link) {
      const out = to.left - (link === "access" ? 18 + Math.min(rise / 12, 14) : 13);
      return [start, [out, from.y], [out, y], [to.left, y]];
    }
    const below = to.top > from.y + 8, above = to.bottom < from.y - 8;
    const isOpenSide = toCell && (to.left > home.right ? !toCell.previousSibling : !toCell.nextSibling && (below || above));
    if ((toCell && !isOpenSide) || branch || (!toCell && fromCell && below && to.left < from.x + 16 && !low)) {
      const [end, way] = below ? [to.top, -1] : [to.bottom, 1], reach = Math.min(8 + rise / 3, 40);
      const first = fromCell || (rise < 48 && to.x < from.x + 16) ? [from.x, from.y + (above ? -reach : reach)] : [Math.max(from.x + 30, Math.min(to.x, home.right + 30)), from.y];
      return [start, first, [to.x, end + way * reach], [to.x, end]];
    }
    if (to.left > from.x) {
      const level = !below && !above ? Math.min(Math.max(from.y, to.top + 6), to.bottom - 6) : y;
      const reach = Math.max((to.left - from.x) / 2, 14);
      if (fromCell && home.right - from.x > 36 && !below && !above)
        return [start, [from.x + 10, to.bottom + 22], [to.left - 22, to.bottom + 14], [to.left, to.bottom - 4]];
      return [start, [from.x + reach, from.y], [to.left - reach, level], [to.left, level]];
    }
    if (fromCell && !below && !above) {
      const x = Math.max(to.x, to.right - 44), dip = to.bottom + 20 + Math.min((from.x - x) / 16, 14);
      return [start, [from.x, dip], [x, dip], [x, to.bottom]];
    }
    if (to.right < home.left - 16 && !fromCell) {
      const reach = (home.left - to.right) / 2;
      return [[home.left, from.y], [home.left - reach, from.y], [to.right + reach, y], [to.right, y]];
    }
    const out = Math.max(from.x, to.right) + 24 + Math.min(rise / 6, 26);
    return [start, [out, from.y], [out, y], [to.right, y]];
  }

  const points = (list) => list.map((point) => point.map((n) => n.toFixed(1))).join(" ");
  const shaftOf = ([start, ...rest]) => `M${points([start])}C${points(rest)}`;

  function tipOf([, first, second, [x, y]]) {
    const [fromX, fromY] = [0, 1].map((i) => second[i] * 0.9 + first[i] * 0.1);
    const angle = Math.atan2(fromY - y, fromX - x);
    const corner = (turn) => [x + 8 * Math.cos(angle + turn), y + 8 * Math.sin(angle + turn)];
    return `M${points([[x, y], corner(0.42), corner(-0.42)])}Z`;
  }

  /* ---- What is said of a step ----------------------------------------------------------------- */

  function eventWords(run) {
    const { event, line } = run.step, frame = run.parts("frames").at(-1);
    const result = frame && run.parts(frame.id).find((node) => node.returned);
    if (frame && event === "call") return `${frame.function} is called.`;
    if (frame && event === "return") return `${join(" ", frame.function, "returns", result && valueWords(result).replace("→", "a pointer to"))}.`;
    return `Line ${line} is next.`;
  }

  function changeWords(run) {
    const words = [...run.at ? run.step.changed : []].slice(0, 200).map((id) => {
      const node = run.nodes.get(id), old = run.step.before.get(id);
      if (node.in === "heap") return node.freed ? `${node.name} is freed` : node.leaked ? `${node.name} is leaked` : !old && `${node.name} is new`;
      if (node.members || node.function || node.returned || node.value === null) return null;
      if (!old && run.path(id).at(-1).in === "heap") return null;
      const was = old && !old.points_to && old.value && old.value !== node.value && `(was ${printable(old.value)})`;
      return join(" ", run.name(id), !node.points_to && "=", valueWords(node), was);
    }).filter(Boolean);
    return words.slice(0, 3).join("; ") + (words.length > 3 ? "; …" : "");
  }

  /* Scrolls a pane, and never the page, just enough to show an element. */
  function reveal(pane, element, margin) {
    if (!element) return;
    const outer = pane.getBoundingClientRect(), inner = element.getBoundingClientRect();
    const shift = (low, high) => Math.min(inner[low] - outer[low] - margin, Math.max(inner[high] - outer[high] + margin, 0));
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
    ArrowLeft: ["step", -1], ArrowRight: ["step", 1], Home: ["end", -1], End: ["end", 1],
    n: ["over", 1], N: ["over", -1], o: ["out", 1], O: ["out", -1],
    p: ["output", 1], P: ["output", -1], ".": ["again", 1], ",": ["again", -1], d: ["departure", 1],
  };
  const refusals = {
    again: "Tap a line or a variable first.",
    output: "There is no more output that way.",
    line: "That line runs at no other step.",
    change: "It changes at no other step.",
  };

  class View {
    unfolded = new Set();

    constructor(trace) {
      const run = this.run = new Run(trace);
      this.slider = make("input", { type: "range", min: 1, max: run.steps.length, "aria-label": "Step" });
      this.place = div("place");
      this.status = make("div", { class: "status", role: "status" });
      this.code = make("div", { class: "listing", role: "group", "aria-label": "Code" });
      this.code.innerHTML = run.listing; /* runkey has escaped the code */
      this.svg = make("svg", { "aria-hidden": true });
      this.memory = make("div", { class: "memory", role: "group", "aria-label": "Memory" });
      this.output = make("pre", { class: "printed", role: "group", "aria-label": "Output so far" });
      this.buttons = buttons.map(([text, move, way, label]) => make("button",
        { type: "button", title: label, "aria-label": `${text}: ${label}`, "data-move": move, "data-way": way }, text));
      this.mistake = make("button", { type: "button", title: "To where the run leaves your answer (d)", "data-move": "departure" }, "Your answer");
      this.element = make("div", { class: "view", dir: "ltr", tabindex: -1, role: "group", "aria-label": "The run, step by step" },
        div("bar", div("moves", ...this.buttons), div("track", this.slider, this.place, this.mistake)), this.status,
        div("panes", div("side", this.code, div("output", div("title", "Output"), this.output)), this.memory),
        make("p", { class: "help" }, join(" ", run.note, run.cut && `Only the first ${count(run.steps.length, "step")} are shown: ${run.cut}.`,
          "Tap a line to go to it, or a variable to go to its next change."),
        span("keys", " Keys: ← → Home End, n over, o out, p output (Shift goes back), and . or , for the same tap again.")));
      this.markLines();
      this.listen();
    }

    markLines() {
      this.lines = [null, ...this.code.querySelectorAll(".line")];
      for (const number of new Set(this.run.steps.map((step) => step.line))) {
        const line = this.lines[number];
        if (!line) continue;
        Object.assign(line, { tabIndex: 0 }).dataset.line = number;
        line.style.setProperty("--hang", `${/^\s*/.exec(line.textContent.replaceAll("\t", "    "))[0].length + 2}ch`);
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
      const data = event.target.closest("[data-move], [data-line], [data-watch], [data-unfold]")?.dataset ?? {};
      const way = event.shiftKey ? -1 : 1, watched = this.run.nodes.get(data.watch);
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
      else if (["Enter", " "].includes(event.key) && event.target.matches("[role=button]")) this.tap(event);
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
      const departure = answer?.typed ? departureOf(run, answer) : run.departures?.[answer?.choice];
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
      for (const button of this.buttons) button.setAttribute("aria-disabled", at === endOf(this.run, button.dataset.way));
      this.showStatus(remark, at === length - 1);
      this.showLine(at === length - 1);
      this.showOutput(at === length - 1);
      this.showMemory();
    }

    showStatus(remark, last) {
      const { run } = this, fault = last && run.fault;
      const ending = last && !fault && (run.cut ? `The trace is cut here: ${run.cut}.` : "This is the last step.");
      this.status.replaceChildren(...[
        fault ? span("fault", `At line ${run.step.line}, ${printable(fault)}.`) : make("b", {}, eventWords(run)),
        span("departure", this.departure?.step === run.at && this.departure.words),
        span("remark", join(" ", remark, run.step.note && `(${run.step.note})`, ending)),
        span("changes", this.departure?.step !== run.at && changeWords(run)),
      ].filter(Boolean).flatMap((part) => [part, " "]));
    }

    showLine(last) {
      const { run } = this, line = this.lines[run.step.line];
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
      const { run } = this, end = last && !run.cut && !run.fault ? run.output.length : run.step.printed;
      const start = Math.max(end - MOST_OUTPUT, 0), fresh = Math.max(run.steps[run.at - 1]?.printed ?? 0, start);
      this.output.replaceChildren((start ? "…" : "") + printable(run.output.slice(start, fresh)),
        end > fresh ? make("mark", {}, printable(run.output.slice(fresh, end))) : "");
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
      reveal(this.memory, this.memory.querySelector(".innermost .value.changed") ?? this.memory.querySelector(".value.changed, .block.changed"), 28);
      const again = focused && picture.boxes.get(focused.dataset.watch);
      if (focused) (again?.matches(".value") ? again : this.element).focus({ preventScroll: true });
    }
  }

  /* ---- Opening -------------------------------------------------------------------------------- */

  async function unpack(packed) {
    const stream = new DecompressionStream("deflate"), writer = stream.writable.getWriter();
    writer.write(Uint8Array.from(atob(packed), (c) => c.charCodeAt(0)));
    writer.close();
    const reader = stream.readable.getReader(), decoder = new TextDecoder();
    let text = "";
    for (let part; !(part = await reader.read()).done;) text += decoder.decode(part.value, { stream: true });
    return JSON.parse(text);
  }

  const views = new WeakMap(), answers = new WeakMap();

  async function open(details) {
    if (!window.DecompressionStream)
      return details.replaceWith(make("p", { class: "no-trace" }, "The stepper needs a newer browser."));
    if (!views.has(details))
      views.set(details, unpack(details.dataset.trace).then((trace) => new View(trace)));
    const view = await views.get(details);
    details.append(view.element);
    view.start(answers.get(details));
    view.element.focus({ preventScroll: true });
    if (!details.matches(".alone")) details.scrollIntoView({ block: "start" });
  }

  document.documentElement.classList.add("steps");
  addEventListener("toggle", ({ target }) => target.matches(".stepper[open]") && open(target), true);

  return {
    /* Closes a stepper. When it is next opened, it starts where the run leaves this wrong answer. */
    reset(details, answer) {
      details.open = false;
      answers.set(details, answer);
    },
  };
})();
