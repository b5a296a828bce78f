// Turns keys into presses of buttons, and sees to it that one gesture makes one move.

/** A second press within this many milliseconds is the other half of a double click or a bounce of a key. */
export const ECHO = 500;
const SAME_SPOT = 44; // In pixels. It is about the width of a finger.

/** @typedef {{time: number, control: Element, key?: string, x?: number, y?: number}} Press */

/** @type {Press | null} */
let accepted = null;
let lastTouched = 0;

/**
 * When the person last pressed a key or touched the page, on the clock of `performance.now`.
 * @returns {number}
 */
export function pressTime() {
  return lastTouched;
}

/**
 * Whether a press counts. A control with the class `repeats` may be pressed in quick succession.
 * @param {Press} press
 * @returns {boolean}
 */
function accept(press) {
  if (accepted && press.time - accepted.time < ECHO) {
    const { control, key, x = NaN, y = NaN } = accepted;
    const near = Math.hypot(x - (press.x ?? NaN), y - (press.y ?? NaN)) < SAME_SPOT;
    const echo =
      press.control === control ? !control.matches(".repeats") : press.key ? press.key === key : near;
    if (echo) return false;
  }
  accepted = press;
  return true;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = /** @type {Element} */ (event.target).closest("button");
  if (!control || !event.isTrusted) return;
  if (!accept({ time: event.timeStamp, control, x: event.clientX, y: event.clientY }))
    event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const focus = document.activeElement;
  const key = event.key === " " ? "Space" : event.key;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (focus?.matches("[type=number]") && /^(\d|ArrowLeft|ArrowRight|Enter)$/.test(key)) return;
  if (focus?.matches("select") && /^Arrow(Up|Down)$/.test(key)) return;

  const buttons = [...document.querySelectorAll("button")];
  const named = buttons.filter(
    (one) => one.getAttribute("aria-keyshortcuts")?.toLowerCase() === key.toLowerCase(),
  );
  const focused = ["Space", "Enter"].includes(key) ? buttons.find((one) => one === focus) : undefined;
  const control = named.find((one) => !one.disabled) ?? named[0] ?? focused;
  if (control) {
    event.preventDefault();
    if (focus instanceof HTMLInputElement && focus.type === "number") focus.blur(); // Its value may now change.
    const held = event.repeat && !key.startsWith("Arrow");
    if (!control.disabled && !held && accept({ time: event.timeStamp, control, key })) control.click();
  } else if (/^Arrow(Left|Right)$/.test(key) && !focus?.matches("input, select")) {
    moveFocus(buttons, key === "ArrowLeft" ? -1 : 1);
  }
}

/**
 * Moves among the cards and other choices that can be picked.
 * @param {HTMLButtonElement[]} buttons
 * @param {number} step
 */
function moveFocus(buttons, step) {
  const choices = buttons.filter((one) => one.matches(".pick:enabled"));
  const focused = choices.findIndex((one) => one === document.activeElement);
  choices.at(focused < 0 ? Math.min(step, 0) : (focused + step) % choices.length)?.focus();
}

export function listenToGestures() {
  for (const type of ["keydown", "pointerdown", "click"]) {
    addEventListener(type, (event) => event.isTrusted && (lastTouched = event.timeStamp), true);
  }
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey);
}
