// UNO's cards. Each color also has a shape, so that nobody needs to tell them by hue.
import { h } from "../../dom.js";

/** @import {Tree} from "../../dom.js" */

export const COLORS = ["red", "yellow", "green", "blue"];

/** @type {Record<string, string>} */
const SIGNS = { "-skip": "⊘", "-reverse": "⇄", wild: "W", "wild+4": "+4" };

/**
 * @param {string} color
 * @returns {Tree}
 */
export function shape(color) {
  return h(`span.shape.${color}`, { "aria-hidden": "true" });
}

/** @type {(name: string) => string | undefined} */
const colorOf = (name) => COLORS.find((color) => color[0].toUpperCase() === name[0]);

/**
 * "G-skip" as "green skip".
 * @param {string} name
 * @returns {string}
 */
export function unoName(name) {
  const color = colorOf(name);
  return color ? `${color} ${name.slice(1).replace("-", "")}` : name;
}

/**
 * @param {string} name Such as "R5", "G-skip" or "wild+4".
 * @param {Record<string, any>} [props]
 * @returns {Tree}
 */
export function unoCard(name, props = {}) {
  const color = colorOf(name);
  const face = color ? name.slice(1) : name;
  const sign = h("b", { class: { underlined: face === "6" || face === "9" } }, SIGNS[face] ?? face);
  const corner = [sign, color && shape(color)];
  return h(
    `span.card.uno.${color ?? "wild"}`,
    { role: "img", "aria-label": unoName(name), ...props },
    h("span.corner", {}, corner),
    h("span.badge", {}, color ? sign : COLORS.map(shape)),
    h("span.corner.flipped", {}, corner),
  );
}

/** @returns {Tree} */
export function unoBack() {
  return h("span.card.uno.reverse", { "aria-hidden": "true" }, h("span.badge", {}, h("b", {}, "UNO")));
}
