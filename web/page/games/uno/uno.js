// UNO's table.
import { h } from "../../dom.js";
import { ownView, questionFor, seatsFromOwn } from "../../frame.js";
import { remembered } from "../../memory.js";
import { button, row } from "../../parts/controls.js";
import { drawHand } from "../../parts/hand.js";
import { plate } from "../../parts/seats.js";
import { countOf, inWords } from "../../parts/words.js";
import { COLORS, shape, unoBack, unoCard, unoName } from "./uno_cards.js";
import { debt, hasCalled, status, tell } from "./uno_words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Player} from "../../player.js" */

/**
 * @typedef {object} View
 * @property {string[]} hand
 * @property {string} top
 * @property {string | null} color
 * @property {number} current
 * @property {number} direction
 * @property {number} penalty
 * @property {number[]} cards_held
 * @property {string[]} discards
 * @property {number[]} scores
 */
/** @typedef {import("../../frame.js").Frame<View>} Frame */

const MOST_BACKS = 12;
const TIME_TO_LOOK = 2500; // Milliseconds, at the start of a hand and at its end.

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Tree}
 */
function drawPlate(frame, seat) {
  const { cards_held, current, scores } = ownView(frame);
  return plate(
    frame,
    seat,
    current === seat && !frame.end,
    [
      countOf(cards_held[seat - 1], "cards"),
      frame.rules.target_score !== null && countOf(scores[seat - 1], "points"),
    ],
    hasCalled(frame, seat) && h("span.shout", { key: "shout" }, "UNO!"),
  );
}

/**
 * A rival's seat is also the button for taking that hand after a 7.
 * @param {Frame} frame
 * @param {number} seat
 * @param {number} place Counted from the player's seat.
 * @param {Player | null} player
 * @returns {Tree}
 */
function drawRival(frame, seat, place, player) {
  const open = frame.views[seat - 1]?.hand;
  const backs = Array.from({ length: Math.min(ownView(frame).cards_held[seat - 1], MOST_BACKS) }, unoBack);
  const cards = h("span.fan", { class: { open } }, open?.map((name) => unoCard(name)) ?? backs);
  if (!player || !frame.rules.seven_zero) return h(".seat", {}, drawPlate(frame, seat), cards);
  const swap = player.mover(`seat ${seat}`);
  const props = { disabled: !swap, onclick: swap, "aria-keyshortcuts": place };
  return h("button.pick.seat", props, drawPlate(frame, seat), cards);
}

/**
 * @param {Frame} frame
 * @param {Player | null} player
 * @returns {Tree}
 */
function drawCenter(frame, player) {
  const { top, color, discards, direction } = ownView(frame);
  const penalty = (!frame.end && debt(frame)?.cards) || ownView(frame).penalty;
  const accept = player?.mover("accept");
  const draw = player?.mover("draw") ?? accept;
  const label = accept ? `Draw ${penalty}` : "Draw";
  const stock = { disabled: !draw, onclick: draw, "aria-label": label, "aria-keyshortcuts": "D" };
  return h(
    ".center",
    {},
    h(
      "figure",
      {},
      h("button.pick", stock, unoBack()),
      h("figcaption", {}, label, player && h("kbd", {}, "D")),
    ),
    h(
      "figure.discards",
      {},
      unoCard(top, { key: `${top} ${discards.length}` }),
      h(`figcaption.color.${color ?? "wild"}`, {}, color && shape(color), color ?? "wild"),
      penalty > 0 && h("span.shout", { key: penalty }, `+${penalty}`),
    ),
    h(
      "figure.direction",
      {},
      h("span", { key: direction, "aria-hidden": "true" }, direction > 0 ? "↻" : "↺"),
      h("figcaption", {}, direction > 0 ? "Clockwise" : "Reversed"),
    ),
  );
}

/**
 * Every button that the rules can call for has a place of its own.
 * @param {Frame} frame
 * @param {Player} player
 * @param {Tree} call
 * @returns {Child}
 */
function drawControls({ rules }, player, call) {
  const others = [
    rules.uno_call && button(".call", "Catch!", "C", player.mover("catch")),
    rules.voluntary_draw && rules.play_drawn && button(".main", "Keep it", "K", player.mover("keep")),
    rules.wild_four === "challenge" && button(".main", "Challenge", "X", player.mover("challenge")),
    rules.uno_call && call,
  ];
  const colors = COLORS.map((color) =>
    button(
      `.pick.color.${color}`,
      [shape(color), " ", inWords(color)],
      color[0].toUpperCase(),
      player.mover(color),
    ),
  );
  return [row(colors), others.some(Boolean) && row(others)];
}

/**
 * @param {import("../../room.js").Room} room
 * @returns {import("../../room.js").Scene}
 */
export function uno({ player, redraw }) {
  /** @type {(frame: Frame) => {made: boolean}} */
  const advanceCall = (frame) => remembered("advance call", frame.deal, { made: false });

  /** @type {(frame: Frame, hero: Player) => Tree} */
  function callButton(frame, hero) {
    const { hand } = ownView(frame);
    const { made } = advanceCall(frame);
    const soon = !made && hand.length === 2 && hand.some((name) => questionFor(frame, name));
    const callAhead = () => {
      advanceCall(frame).made = true;
      redraw();
    };
    const now = hero.mover("call");
    return button(now ? ".call.urgent" : ".call", made ? "UNO! ✓" : "UNO!", "U", now ?? (soon && callAhead));
  }

  return {
    tell,
    actionName: unoName,
    arrive(frame, news) {
      const ahead = advanceCall(frame);
      const call = ahead.made && player?.mover("call");
      if (call) queueMicrotask(call); // By then the clock has started anew.
      const handChanges =
        news.some(({ event }) => event === "turns up") || frame.events.at(-1)?.event === "goes out";
      if (handChanges) player?.clock.rest(TIME_TO_LOOK);
      ahead.made &&= ownView(frame).hand.length === 2 && !handChanges;
    },
    draw(frame) {
      const [own, ...rivals] = seatsFromOwn(frame);
      return {
        stage: [
          h(
            ".seats",
            {},
            rivals.map((seat, index) => drawRival(frame, seat, index + 1, player)),
          ),
          h(".middle", {}, drawCenter(frame, player), h(".own", {}, drawPlate(frame, own))),
          drawHand(ownView(frame).hand, (name) => player?.mover(name), unoCard),
        ],
        status: status(frame),
        controls: player && drawControls(frame, player, callButton(frame, player)),
      };
    },
  };
}
