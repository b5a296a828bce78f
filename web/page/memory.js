// What the page knows and the program does not, such as the cards that are held. It survives a reload.
// Each start of the program has its own address, and so its own notes.

/** @type {Record<string, {scope?: string, value: any}>} */
const notes = JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}");

const save = () => sessionStorage.setItem(location.pathname, JSON.stringify(notes));
addEventListener("pagehide", save);
document.addEventListener("visibilitychange", save); // A phone may discard a hidden tab without warning.

/**
 * An object that the caller may change. It starts as `initial` again whenever the scope is a new one.
 * @template {object} Value
 * @param {string} name
 * @param {string | undefined} scope What the value belongs to, such as a frame's `deal` or `sitting`.
 * @param {Value} initial
 * @returns {Value}
 */
export function remembered(name, scope, initial) {
  if (!notes[name] || notes[name].scope !== scope) notes[name] = { scope, value: initial };
  return notes[name].value;
}
