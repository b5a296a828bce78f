// Buttons, menus and sliders. A control that cannot be used now is disabled and keeps its place.
import { h } from "../dom.js";

/** @import {Child, Tree} from "../dom.js" */
/** @import {Range} from "../frame.js" */

/** @type {Record<string, string>} */
const KEY_CAPS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** @type {(event: Event) => HTMLInputElement} */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);
/** @type {(event: Event) => void} */
const selectAll = (event) => inputOf(event).select();

/**
 * @param {string} selector Its classes, such as ".main".
 * @param {Child} label
 * @param {string | null} shortcut A key, as `aria-keyshortcuts` names it.
 * @param {((event: MouseEvent) => void) | false | null | undefined} press Without it, the button is disabled.
 * @returns {Tree}
 */
export function button(selector, label, shortcut, press) {
  return h(
    `button.button${selector}`,
    { key: shortcut, onclick: press || null, disabled: !press, "aria-keyshortcuts": shortcut },
    h("span.label", {}, label),
    shortcut && h("kbd", { "aria-hidden": "true" }, KEY_CAPS[shortcut] ?? shortcut),
  );
}

/**
 * Controls side by side, in places of equal width.
 * @param {Child[]} controls
 * @returns {Tree}
 */
export function row(...controls) {
  return h(".row", {}, controls);
}

/**
 * @param {string} label
 * @param {[string, string][]} choices Values with their names.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @returns {Tree}
 */
export function menu(label, choices, chosen, choose) {
  const onchange = (/** @type {Event} */ event) => choose(inputOf(event).value);
  const options = choices.map(([value, name]) => h("option", { value }, name));
  return h(
    "label.menu",
    { key: label },
    h("span", {}, label),
    h("select", { value: chosen, onchange }, options),
  );
}

/**
 * @param {number[]} speeds
 * @param {number} speed
 * @param {(speed: number) => void} choose
 * @returns {Tree}
 */
export function speedMenu(speeds, speed, choose) {
  /** @type {[string, string][]} */
  const choices = speeds.map((factor) => [String(factor), `${factor}×`]);
  return menu("Speed", choices, String(speed), (value) => choose(Number(value)));
}

/**
 * @param {string} label
 * @param {Range | undefined} range Without it, the slider is disabled.
 * @param {number} value
 * @param {(value: number) => void} choose
 * @returns {Tree}
 */
export function slider(label, range, value, choose) {
  const oninput = (/** @type {Event} */ event) => choose(Number(inputOf(event).value));
  const { min = 0, max = 1 } = range ?? {};
  // A new range gets a new element, because a browser cuts a slider's value to the range that it had before.
  const key = `${min} ${max}`;
  return h("input", { key, type: "range", "aria-label": label, disabled: !range, min, max, value, oninput });
}

/**
 * @param {number} amount
 * @param {Range} range
 * @returns {number} The nearest whole number in the range.
 */
export function within(amount, { min, max }) {
  return Math.min(Math.max(Math.round(amount), min), max);
}

/**
 * A slider for a bet or another amount, with buttons for single steps and a field to type in.
 * @param {string} label
 * @param {Range | undefined} offered Without it, there is nothing to choose now.
 * @param {number} amount
 * @param {(amount: number) => void} choose It gets only amounts in the range.
 * @param {() => void} [submit] What Enter does in the field.
 * @returns {Tree}
 */
export function amountControl(label, offered, amount, choose, submit) {
  const range = offered && offered.min < offered.max ? offered : undefined;
  const set = (/** @type {number} */ wanted) => range && choose(within(wanted, range));
  /** @type {(step: number) => (() => void) | false | undefined} */
  const stepper = (step) => range && within(amount + step, range) !== amount && (() => set(amount + step));
  return h(
    ".amount",
    { key: "amount" },
    button(".repeats", "−", "ArrowDown", stepper(-1)),
    slider(label, range, offered ? amount : 0, set),
    button(".repeats", "+", "ArrowUp", stepper(1)),
    h("input", {
      type: "number",
      "aria-label": `${label} as a number`,
      disabled: !range,
      value: offered ? amount : "",
      oninput: (/** @type {Event} */ event) => set(Number(inputOf(event).value)),
      onfocus: selectAll,
      onclick: selectAll,
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter") return;
        inputOf(event).blur();
        submit?.();
      },
      onblur: (/** @type {Event} */ event) => (inputOf(event).value = offered ? String(amount) : ""),
    }),
  );
}
