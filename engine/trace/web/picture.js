/* The picture of memory at one step: statics, stack and heap, with arrows over them. */

const MOST_FRAMES = 8;
const MOST_MEMBERS = 48;
const MOST_BLOCKS = 60;
const SMALLEST_SCALE = 0.7;

const isElement = (node) => node.name.startsWith("[") || node.name === "...";
const frameName = (frame) =>
  frame.note?.startsWith(`${frame.function}#`) ? frame.note : frame.function;
const isNull = (node) => node.points_to === null || node.value === "None";
const valueWords = (node) =>
  printable(
    node.points_to
      ? join(", ", `→ ${node.points_to}`, node.dangling && "dangling")
      : node.value === null
        ? "unset"
        : (node.value ?? ""),
  );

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
    const statics = run.parts("statics"),
      blocks = run.parts("heap");
    this.element = div(
      "areas",
      div(
        "stack",
        statics.length &&
          this.area(
            run.language === "python" ? "Globals" : "Statics",
            div("frame", this.rows("statics")),
          ),
        frames.length &&
          this.area(
            "Stack",
            ...this.fold("frames", frames, MOST_FRAMES, "call", (frame) =>
              this.frame(frame, frame === frames.at(-1)),
            ),
          ),
      ),
      blocks.length && div("heap", this.area("Heap", ...this.heap(blocks, frames, statics))),
    );
  }

  area(name, ...children) {
    return make(
      "div",
      { class: "area", role: "group", "aria-label": name },
      div("title", name),
      ...children,
    );
  }

  /* Of a long list, this keeps both ends, what changed and what is pointed at. */
  fold(id, nodes, most, noun, draw) {
    if (nodes.length <= most || this.unfolded.has(id)) return nodes.map(draw);
    const shown = [];
    let hidden = 0;
    nodes.forEach((node, i) => {
      if (i >= most / 4 && i < nodes.length - most / 2 + 1 && !this.kept.has(node)) return hidden++;
      if (hidden)
        shown.push(
          make(
            "button",
            { type: "button", class: "gap", "data-unfold": id },
            `… ${count(hidden, `more ${noun}`)}`,
          ),
        );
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
      return (
        target &&
        div(`link ${kind}`, this.dot(target.id, kind, frame), `${kind} link: ${frameName(target)}`)
      );
    });
    return this.box(
      frame,
      join(" ", "frame", innermost && "innermost"),
      div(
        "head",
        make("b", {}, frameName(frame)),
        span("aside", join(", ", frame.note !== frameName(frame) && frame.note, waits)),
      ),
      ...links,
      this.rows(frame.id),
    );
  }

  rows(id, nodes = this.run.parts(id)) {
    return div(
      "rows",
      ...this.fold(id, nodes, MOST_MEMBERS, "value", (node) =>
        div(
          join(" ", "row", node.returned && "returned"),
          make(
            "div",
            { class: "name", "data-watch": node.id },
            printable(node.name),
            !isElement(node) &&
              !node.value?.startsWith(node.type) &&
              node.value !== "None" &&
              span("type", node.type),
          ),
          this.variable(node),
        ),
      ),
    );
  }

  /* Arrays and small structures lie across, with each name above its value. */
  members(owner, upright) {
    const nodes = this.run.parts(owner.id);
    const small =
      nodes.length <= 4 &&
      nodes.map((node) => node.name + (node.value ?? "")).join("").length < 28 &&
      !nodes.some((node) => node.name.includes(" "));
    if (
      upright ||
      nodes.some((node) => node.members || node.note) ||
      !(small || nodes.every(isElement))
    )
      return this.rows(owner.id, nodes);
    /* With a slice's pointer last, its arrow crosses nothing. */
    if (nodes.map((node) => node.name).join() === "array,len,cap") nodes.push(nodes.shift());
    const lone = nodes.length === 1 && owner.in === "heap" && isElement(nodes[0]);
    return div(
      "cells",
      ...this.fold(owner.id, nodes, MOST_MEMBERS, "value", (node) =>
        div(
          "cell",
          !lone && span("name", printable(node.name).replace(/^\[(.*)\]$/, "$1")),
          this.variable(node),
        ),
      ),
    );
  }

  variable(node) {
    const note = span("aside", node.note && printable(node.note));
    if (!node.members) return div("held", this.value(node), note);
    const summary = node.points_to
      ? this.value({ ...node, id: null })
      : span("summary", node.value && printable(node.value));
    return div("held", this.box(node, "compound", summary, this.members(node)), note);
  }

  value(node) {
    const words = valueWords(node),
      unset = node.value === null && !node.points_to;
    const box = node.points_to
      ? this.box(
          node,
          join(" ", "value pointer", node.dangling && "dangling"),
          span("words", printable(join(" ", node.value, "→", node.points_to))),
          span("state", node.dangling && "dangling"),
          node.target && this.dot(node.target, node.dangling ? "dangling" : "", node),
        )
      : this.box(
          node,
          join(" ", "value", unset && "unset", isNull(node) && "null"),
          unset ? "?" : words,
        );
    const label = join(
      ", ",
      `${this.run.name(node.id) || node.name}: ${words.replace("→", "points to")}`,
      node.type,
      this.changed.has(node.id) && "changed",
    );
    Object.assign(box, { tabIndex: 0, title: label });
    box.setAttribute("role", "button");
    box.setAttribute("aria-label", label);
    box.dataset.watch = node.id ?? "";
    return box;
  }

  block(block, upright) {
    const brief = block.bytes == null,
      size = !brief && count(block.bytes, "byte");
    const facts = join(", ", block.type, size, block.line && `from line ${block.line}`);
    const state = block.freed ? "freed" : block.leaked && "leaked";
    const box = this.box(
      block,
      join(" ", "block", state),
      div(
        "head",
        make("b", {}, block.name),
        span("state", state),
        span("aside", join(", ", brief && block.type, block.note)),
      ),
      block.value && span("summary", printable(block.value)),
      this.members(block, upright),
      span(
        "facts",
        !brief &&
          this.run.parts(block.id).every(isElement) &&
          join(", ", size, block.line && `line ${block.line}`),
      ),
    );
    box.setAttribute("role", "group");
    box.setAttribute("aria-label", (box.title = join(", ", block.name, facts, state)));
    return box;
  }

  /* Each block hangs from the first that is found to point at it. */
  forest(blocks, roots) {
    const { run } = this,
      among = new Set(blocks),
      placed = new Set(),
      trees = [];
    const blockOf = (node) => run.path(node.target).find((one) => among.has(one));
    const pointers = new Map(
      blocks.map((block) => [
        block,
        run.within(block).filter((node) => node.target || isNull(node)),
      ]),
    );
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
      return div(
        "fan",
        this.block(block, true),
        div("column", ...branches.filter(Boolean).map((twig) => this.branches(twig))),
      );
    return div(
      "tree",
      this.block(block),
      branches.some(Boolean) &&
        div(
          "branches",
          ...branches
            .slice(0, branches.findLastIndex(Boolean) + 2)
            .map((twig) => (twig ? this.branches(twig) : div("leaf"))),
        ),
    );
  }

  heap(blocks, frames, statics) {
    const listed = this.fold("heap", blocks, MOST_BLOCKS, "block", (block) => block);
    const roots = [...statics, ...frames.filter((frame) => this.boxes.has(frame.id))];
    const trees = this.forest(
      listed.filter((one) => one.in),
      roots,
    ).map((tree) => {
      const forks =
        tree.some((twig) => twig.branches.filter(Boolean).length > 1) ||
        (!tree.loops && tree.length > 1 && tree.every((twig) => twig.branches.length > 1)) ||
        (tree.length > 1 &&
          this.run.parts(tree[0].block.id).length > 1 &&
          this.run.parts(tree[0].block.id).every(isElement));
      return forks
        ? this.branches(tree[0])
        : div(tree.length > 1 ? "chain" : "single", ...tree.map((twig) => this.block(twig.block)));
    });
    return [
      div(
        join(" ", "blocks", trees.length <= MOST_FRAMES && "few"),
        ...trees,
        ...listed.filter((one) => !one.in),
      ),
    ];
  }

  /* Call this once the picture is in the page, since arrows follow its layout. */
  drawArrows(svg) {
    const arrows = this.arrows.filter(({ target }) => this.boxes.has(target));
    for (const { dot } of arrows) dot.parentNode.classList.add("drawn");
    const origin = this.element.getBoundingClientRect();
    const measure = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const x = left - origin.left,
        y = top - origin.top;
      return {
        left: x,
        top: y,
        right: x + width,
        bottom: y + height,
        x: x + width / 2,
        y: y + height / 2,
      };
    };
    svg.replaceChildren(
      ...arrows.flatMap(({ dot, target, kind, source }) => {
        const box = this.boxes.get(target);
        const curve = route(measure(dot), measure(box), {
          link: kind === "control" || kind === "access" ? kind : null,
          fromCell: dot.closest(".cell"),
          toCell: box.closest(".cell"),
          low: box.matches(".compound"),
          branch:
            dot.closest(".block")?.nextSibling?.matches(".branches") &&
            dot.closest(".block").nextSibling.contains(box),
          home: measure(dot.closest(".frame, .block")),
        });
        const classes = join(
          " ",
          kind,
          !source.function && this.changed.has(source.id) && "changed",
        );
        return [
          make("path", {
            class: `shaft ${classes}`,
            d: shaftOf(curve),
            "data-from": source.id,
            "data-to": target,
          }),
          make("path", { class: `tip ${classes}`, d: tipOf(curve) }),
        ];
      }),
    );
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
  const start = [from.x, from.y],
    rise = Math.abs(to.y - from.y),
    y = low && to.bottom - to.top < 50 ? to.bottom - 20 : Math.min(to.y, to.top + 12);
  if (link) {
    const out = to.left - (link === "access" ? 18 + Math.min(rise / 12, 14) : 13);
    return [start, [out, from.y], [out, y], [to.left, y]];
  }
  const below = to.top > from.y + 8,
    above = to.bottom < from.y - 8;
  const isOpenSide =
    toCell &&
    (to.left > home.right ? !toCell.previousSibling : !toCell.nextSibling && (below || above));
  if (
    (toCell && !isOpenSide) ||
    branch ||
    (!toCell && fromCell && below && to.left < from.x + 16 && !low)
  ) {
    const [end, way] = below ? [to.top, -1] : [to.bottom, 1],
      reach = Math.min(8 + rise / 3, 40);
    const first =
      fromCell || (rise < 48 && to.x < from.x + 16)
        ? [from.x, from.y + (above ? -reach : reach)]
        : [Math.max(from.x + 30, Math.min(to.x, home.right + 30)), from.y];
    return [start, first, [to.x, end + way * reach], [to.x, end]];
  }
  if (to.left > from.x) {
    const level = !below && !above ? Math.min(Math.max(from.y, to.top + 6), to.bottom - 6) : y;
    const reach = Math.max((to.left - from.x) / 2, 14);
    if (fromCell && home.right - from.x > 36 && !below && !above)
      return [
        start,
        [from.x + 10, to.bottom + 22],
        [to.left - 22, to.bottom + 14],
        [to.left, to.bottom - 4],
      ];
    return [start, [from.x + reach, from.y], [to.left - reach, level], [to.left, level]];
  }
  if (fromCell && !below && !above) {
    const x = Math.max(to.x, to.right - 44),
      dip = to.bottom + 20 + Math.min((from.x - x) / 16, 14);
    return [start, [from.x, dip], [x, dip], [x, to.bottom]];
  }
  if (to.right < home.left - 16 && !fromCell) {
    const reach = (home.left - to.right) / 2;
    return [
      [home.left, from.y],
      [home.left - reach, from.y],
      [to.right + reach, y],
      [to.right, y],
    ];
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
