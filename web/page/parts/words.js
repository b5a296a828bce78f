// Puts numbers, values and events into English.
import { seatAfter } from "../frame.js";
import { shortName } from "./cards.js";

/** @import {Frame, GameEvent} from "../frame.js" */

const CARD_DETAILS = ["card", "cards", "hand", "board", "color", "rank", "suit"];
const SEAT_DETAILS = ["to", "from", "with", "for"];
const COUNTS = ["cards", "points", "chips", "tricks"];

/**
 * "three_of_a_kind" as "Three of a kind".
 * @param {string} name
 * @returns {string}
 */
export function inWords(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/**
 * @param {number} number
 * @returns {string}
 */
export function numeral(number) {
  return number.toLocaleString("en", { maximumFractionDigits: 2, signDisplay: "negative" }).replace("-", "−");
}

/** @type {(count: number, plural: string) => string} */
function nounFor(count, plural) {
  if (Math.abs(count) !== 1) return plural;
  return plural
    .replace(/ies$/, "y")
    .replace(/(ch|sh|ss|x)es$/, "$1")
    .replace(/([^s])s$/, "$1");
}

/**
 * Such as "1 chip" or "2 chips".
 * @param {number} count
 * @param {string} unit In the plural.
 * @returns {string}
 */
export function countOf(count, unit) {
  return `${numeral(count)} ${nounFor(count, unit)}`.trim();
}

/**
 * Such as "+1 chip" or "−2 chips".
 * @param {number} count
 * @param {string} unit
 * @returns {string}
 */
export function signed(count, unit) {
  return (count > 0 ? "+" : "") + countOf(count, unit);
}

/**
 * @param {string[]} items
 * @returns {string}
 */
export function listOf(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * @param {unknown} value
 * @returns {string}
 */
export function asText(value) {
  if (value === null) return "none";
  if (Array.isArray(value)) return value.map(asText).join(value.some(Array.isArray) ? " | " : " ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  const parts = Object.entries(value).map(([name, part]) => `${name} ${asText(part)}`);
  return parts.join(", ") || "none";
}

/**
 * An action with a player's name in the place of "seat2", or of "seat+1" for the next one round the table.
 * @param {Frame} frame
 * @param {string} action
 * @returns {string}
 */
export function withNames(frame, action) {
  return action.replaceAll(/\bseat(\+?)(\d+)\b/gi, (word, onward, number) => {
    const seat = onward ? seatAfter(frame, frame.you ?? 1, Number(number)) : Number(number);
    return frame.names[seat - 1] ?? word;
  });
}

/**
 * Such as "call (70%) or raise 12 (30%)".
 * @param {Frame} frame
 * @param {import("../frame.js").Advice[]} advice
 * @param {(action: string) => string} [nameOf]
 * @returns {string}
 */
export function adviceInWords(frame, advice, nameOf = shortName) {
  const likely = advice.filter(({ chance }, place) => place === 0 || chance >= 0.005).slice(0, 4);
  const ways = likely.map(({ action, amount, chance }) => {
    const share = likely.length > 1 && `(${Math.round(100 * chance)}%)`;
    return [withNames(frame, nameOf(action)), amount !== null && numeral(amount), share]
      .filter(Boolean)
      .join(" ");
  });
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(ways);
}

/**
 * A seat's name in the middle of a sentence.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {string}
 */
export function whom(frame, seat) {
  return seat === frame.you ? "you" : frame.names[seat - 1];
}

/**
 * The names of several seats at the start of a sentence, with "You" first.
 * @param {Frame} frame
 * @param {number[]} seats
 * @returns {string}
 */
export function namesOf({ you, names }, seats) {
  const others = seats.filter((seat) => seat !== you).map((seat) => names[seat - 1]);
  return listOf(others.length < seats.length ? ["You", ...others] : others);
}

/**
 * A seat's name, and a verb such as "is dealt" or "catches" in the form that fits it.
 * @param {Frame} frame
 * @param {number | null} seat Null for the dealer.
 * @param {string} verb
 * @returns {string}
 */
export function does(frame, seat, verb) {
  if (seat === null) return `The dealer ${verb}`;
  if (seat !== frame.you) return `${frame.names[seat - 1]} ${verb}`;
  const plain = (/** @type {string} */ stem) =>
    stem.replace(/(ch|sh|ss|x|o)e$/, "$1").replace(/(..)ie$/, "$1y");
  return `You ${verb
    .replace(/^(now )?(?!is\b|has\b)(\w+)s\b/, (_, now = "", stem) => now + plain(stem))
    .replace(/^is\b/, "are")
    .replace(/^has\b/, "have")
    .replace(/\bits\b/, "your")}`;
}

/**
 * What follows the verb in the sentence for an event, with a space before it.
 * @param {Frame} frame
 * @param {GameEvent} entry
 * @param {(name: string) => string} [cardName]
 * @returns {string}
 */
export function details(frame, entry, cardName = shortName) {
  const [objects, seats, asides] = /** @type {string[][]} */ ([[], [], []]);
  // After a verb that is complete, as in "takes the pot" or "goes out", a count goes in brackets.
  const hasObject = entry.event.includes(" the ") || entry.event.endsWith(" out");
  for (const [name, value] of Object.entries(entry)) {
    if (["time", "event", "seat"].includes(name) || value === false) continue;
    if (typeof value === "number" && COUNTS.includes(name)) {
      (hasObject ? asides : objects).push(countOf(value, name));
    } else if (CARD_DETAILS.includes(name)) {
      const names = [value].flat().map((one) => cardName(asText(one)));
      objects.push(names.join(names.some((one) => one.includes(" ")) ? ", " : " "));
    } else if (SEAT_DETAILS.includes(name)) {
      seats.push(name, frame.names[value - 1] ? whom(frame, value) : asText(value));
    } else if (name === "amount") objects.push(asText(value));
    else if (name === "kind") asides.push(asText(value).replaceAll("_", " "));
    else if (Array.isArray(value) && value.length > 0 && value.every(Number.isFinite))
      asides.push(`${nounFor(value.length, name.replaceAll("_", " "))} ${listOf(value.map(numeral))}`);
    else asides.push(name.replaceAll("_", " ") + (value === true ? "" : ` ${asText(value)}`));
  }
  const words = [...objects, ...seats, asides.length > 0 && `(${asides.join(", ")})`].filter(Boolean);
  return words.map((word) => ` ${word}`).join("");
}

/**
 * @param {Frame} frame
 * @param {GameEvent} entry
 * @param {(name: string) => string} [cardName]
 * @returns {string}
 */
export function sentence(frame, entry, cardName) {
  return does(frame, entry.seat, entry.event) + details(frame, entry, cardName);
}

/**
 * Whose turn it is, if that is somebody else's.
 * @param {Frame} frame
 * @returns {string}
 */
export function othersTurn({ to_move, names, you }) {
  const others = to_move.filter((seat) => seat !== you).map((seat) => names[seat - 1]);
  return others.length > 1 ? "Waiting for the others" : others.length > 0 ? `${others[0]}'s turn` : "";
}
