/* ---- Grading, by the same rules as runkey itself ---------------------------------------------- */

const squeeze = (text) => text.trim().split(/\s+/).join(" ");
const keepSpaces = (text) => text.replaceAll("\r\n", "\n").replace(/\n+$/, "");

/* What keyboards and word processors put in place of plain characters. The export fills it in. */
const substitutes = /* substitutes */ [];

/* What the key has in such a form is meant, and stays. */
function undoTypography(text, key) {
  const composed = key.normalize() === key ? text.normalize() : text;
  const joined = key.includes("--") && !text.includes("--");
  return composed.replace(/[^\0-\x7f]/gu, (c) => {
    if (key.includes(c)) return c;
    if (joined && "\u2013\u2014".includes(c)) return "--";
    if (c >= "\uff01" && c <= "\uff5e") return c.normalize("NFKC");
    return substitutes.find(([characters]) => characters.includes(c))?.[1] ?? c;
  });
}

/* An exact decimal, as digits times a power of ten; or null. */
function readDecimal(text) {
  const parts = /^([-+]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,4}))?$/i.exec(text);
  if (!parts) return null;
  const [, sign, whole, part, exponent] = parts;
  return { digits: BigInt(sign + whole + part), power: Number(exponent ?? 0) - part.length };
}

function isAtMost(a, b) {
  const scale = (x) => x.digits * 10n ** BigInt(x.power - Math.min(a.power, b.power));
  return scale(a) <= scale(b);
}

function matches(pattern, text) {
  const body = pattern.replace(/^\(\?i\)/, "");
  return new RegExp(`^(?:${body})$`, body === pattern ? "s" : "si").test(text);
}

const asList = (text) => squeeze(text.replace(/[A-Z]/g, (c) => c.toLowerCase()).replaceAll(",", " "));
const tidierOf = (key) => (key.listed ? asList : key.exact ? keepSpaces : squeeze);

function isAccepted(key, typed) {
  const tidy = tidierOf(key);
  const same = collections[key.compare] ?? ((a, b) => tidy(a) === tidy(b));
  return key.accepted?.some((text) => {
    const meant = key.basis === "cited" && !key.exact ? undoTypography(text, "") : text;
    return same(text, typed) || same(meant, undoTypography(typed, meant));
  });
}

/* `accept` is true for a pattern that a browser cannot use. */
function gradeText(key, typed) {
  if (key.compare && !squeeze(typed)) return "blank";
  const plain = undoTypography(typed, "");
  const saysNone = ["nothing", "no output"].includes(asList(plain));
  if (isAccepted(key, typed) || (saysNone && isAccepted(key, ""))) return "right";
  if (!squeeze(typed)) return "blank";
  if (key.accept === true) return "undecided";
  const forms = [typed, plain].flatMap((text) => [keepSpaces(text), tidierOf(key)(text)]);
  return key.accept && forms.some((text) => matches(key.accept, text)) ? "right" : "wrong";
}

function gradeNumber(key, typed) {
  const number = readDecimal(squeeze(undoTypography(typed, "")));
  const holds = ({ low, high }) =>
    isAtMost(readDecimal(low), number) && isAtMost(number, readDecimal(high));
  if (number && key.ranges.some(holds)) return "right";
  const asText = gradeText(key, typed);
  return asText === "wrong" && !number ? "unreadable" : asText;
}

const graders = {
  typed: gradeText,
  nat: gradeNumber,
  mcq: (key, letter) => (!letter ? "blank" : key.right.split(";").includes(letter) ? "right" : "wrong"),
  msq: (key, letters) => (!letters ? "blank" : letters === key.right ? "right" : "wrong"),
};

