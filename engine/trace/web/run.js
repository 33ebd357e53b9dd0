/* A trace and the moves through it. Its steps are in the written form of recording.h. */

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
    step.changed = new Set(
      Object.keys(step.set ?? {}).filter(
        (id) =>
          !step.before.get(id) || content(step.before.get(id)) !== content(step.after.get(id)),
      ),
    );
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

  get step() {
    return this.steps[this.at];
  }

  parts(id) {
    return [...(this.owned.get(id) ?? [])]
      .map((one) => this.nodes.get(one))
      .sort((a, b) => a.at - b.at);
  }

  /* A node, its owner, and so on out to its frame, static or block. */
  path(id) {
    const path = [];
    for (let node; (node = this.nodes.get(id)) && !path.includes(node); id = node.in)
      path.push(node);
    return path;
  }

  within(node) {
    return [node, ...this.parts(node.id).flatMap((part) => this.within(part))];
  }

  name(id) {
    const path = this.path(id)
      .filter((node) => node.in !== "frames")
      .reverse();
    return path
      .map(({ name }, i) => (i === 0 || name.startsWith("[") ? name : `.${name}`))
      .join("");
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
  change: (run, way, ids) =>
    run.find(way, (step) => [...step.changed].some((id) => ids.has(id)), true),
};

/* The first step whose output has what a typed answer lacks, if the key is the output at all. */
function departureOf(run, { typed, accepted, exact }) {
  const split = (text) => [...text.replace(/\n+$/, "").matchAll(exact ? /^.*$/gm : /\S+/g)];
  const printed = split(run.output),
    given = split(typed),
    whole = printed.join("");
  const isOutput = (key) => (run.cut ? key.startsWith(whole) : key === whole);
  if (!accepted?.some((key) => isOutput(split(key).join("")))) return null;
  const quote = (piece) => (piece ? `"${printable(piece[0].slice(0, 48))}"` : "nothing more");
  const i = printed.findIndex(([piece], n) => piece !== given[n]?.[0]),
    last = endOf(run, 1);
  if (i < 0)
    return run.cut
      ? null
      : {
          step: last,
          words: `The output ends here, and your answer goes on with ${quote(given[printed.length])}.`,
        };
  let same = 0;
  while (same < printed[i][0].length - 1 && printed[i][0][same] === given[i]?.[0][same]) same++;
  const step = run.steps.findIndex((one) => one.printed > printed[i].index + same);
  return {
    step: step < 0 ? last : step,
    words: `The output now has ${quote(printed[i])}, where your answer has ${quote(given[i])}.`,
  };
}
