// Sorts the fields of a plugin's view by their shapes: the hand, what belongs to each seat, and the rest.
import { isCard, sorted } from "../../parts/cards.js";
import { countOf, inWords, numeral } from "../../parts/words.js";

/** @import {Frame} from "../../frame.js" */

/** @typedef {[name: string, value: any]} Field */

/** @type {(value: unknown) => value is Record<string, any>} */
export const isMap = (value) => value?.constructor === Object;
/** @type {(value: any) => [seat: number, value: any][] | undefined} */
export const bySeat = (value) => value?.by_seat;
/** @type {(value: any) => boolean} */
const isBlank = (value) => value === null || value === false || (bySeat(value) ?? value).length === 0;

/**
 * Whether each seat has laid one card. Only the name `trick` tells a game's own cards from other text.
 * @param {Field} field
 * @returns {boolean}
 */
function isTrick([name, value]) {
  const isLaid = (/** @type {unknown} */ part) =>
    isCard(part) || (name === "trick" && typeof part === "string");
  return bySeat(value)?.every(([, part]) => isLaid(part)) ?? false;
}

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
 * The trick that has just been taken, as a field. The view never shows its last card, but the events do.
 * @param {any} before The view before that card.
 * @param {any} view
 * @param {import("../../frame.js").GameEvent[]} news
 * @returns {Field | undefined}
 */
export function takenTrick(before, view, news) {
  const [name, trick] = fieldsOf(before ?? {}).find(isTrick) ?? [];
  if (!name || !isBlank(view[name] ?? null)) return undefined;
  const played = news.filter(({ seat, card: last }) => seat && typeof last === "string");
  return [`last ${name}`, { by_seat: [...trick.by_seat, ...played.map((play) => [play.seat, play.card])] }];
}

/** @type {(view: any) => boolean} */
export const hasTrick = (view) => fieldsOf(view).some(isTrick);

/**
 * What lies in the middle of the table. A spectator also gets what no seat sees.
 * @param {Frame} frame
 * @param {any} view
 * @returns {Field[]}
 */
export function sharedFields(frame, view) {
  const shared = fieldsOf(view).filter((field) => !bySeat(field[1]) || isTrick(field));
  const tricksFirst = shared.toSorted((one, other) => Number(isTrick(other)) - Number(isTrick(one)));
  const hidden = Object.entries(isMap(frame.hidden) ? frame.hidden : { hidden: frame.hidden ?? null });
  return [...tricksFirst, ...hidden.filter(([, value]) => !isBlank(value))];
}

/**
 * That seat's part of the view: numbers as short facts such as "18 points", and the rest as fields. A spectator also
 * gets what only the other seats see of it.
 * @param {Frame} frame
 * @param {any} view
 * @param {number} seat
 * @returns {{facts: string[], fields: Field[]}}
 */
export function partsOfSeat({ unit, views }, view, seat) {
  /** @type {(name: string) => unknown} */
  const partOf = (name) =>
    [view, ...views].flatMap((any) => bySeat(any?.[name]) ?? []).find(([owner]) => owner === seat)?.[1];
  /** @type {Field[]} */
  const parts = fieldsOf(view)
    .filter((field) => !isTrick(field))
    .map(([name]) => [name, partOf(name) ?? null]);
  const numbers = parts.filter(([, part]) => typeof part === "number");
  return {
    facts: numbers.map(([name, part]) =>
      name === unit ? countOf(part, unit) : `${inWords(name)}: ${numeral(part)}`,
    ),
    fields: parts.filter(([, part]) => typeof part !== "number" && !isBlank(part)),
  };
}
