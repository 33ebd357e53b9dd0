/* Making elements and words. What comes from a program is only ever added as text. */

function make(tag, attributes, ...children) {
  const made = ["svg", "path"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value != null) made.setAttribute(name, value);
  made.append(...children.filter((child) => child || child === ""));
  return made;
}

const div = (name, ...children) => make("div", { class: name }, ...children);
const span = (name, text) => text && make("span", { class: name }, text);
const join = (separator, ...texts) => texts.filter(Boolean).join(separator);
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const printable = (text) =>
  text.replace(
    /[\0-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g,
    (c) => `\\${c < "\x80" ? "x" : "u"}${c.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
