// The face of the video poker machine: the paytable, five cards and the meters.
import { back, card, shortName } from "../../cards.js";
import { h } from "../../dom.js";
import { inWords } from "../../frame.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Frame, GameEvent} from "../../frame.js" */

/**
 * What the screen shows.
 * @typedef {object} Screen
 * @property {string[] | null} hand Null for the backs of cards.
 * @property {boolean[]} held
 * @property {string[]} [dealt] The hand before the draw.
 * @property {string[]} [best] The cards that a hint would hold.
 * @property {GameEvent} [result] Once the hand has been drawn to.
 * @property {number} chips
 * @property {Child} message
 * @property {(position: number) => void} [toggle]
 */

export const POSITIONS = [0, 1, 2, 3, 4];

/** @type {(chips: number) => string} */
export const amount = (chips) => chips.toLocaleString("en", { maximumFractionDigits: 2 });

/**
 * @param {Frame} frame
 * @param {string} kind
 * @returns {string}
 */
function kindName({ rules }, kind) {
  const ranks = new Map(Object.entries({ J: "Jacks", Q: "Queens", K: "Kings", A: "Aces", T: "10s" }));
  return kind === "pair" ? `${ranks.get(rules.min_pair) ?? `${rules.min_pair}s`} or better` : inWords(kind);
}

/**
 * A seat's last finished hand, and which of its cards were held.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {{hand: string[], held: boolean[], dealt?: string[], result: GameEvent, message: string} | null}
 */
export function lastHand(frame, seat) {
  const own = frame.events.filter((entry) => entry.seat === seat);
  const index = own.findLastIndex(({ event }) => event === "draws to");
  if (index < 0) return null;
  const result = own[index];
  const dealt = own[index - 1]?.hand;
  const held = POSITIONS.map((position) => dealt?.[position] === result.hand[position]);
  const message = result.paid > 0 ? `${kindName(frame, result.kind)} pays ${amount(result.paid)}` : "No win";
  return { hand: result.hand, held, dealt, result, message };
}

/**
 * @param {Frame} frame
 * @param {Screen} screen
 * @param {Child} buttons
 * @returns {Tree}
 */
export function drawMachine(frame, { hand, held, dealt, best, result, chips, message, toggle }, buttons) {
  const { paytable, bet } = frame.rules;
  const rows = Object.keys(paytable)
    .reverse()
    .map((kind) =>
      h(
        "li",
        { class: { lit: result?.kind === kind } },
        kindName(frame, kind),
        h("b", {}, amount(paytable[kind] * bet)),
      ),
    );
  const cards = POSITIONS.map((position) =>
    h(
      "button.pick",
      {
        disabled: !toggle,
        onclick: () => toggle?.(position),
        class: { best: hand && best?.includes(hand[position]) },
        "aria-pressed": String(held[position]),
        "aria-keyshortcuts": position + 1,
      },
      held[position]
        ? h("span.label.held", {}, "Held")
        : h("span.label", {}, dealt && h("s", {}, shortName(dealt[position]))),
      hand
        ? card(hand[position], { key: hand[position], style: `--position:${position}` })
        : back({ key: "back" }),
    ),
  );
  /** @type {(label: string, value: number) => Tree} */
  const meter = (label, value) => h("span", {}, label, h("b", {}, amount(value)));
  return h(
    ".machine",
    {},
    h("ol.paytable", { "aria-label": "Paytable" }, rows),
    h("p.message", { role: "status", class: { win: result?.paid } }, message),
    h(".five", {}, cards),
    h(
      ".meters",
      {},
      meter("Bet", bet),
      meter("Win", result?.paid ?? 0),
      meter(frame.rules.chips ? "Chips" : "Net", chips),
    ),
    buttons,
  );
}
