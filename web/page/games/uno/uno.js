// UNO's table.
import { plate } from "../../cards.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { countOf, inWords, ownView, questionFor, seatsFromOwn } from "../../frame.js";
import { sentence } from "../../sidelines.js";
import { COLORS, shape, unoBack, unoCard } from "./uno_cards.js";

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
 * @property {number | null} uncalled
 * @property {number[]} cards_held
 * @property {number} stock
 * @property {string[]} discards
 * @property {number[]} scores
 */
/** @typedef {import("../../frame.js").Frame<View>} Frame */

const MOST_BACKS = 12;
const TIME_TO_LOOK = 2500; // Milliseconds, at the start of a hand and at its end.

/** @type {Record<string, string>} */
const PROMPTS = {
  color: "Name a color",
  swap: "Choose whose hand to take",
  penalty: "Answer the penalty",
  play_drawn: "Play the card that you drew, or keep it",
  jump_in: "You hold the same card: jump in!",
};

/**
 * @param {Frame} frame
 * @returns {string}
 */
function prompt(frame) {
  if (frame.events.at(-1)?.event === "goes out") return frame.end ? "" : "The next hand is about to be dealt";
  const turn = frame.questions.find((question) => question.kind === "turn");
  if (turn) return turn.legal[0] === "draw" ? "Nothing fits: draw a card" : "Your turn";
  const asked = frame.questions.find((question) => question.kind in PROMPTS);
  const { current } = ownView(frame);
  if (asked) return PROMPTS[asked.kind];
  return frame.end || current === frame.you ? "" : `${frame.names[current - 1]} to play`;
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Tree}
 */
function drawPlate(frame, seat) {
  const view = ownView(frame);
  const cards = view.cards_held[seat - 1];
  return plate(frame.names[seat - 1], cards, view.current === seat && !frame.end, [
    frame.rules.target_score !== null && h("span.count", {}, countOf(view.scores[seat - 1], "point")),
    cards === 1 && view.uncalled !== seat && h("span.shout", { key: "shout" }, "UNO!"),
  ]);
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Tree}
 */
function drawRival(frame, seat) {
  const open = frame.views[seat - 1]?.hand;
  const backs = Array.from({ length: Math.min(ownView(frame).cards_held[seat - 1], MOST_BACKS) }, unoBack);
  const cards = h(".fan", { class: { open } }, open?.map((name) => unoCard(name)) ?? backs);
  return h(".seat", {}, drawPlate(frame, seat), cards);
}

/**
 * @param {Frame} frame
 * @param {Player | null} player
 * @returns {Tree}
 */
function drawCenter(frame, player) {
  const view = ownView(frame);
  const draw = player?.mover("draw");
  const stock = { disabled: !draw, onclick: draw, "aria-label": "Draw a card", "aria-keyshortcuts": "D" };
  const clockwise = view.direction > 0;
  return h(
    ".center",
    {},
    h(
      "figure",
      {},
      h("button.pick", stock, unoBack()),
      h("figcaption", {}, "Draw", player && h("kbd", {}, "D")),
    ),
    h(
      "figure.discards",
      {},
      unoCard(view.top, { key: `${view.top} ${view.discards.length}` }),
      h(
        `figcaption.color.${view.color ?? "wild"}`,
        {},
        view.color && shape(view.color),
        view.color ?? "no color",
      ),
      view.penalty > 0 && h("span.shout", { key: view.penalty }, `+${view.penalty}`),
    ),
    h(
      "figure.direction",
      {},
      h("span", { key: view.direction, "aria-hidden": "true" }, clockwise ? "↻" : "↺"),
      h("figcaption", {}, clockwise ? "Clockwise" : "Reversed"),
    ),
  );
}

/**
 * @param {Frame} frame
 * @param {Player} player
 * @param {Child} call
 * @returns {Child}
 */
function drawActions(frame, player, call) {
  /** @type {(action: string, selector: string, label: Child, key: string | null) => Tree | undefined} */
  const offer = (action, selector, label, key) =>
    questionFor(frame, action) && button(`${selector}.pick`, label, key, player.mover(action));
  const { penalty, uncalled, cards_held } = ownView(frame);
  return h(
    ".actions",
    {},
    COLORS.map((color) =>
      offer(color, `.color.${color}`, [shape(color), inWords(color)], color[0].toUpperCase()),
    ),
    seatsFromOwn(frame).map((seat, place) =>
      offer(`seat ${seat}`, ".main", `${frame.names[seat - 1]} (${cards_held[seat - 1]})`, String(place)),
    ),
    offer("keep", ".main", "Keep it", "K"),
    offer("accept", ".main", `Draw ${penalty}`, "A"),
    offer("challenge", ".main", "Challenge", "X"),
    offer("catch", ".urgent", `Catch ${frame.names[(uncalled ?? 1) - 1]}!`, "C"),
    call,
  );
}

/**
 * @param {Frame} frame
 * @param {Player | null} player
 * @returns {Tree}
 */
function drawHand(frame, player) {
  const { hand } = ownView(frame);
  const cards = hand.map((name, index) => {
    const play = player?.mover(name);
    const key = `${name} ${index - hand.indexOf(name)}`;
    return h("button.pick", { key, disabled: !play, onclick: play }, unoCard(name));
  });
  const choosing = frame.questions.some(
    (question) => !["call", "catch", "color", "swap"].includes(question.kind),
  );
  return h(".hand", { role: "group", "aria-label": "Hand", class: { choosing } }, cards);
}

/**
 * @param {import("../../frame.js").Room} room
 * @returns {import("../../frame.js").Scene}
 */
export function uno({ player, redraw }) {
  let deal = "";
  let calling = false; // The person has pressed UNO! ahead of the card.

  /** @type {(frame: Frame) => boolean} */
  const aboutToNeedIt = (frame) => {
    const { hand } = ownView(frame);
    return hand.length === 2 && hand.some((name) => questionFor(frame, name));
  };

  /** @type {(frame: Frame, hero: Player) => Tree} */
  function callButton(frame, hero) {
    const now = hero.mover("call");
    const ahead = () => {
      calling = true;
      redraw();
    };
    return button(
      now ? ".call.urgent" : ".call",
      calling ? "UNO! ✓" : "UNO!",
      "U",
      now ?? (!calling && aboutToNeedIt(frame) && ahead),
    );
  }

  return {
    arrive(frame, news) {
      const call = calling && player?.mover("call");
      if (call) queueMicrotask(call); // Once the clock has started anew.
      calling &&= aboutToNeedIt(frame) && deal === frame.deal;
      const begins = deal !== frame.deal || news.some(({ event }) => event === "turns up");
      if (begins || news.some(({ event }) => event === "goes out")) player?.clock.rest(TIME_TO_LOOK);
      deal = frame.deal;
    },
    draw(frame) {
      const [own, ...rivals] = seatsFromOwn(frame);
      // A catch stays on show while its two cards are drawn.
      const latest = frame.events.slice(-3).find(({ event }) => event === "catches") ?? frame.events.at(-1);
      return [
        h(
          ".seats",
          {},
          rivals.map((seat) => drawRival(frame, seat)),
        ),
        drawCenter(frame, player),
        h(
          "p.status",
          { role: "status" },
          h("small", {}, latest && sentence(frame, latest)),
          questionFor(frame, "call") && "Call UNO! ",
          prompt(frame),
        ),
        player && drawActions(frame, player, frame.rules.uno_call && callButton(frame, player)),
        h(".own", {}, drawHand(frame, player), drawPlate(frame, own)),
      ];
    },
  };
}
