// The table of a game that has no scene of its own. It is laid out from the names in the game's view and events.
import { h } from "../../dom.js";
import { seatsFromOwn, totalOf } from "../../frame.js";
import { remembered } from "../../memory.js";
import { card, isCard, shortName, sorted, strip } from "../../parts/cards.js";
import { amountControl, button, within } from "../../parts/controls.js";
import { drawHand } from "../../parts/hand.js";
import { plate, shownSeat } from "../../parts/seats.js";
import { asText, inWords, numeral, sentence, signed } from "../../parts/words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Frame} from "../../frame.js" */
/** @import {Player} from "../../player.js" */

// More cards than these are drawn small.
const MOST_IN_FIELD = 5;
const MOST_AT_SEAT = 2;

const MOST_KEPT_ACTIONS = 24;

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isMap = (value) => value?.constructor === Object;

/**
 * The name of the field that holds a seat's own cards, or the cards of an event.
 * @param {Record<string, unknown>} fields
 * @returns {string | undefined}
 */
function cardField(fields) {
  const holdsNames = (/** @type {string} */ name) =>
    [fields[name]].flat().every((one) => typeof one === "string");
  return ["hand", "card", "cards"].find(holdsNames);
}

/**
 * @param {unknown} fields A view or an event.
 * @returns {string[]}
 */
function cardsIn(fields) {
  const name = isMap(fields) && cardField(fields);
  const cards = name ? /** @type {string[]} */ ([fields[name]].flat()) : [];
  return cards.every(isCard) ? sorted(cards) : cards;
}

/** @type {(names: string[], mostLarge: number) => Tree} */
const drawCards = (names, mostLarge) =>
  names.length > mostLarge && names.every(isCard)
    ? strip(names)
    : h(
        ".cards",
        {},
        names.map((name) => card(name)),
      );

/**
 * @param {Frame} frame
 * @param {unknown} value
 * @param {number} [mostLarge]
 * @returns {Child}
 */
function drawValue(frame, value, mostLarge = MOST_IN_FIELD) {
  const items = [value].flat();
  if (items.length > 0 && items.every(isCard)) return drawCards(/** @type {string[]} */ (items), mostLarge);
  const parts = isMap(value) ? Object.entries(value) : [];
  if (parts.length === 0 || parts.some(([seat]) => !frame.names[Number(seat) - 1])) return asText(value);
  return parts.map(([seat, part]) =>
    h(
      "span.of-seat",
      {},
      h("span.name", {}, frame.names[Number(seat) - 1]),
      h("b", {}, drawValue(frame, part, 0)),
    ),
  );
}

/**
 * Everything in a seat's view but its hand. A spectator also gets the other hands, and what no seat sees.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Tree}
 */
function drawFields(frame, seat) {
  const view = frame.views[seat - 1];
  /** @type {Record<string, unknown>} */
  const fields = isMap(view) ? { ...view } : { view };
  const hands = frame.views
    .map(cardsIn)
    .flatMap((cards, index) => (index + 1 !== seat && cards.length > 0 ? [[index + 1, cards]] : []));
  if (hands.length > 0) fields.other_hands = Object.fromEntries(hands);
  if (frame.hidden) fields.hidden = frame.hidden;
  const shown = Object.entries(fields).filter(([name]) => name !== "seat" && name !== cardField(fields));
  const rows = shown.map(([name, value]) =>
    h("div", {}, h("dt", {}, inWords(name)), h("dd", {}, drawValue(frame, value))),
  );
  return h("dl.view", { tabindex: 0 }, rows);
}

/**
 * A seat shows what it did last, and the cards that it has just played or shown.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Tree}
 */
function drawSeat(frame, seat) {
  const deeds = frame.events.filter((entry) => entry.seat === seat && entry.event !== "is dealt").slice(-2);
  const laid = deeds.map(cardsIn).findLast((cards) => cards.length > 0);
  const latest = deeds.at(-1);
  const won = frame.end?.ending !== "unfinished" && frame.end?.winners.includes(seat);
  const total = frame.record && frame.ranked_by_score && signed(totalOf(frame, seat), frame.unit);
  return h(
    ".seat",
    {},
    plate(frame, seat, Boolean(won), [total ?? false]),
    h("span.deed", {}, latest && inWords(`${latest.event} ${latest.amount ?? ""}`)),
    drawCards(laid ?? [], MOST_AT_SEAT),
  );
}

/**
 * Each action keeps the place and the key that it got when it was first offered.
 * @param {Frame} frame
 * @param {Player} player
 * @param {string[]} hand Its cards need no buttons.
 * @param {() => void} redraw
 * @returns {Child}
 */
function drawControls(frame, player, hand, redraw) {
  const legal = frame.questions
    .flatMap((question) => question.legal)
    .filter((action) => !hand.includes(action));
  const known = remembered("actions", frame.sitting, { names: /** @type {string[]} */ ([]) });
  known.names = [...new Set([...known.names, ...legal])];
  if (known.names.length > MOST_KEPT_ACTIONS) known.names = legal;

  const question = frame.questions.find(({ amounts }) => Object.keys(amounts).length > 0);
  const range = question && Object.values(question.amounts)[0];
  const chosen = remembered("amount", `${frame.deal} ${question?.id}`, { amount: range?.min ?? 0 });
  const choose = (/** @type {number} */ amount) => {
    chosen.amount = amount;
    redraw();
  };
  const buttons = known.names.map((action, index) => {
    const amount = question?.amounts[action] && within(chosen.amount, question.amounts[action]);
    const label = inWords(shortName(action)) + (amount === undefined ? "" : ` ${numeral(amount)}`);
    return button(".main.pick", label, index < 9 ? String(index + 1) : null, player.mover(action, amount));
  });
  return [
    h(".actions", {}, buttons),
    h(".amount-place", {}, range && amountControl("Amount", range, chosen.amount, choose)),
  ];
}

/**
 * @param {Frame} frame
 * @returns {import("../../parts/status.js").Status}
 */
function status(frame) {
  const latest = frame.events.slice(-2).map((entry) => sentence(frame, entry));
  const kinds = frame.questions.map(({ kind }) => kind.replaceAll("_", " "));
  const line = kinds.length > 0 ? `Your turn: ${kinds.join(" or ")}` : frame.end ? "" : (latest.pop() ?? "");
  return { line, detail: latest.map((text) => `${text}.`).join(" ") };
}

/**
 * @param {import("../../room.js").Room} room
 * @returns {import("../../room.js").Scene}
 */
export function anyGame({ player, redraw }) {
  return {
    draw(frame) {
      const { seat, chooser } = shownSeat(frame, redraw);
      const view = frame.views[seat - 1];
      const hand = cardsIn(view);
      return {
        stage: [
          h(
            ".seats",
            {},
            seatsFromOwn(frame).map((one) => drawSeat(frame, one)),
          ),
          drawFields(frame, seat),
          isMap(view) && cardField(view) && drawHand(hand, (name) => player?.mover(name)),
        ],
        status: status(frame),
        controls: player ? drawControls(frame, player, hand, redraw) : chooser,
        felt: { class: { generic: true } },
      };
    },
  };
}
