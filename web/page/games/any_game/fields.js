// Lays a plugin's view out by the shapes of its fields: the hand, what belongs to each seat, and the rest.
import { h } from "../../dom.js";
import { card, isCard, shortName, sorted, strip, tint } from "../../parts/cards.js";
import { nameTag } from "../../parts/seats.js";
import { asText, countOf, inWords, numeral } from "../../parts/words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Frame} from "../../frame.js" */

/** @typedef {[name: string, value: any]} Field */

const MOST_LARGE_CARDS = 5;

/** @type {(value: unknown) => value is Record<string, any>} */
const isMap = (value) => value?.constructor === Object;
/** @type {(value: any) => [seat: number, value: any][] | undefined} */
const bySeat = (value) => value?.by_seat;
/** @type {(value: any) => boolean} */
const isBlank = (value) => value === null || value === false || (bySeat(value) ?? value).length === 0;
/** @type {(value: any) => boolean} Whether each seat has laid one card, as in a trick. */
const isTrick = (value) => bySeat(value)?.every(([, part]) => isCard(part)) ?? false;

/**
 * The name of the field that holds a seat's own cards, or the cards of an event.
 * @param {unknown} fields
 * @returns {string | undefined}
 */
export function cardField(fields) {
  const holdsNames = (/** @type {string} */ name) =>
    isMap(fields) && [fields[name]].flat().every((one) => typeof one === "string");
  return ["hand", "card", "cards"].find(holdsNames);
}

/**
 * @param {any} fields A view or an event.
 * @returns {string[]}
 */
export function cardsIn(fields) {
  const name = cardField(fields);
  const cards = name ? [fields[name]].flat() : [];
  return cards.every(isCard) ? sorted(cards) : cards;
}

/**
 * @param {any} view
 * @returns {Field[]} All but the hand, and those that are empty for now.
 */
function fieldsOf(view) {
  return Object.entries(isMap(view) ? view : { view }).filter(
    ([name, value]) => name !== "seat" && name !== cardField(view) && !isBlank(value),
  );
}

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

/**
 * The trick that has just been taken, as a field. The view never shows its last card, but the events do.
 * @param {any} before The view before that card.
 * @param {any} view
 * @param {import("../../frame.js").GameEvent[]} news
 * @returns {Field | undefined}
 */
export function takenTrick(before, view, news) {
  const [name, trick] = fieldsOf(before ?? {}).find(([, value]) => isTrick(value)) ?? [];
  if (!name || !isBlank(view[name] ?? null)) return undefined;
  const played = news.filter(({ seat, card: last }) => seat && isCard(last));
  return [`last ${name}`, { by_seat: [...trick.by_seat, ...played.map((play) => [play.seat, play.card])] }];
}

/** @type {(view: any) => boolean} */
export const hasTrick = (view) => fieldsOf(view).some(([, value]) => isTrick(value));

/**
 * What lies in the middle of the table. A spectator also gets what no seat sees.
 * @param {Frame} frame
 * @param {any} view
 * @returns {Field[]}
 */
export function sharedFields(frame, view) {
  const shared = fieldsOf(view).filter(([, value]) => !bySeat(value) || isTrick(value));
  const tricksFirst = shared.toSorted(([, one], [, other]) => Number(isTrick(other)) - Number(isTrick(one)));
  const hidden = Object.entries(isMap(frame.hidden) ? frame.hidden : { hidden: frame.hidden ?? null });
  return [...tricksFirst, ...hidden.filter(([, value]) => !isBlank(value))];
}

/**
 * That seat's part of the view: numbers as short facts such as "18 points", and the rest as fields.
 * @param {Frame} frame
 * @param {any} view
 * @param {number} seat
 * @returns {{facts: string[], fields: Field[]}}
 */
export function partsOfSeat({ unit }, view, seat) {
  /** @type {Field[]} */
  const parts = fieldsOf(view)
    .filter(([, value]) => !isTrick(value))
    .map(([name, value]) => [name, bySeat(value)?.find(([owner]) => owner === seat)?.[1] ?? null]);
  const numbers = parts.filter(([, part]) => typeof part === "number");
  return {
    facts: numbers.map(([name, part]) =>
      name === unit ? countOf(part, unit) : `${inWords(name)}: ${numeral(part)}`,
    ),
    fields: parts.filter(([, part]) => typeof part !== "number" && !isBlank(part)),
  };
}
