// Playing cards.
import { h } from "../dom.js";

/** @import {Tree} from "../dom.js" */

/** @type {Record<string, [string, string]>} */
const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const FIGURES = { J: "♞", Q: "♛", K: "♚" };

// Where the pips of each rank lie: a column from 0 to 2, and a height in twelfths.
/** @type {Record<string, string>} */
const PIPS = {
  2: "1,0 1,12",
  3: "1,0 1,6 1,12",
  4: "0,0 2,0 0,12 2,12",
  5: "0,0 2,0 1,6 0,12 2,12",
  6: "0,0 2,0 0,6 2,6 0,12 2,12",
  7: "0,0 2,0 1,3 0,6 2,6 0,12 2,12",
  8: "0,0 2,0 1,3 0,6 2,6 1,9 0,12 2,12",
  9: "0,0 2,0 0,4 2,4 1,6 0,8 2,8 0,12 2,12",
  10: "0,0 2,0 1,2 0,4 2,4 0,8 2,8 1,10 0,12 2,12",
};

const COLORS = /^(red|orange|yellow|green|blue|purple|white|black)(?![a-z])/i;

const AS_TEXT = "\uFE0E"; // Phones would draw a suit as an emoji.

/**
 * @param {unknown} value
 * @returns {boolean}
 */
export function isCard(value) {
  return typeof value === "string" && /^([2-9TJQKA]|10)[CDHS]$/.test(value);
}

/**
 * "AS" as "A♠". Any other name stays as it is.
 * @param {string} name
 * @returns {string}
 */
export function shortName(name) {
  return isCard(name) ? name.slice(0, -1).replace("T", "10") + SUITS[name.slice(-1)][0] + AS_TEXT : name;
}

/**
 * The classes that draw something whose name begins with a color, such as "red 3", in that color.
 * @param {string} name
 * @returns {string} A part of a selector. It is empty for any other name.
 */
export function tint(name) {
  const color = name.match(COLORS)?.[0].toLowerCase();
  return color ? `.tinted.tint-${color}` : "";
}

/**
 * @param {string} name Such as "AS". A card of some other deck just bears its name.
 * @param {Record<string, any>} [props]
 * @returns {Tree}
 */
export function card(name, props = {}) {
  if (!isCard(name))
    return h(`span.card.plain${tint(name)}`, { role: "img", "aria-label": name, ...props }, h("b", {}, name));
  const rank = name.slice(0, -1).replace("T", "10");
  const [symbol, suit] = SUITS[name.slice(-1)];
  const pips = PIPS[rank]?.split(" ").map((place) => {
    const [column, height] = place.split(",").map(Number);
    return h("i", { style: `--x:${column};--y:${height}`, class: { flipped: height > 6 } }, symbol + AS_TEXT);
  });
  const corner = [h("b", {}, rank), symbol + AS_TEXT];
  return h(
    `span.card.${suit}`,
    { role: "img", "aria-label": `${RANKS[rank] ?? rank} of ${suit}`, ...props },
    h("span.corner", {}, corner),
    pips ?? h("span.figure", { class: { court: rank !== "A" } }, (FIGURES[rank] ?? symbol) + AS_TEXT),
    h("span.corner.flipped", {}, corner),
  );
}

/**
 * @param {Record<string, any>} [props]
 * @returns {Tree}
 */
export function back(props = {}) {
  return h("span.card.back", { "aria-hidden": "true", ...props });
}

/**
 * The outline of a place for a card.
 * @returns {Tree}
 */
export function gap() {
  return h("span.card.gap", { key: "gap" });
}

/**
 * A face-down hand, as thick as it is large.
 * @param {number} size
 * @returns {Tree}
 */
export function stack(size) {
  const layers = Array.from({ length: Math.ceil(size / 8) }, (_, layer) =>
    back({ style: `--layer:${layer}` }),
  );
  return h("span.stack", {}, size > 0 ? layers : gap());
}

/**
 * Many cards in little room.
 * @param {string[]} names
 * @returns {Tree}
 */
export function strip(names) {
  const chip = (/** @type {string} */ name) => h(`span.${SUITS[name.slice(-1)][1]}`, {}, shortName(name));
  return h(".strip", { key: "strip" }, names.map(chip));
}

/**
 * Standard cards as a player would hold them: by suit, in alternating colors, and then by rank.
 * @param {string[]} names
 * @returns {string[]}
 */
export function sorted(names) {
  const place = (/** @type {string} */ name) =>
    13 * "DCHS".indexOf(name.slice(-1)) + "23456789TJQKA".indexOf(name.replace("10", "T")[0]);
  return names.toSorted((one, other) => place(one) - place(other));
}
