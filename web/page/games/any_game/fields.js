// Draws the fields of a plugin's view.
import { h } from "../../dom.js";
import { card, isCard, shortName, strip, tint } from "../../parts/cards.js";
import { nameTag } from "../../parts/seats.js";
import { asText, inWords } from "../../parts/words.js";
import { bySeat, isMap } from "./shapes.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Frame} from "../../frame.js" */
/** @import {Field} from "./shapes.js" */

const MOST_LARGE_CARDS = 5;

/**
 * One item of a list or a map. In an item that is itself a list, a color is a patch that bears its initial.
 * @param {unknown} item
 * @returns {Tree}
 */
function drawToken(item) {
  if (!Array.isArray(item) || item.length === 0)
    return h(`span.token${tint(asText(item))}`, {}, asText(item));
  const isColor = (/** @type {string} */ text) => tint(text) && /^[a-z]+$/i.test(text);
  const parts = item.map(asText);
  const patches = parts
    .filter(isColor)
    .map((color) => h(`span${tint(color)}`, { title: color }, color[0].toUpperCase()));
  const others = parts
    .filter((text) => !isColor(text))
    .map((text) => h(`span${tint(text)}`, {}, shortName(text)));
  return h("span.token", {}, h("span.parts", {}, patches), h("span.parts", {}, others));
}

/**
 * @param {Frame} frame
 * @param {any} value
 * @param {number} mostLarge More cards than these are drawn small.
 * @returns {Child}
 */
function drawValue(frame, value, mostLarge) {
  const laid = bySeat(value)?.map(([seat, name]) =>
    h("span.in-trick", { key: name }, card(name), nameTag(frame.names[seat - 1])),
  );
  if (laid) return laid;
  const items = isMap(value)
    ? Object.entries(value).map(([name, part]) => `${name}: ${asText(part)}`)
    : [value].flat();
  if (items.every(isCard))
    return items.length > mostLarge
      ? strip(items)
      : h(
          ".cards",
          {},
          items.map((name) => card(name)),
        );
  return typeof value === "object" ? items.map(drawToken) : h(`b${tint(asText(value))}`, {}, asText(value));
}

/**
 * @param {Frame} frame
 * @param {Field[]} fields
 * @param {number} mostLarge
 * @returns {Tree}
 */
export function drawFields(frame, fields, mostLarge = MOST_LARGE_CARDS) {
  const rows = fields.map(([name, value]) => {
    const drawn = drawValue(frame, value, frame.repertoire.piles.includes(name) ? 0 : mostLarge);
    return h("div", { key: name }, h("dt", {}, inWords(name)), h("dd", {}, drawn));
  });
  return h("dl.fields", {}, rows);
}
