// Buttons and menus, and the keys that work them.
import { h } from "./dom.js";

/** @import {Child, Tree} from "./dom.js" */

/**
 * @param {string} selector Its classes, such as ".main".
 * @param {Child} label
 * @param {string | null} shortcut A key, as `aria-keyshortcuts` names it.
 * @param {((event: MouseEvent) => void) | false | null | undefined} press Without it, the button is disabled.
 * @returns {Tree}
 */
export function button(selector, label, shortcut, press) {
  const cap = shortcut?.replace("ArrowLeft", "←").replace("ArrowRight", "→");
  return h(
    `button.button${selector}`,
    { key: shortcut, onclick: press || null, disabled: !press, "aria-keyshortcuts": shortcut },
    label,
    cap && h("kbd", { "aria-hidden": "true" }, cap),
  );
}

/**
 * @param {string} label
 * @param {[string, string][]} choices Values with their names.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @returns {Tree}
 */
export function menu(label, choices, chosen, choose) {
  const onchange = (/** @type {Event} */ event) => {
    const select = /** @type {HTMLSelectElement} */ (event.target);
    choose(select.value);
  };
  const options = choices.map(([value, name]) => h("option", { value }, name));
  return h("label.menu", { key: label }, label, h("select", { value: chosen, onchange }, options));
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

let lastPress = 0;

/**
 * When the person last pressed a key or touched the page, on the clock of `performance.now`.
 * @returns {number}
 */
export function pressTime() {
  return lastPress;
}

export function listenToKeys() {
  for (const type of ["keydown", "pointerdown", "click"]) {
    addEventListener(type, (event) => event.isTrusted && (lastPress = event.timeStamp), true);
  }
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = event.key.startsWith("Arrow");
    if (arrow && document.activeElement?.matches("select, input")) return;
    const name = event.key === " " ? "space" : event.key.toLowerCase();
    const target = [...document.querySelectorAll("button")].find(
      (candidate) => candidate.getAttribute("aria-keyshortcuts")?.toLowerCase() === name,
    );
    if (target) {
      event.preventDefault();
      if (arrow || !event.repeat) target.click();
    } else if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      moveFocus(event.key === "ArrowLeft" ? -1 : 1);
    }
  });
}

/**
 * Among the cards that can be chosen.
 * @param {number} step
 */
function moveFocus(step) {
  const cards = [...document.querySelectorAll("button")].filter((one) => one.matches(".pick:enabled"));
  const focused = cards.findIndex((card) => card === document.activeElement);
  cards.at(focused < 0 ? Math.min(step, 0) : (focused + step) % cards.length)?.focus();
}
