// The face of the video poker machine: the paytable, five cards and the meters.
import { h } from "../../dom.js";
import { back, card, shortName } from "../../parts/cards.js";
import { countOf, inWords, numeral } from "../../parts/words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Frame, GameEvent, Range} from "../../frame.js" */

/**
 * The five cards on the screen.
 * @typedef {object} Hand
 * @property {string[] | null} cards Null for the backs of cards.
 * @property {boolean[]} held
 * @property {string[]} [dealt] The hand before the draw.
 * @property {string[]} [best] The cards that a hint would hold.
 * @property {GameEvent} [result] Once the hand has been drawn to.
 * @property {number} [bet] What was bet on a hand that has its result.
 * @property {(position: number) => void} [toggle]
 */

export const POSITIONS = [0, 1, 2, 3, 4];
export const MOST_COLUMNS = 5;

/** @type {(frame: Frame) => Range} */
export const betRange = ({ rules }) => ({ min: rules.bet, max: Math.max(rules.bet, rules.max_bet ?? 0) });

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
 * @param {Frame} frame
 * @param {GameEvent} result
 * @returns {import("../../parts/status.js").Status}
 */
export function payout(frame, { kind, paid }) {
  return paid > 0
    ? { line: `${kindName(frame, kind)} pays ${countOf(paid, "chips")}`, mood: "good" }
    : { line: "No win" };
}

/**
 * A seat's last finished hand.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Hand | null}
 */
export function lastHand(frame, seat) {
  const own = frame.events.filter((entry) => entry.seat === seat);
  const index = own.findLastIndex(({ event }) => event === "draws to");
  if (index < 0) return null;
  const [deal, result] = [own[index - 1], own[index]];
  const held = POSITIONS.map((position) => deal?.hand[position] === result.hand[position]);
  return { cards: result.hand, held, dealt: deal?.hand, bet: deal?.bet, result };
}

/**
 * It has a column for each bet if they are few, and otherwise one for the bet that is set.
 * @param {Frame} frame
 * @param {number} bet
 * @param {Hand} hand
 * @returns {Tree}
 */
function drawPaytable(frame, bet, hand) {
  const { min, max } = betRange(frame);
  const bets =
    max - min < MOST_COLUMNS ? Array.from({ length: max - min + 1 }, (_, step) => min + step) : [bet];
  const rows = Object.entries(frame.rules.paytable).map(([kind, pays]) =>
    h(
      "tr",
      { class: { lit: hand.result?.kind === kind } },
      h("th", {}, kindName(frame, kind)),
      bets.map((one) => h("td", { class: { chosen: bets.length > 1 && one === bet } }, numeral(pays * one))),
    ),
  );
  return h("table.paytable", { "aria-label": "Paytable" }, rows.reverse());
}

/**
 * @param {Frame} frame
 * @param {Hand} hand
 * @param {{bet: number, chips: number}} meters
 * @returns {Child}
 */
export function drawMachine(frame, hand, { bet, chips }) {
  const { cards, held, dealt, best, result, toggle } = hand;
  const five = POSITIONS.map((position) =>
    h(
      "button.pick",
      {
        disabled: !toggle,
        onclick: () => toggle?.(position),
        class: { best: cards && best?.includes(cards[position]) },
        "aria-pressed": String(held[position]),
        "aria-keyshortcuts": position + 1,
      },
      held[position]
        ? h("span.tag.held", {}, "Held")
        : h("span.tag", {}, dealt && h("s", {}, shortName(dealt[position]))),
      cards
        ? card(cards[position], { key: cards[position], style: `--position:${position}` })
        : back({ key: "back" }),
    ),
  );
  /** @type {(label: string, value: number) => Tree} */
  const meter = (label, value) => h("span", {}, label, h("b", {}, numeral(value)));
  return [
    drawPaytable(frame, bet, hand),
    h(".five", {}, five),
    h(
      ".meters",
      {},
      meter("Bet", bet),
      meter("Win", result?.paid ?? 0),
      meter(frame.rules.chips ? "Chips" : "Net", chips),
    ),
  ];
}
