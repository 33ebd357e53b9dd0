/* ---- What the browser keeps -------------------------------------------------------------------- */

/* Format 2 has an entry for each question, {grade, response, choices}, so that no tab writes over
 * another's answers. Format 1 is one list of [name, "right" or "wrong"], and is only read.
 * A browser may refuse storage, and progress then lasts until the page is closed. */
const progress = (() => {
  const firstFormat = `runkey:${location.pathname}`, prefix = `runkey 2 ${location.pathname} `;
  const unsaved = new Map();
  let earlier;

  function load(key) {
    try {
      return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
    } catch {}
  }

  function save(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
    }
  }

  function answerTo(name) {
    earlier ??= new Map([load(firstFormat)].flat().filter(Array.isArray));
    return load(`${prefix}answer ${name}`) ?? (earlier.has(name) ? { grade: earlier.get(name) } : null);
  }

  function forget() {
    unsaved.clear();
    earlier = null;
    try {
      for (const key of Object.keys(localStorage))
        if (key === firstFormat || key.startsWith(prefix)) localStorage.removeItem(key);
    } catch {}
  }

  addEventListener("storage", () => (earlier = null));
  return {
    answerTo,
    keepAnswer: (name, answer) => save(`${prefix}answer ${name}`, answer),
    place: () => load(`${prefix}place`),
    keepPlace: (name) => save(`${prefix}place`, name),
    forget,
  };
})();

