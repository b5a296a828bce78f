// War's table, turn by turn or on its own.
import { h } from "../../dom.js";
import { ownView, seatsFromOwn } from "../../frame.js";
import { remembered } from "../../memory.js";
import { back, card, gap, stack, strip } from "../../parts/cards.js";
import { button, menu, row, speedMenu } from "../../parts/controls.js";
import { plate } from "../../parts/seats.js";
import { countOf, does, sentence } from "../../parts/words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {GameEvent} from "../../frame.js" */

/** @typedef {import("../../frame.js").Frame<{cards_held: number[]}>} Frame */

const TAKES = "takes the pot";
const SHORT = "cannot pay for the war";

/** @type {[string, string][]} */
const ORDERS = [
  ["shuffle", "shuffled"],
  ["high_first", "highest first"],
  ["low_first", "lowest first"],
  ["own_first", "mine first"],
  ["own_last", "mine last"],
  ["by_seat", "by seat"],
];

/**
 * The events of the turn in progress, or of the one just ended, whose cards lie there until the next.
 * @param {Frame} frame
 * @returns {GameEvent[]}
 */
function thisTurn({ events }) {
  const lastShown = events.findLastIndex(({ event }) => event === "shows");
  return events.slice(events.findLastIndex(({ event }, index) => event === TAKES && index < lastShown) + 1);
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Tree}
 */
function drawSeat(frame, seat) {
  const turn = thisTurn(frame);
  const first = frame.events_so_far - turn.length;
  /** @type {{seat: number, card: string}[]} */
  const pot = frame.hidden?.pot ?? [];
  const open = pot.filter((laid) => laid.seat === seat);
  const laid = turn
    .map((entry, index) => ({ entry, key: first + index }))
    .filter(({ entry }) => entry.seat === seat && (entry.card || entry.event === "lays a card face down"))
    .map(({ entry, key }, index) => {
      const name = entry.card ?? open[index]?.card;
      return name ? card(name, { key, class: { face_down: !entry.card } }) : back({ key });
    });
  const won = turn.some((entry) => entry.event === TAKES && entry.seat === seat);
  const held = ownView(frame).cards_held[seat - 1];
  return h(
    ".seat",
    { class: { won, beaten: !won && turn.some(({ event }) => event === TAKES) } },
    plate(frame, seat, won, [countOf(held, "cards")]),
    h(
      ".lane",
      {},
      stack(held),
      h(".laid", { style: `--cards:${laid.length}` }, laid.length > 0 ? laid : gap()),
    ),
    frame.hidden && strip(frame.hidden.hands[seat - 1]),
  );
}

/**
 * @param {Frame} frame
 * @returns {import("../../parts/status.js").Status}
 */
function status(frame) {
  const turn = thisTurn(frame);
  const taken = turn.find(({ event }) => event === TAKES);
  const latest = turn.findLast(({ event }) => ["declares war", "shows", "concedes", SHORT].includes(event));
  const atWar = !taken && !frame.end && latest?.event === "declares war";
  const reasons = turn.flatMap(({ event, seat }) => {
    if (event === SHORT) return `${does(frame, seat, "has")} too few cards for the war.`;
    return event === "concedes" || event === "is out" ? `${does(frame, seat, event)}.` : [];
  });
  if (atWar) reasons.unshift("The highest cards are tied.");
  return {
    line: taken ? sentence(frame, taken) : atWar ? "War!" : frame.end ? "" : "The higher card takes the pot",
    detail: reasons.join(" "),
    mood: atWar ? "alarm" : taken?.seat === frame.you && "good",
  };
}

/**
 * @param {import("../../room.js").Room} room
 * @returns {import("../../room.js").Scene}
 */
export function war({ player, redraw }) {
  /** @type {(frame: Frame) => {on: boolean}} */
  const automatic = (frame) => remembered("auto", frame.deal, { on: false });
  /** @type {(frame: Frame) => {speed: number, order: string}} */
  const settings = (frame) => remembered("settings", frame.sitting, { speed: 2, order: "shuffle" });

  /** @param {Frame} frame */
  function pace(frame) {
    if (!player) return;
    const [{ on }, { speed, order }] = [automatic(frame), settings(frame)];
    const turnEnded = frame.events.length === 0 || thisTurn(frame).some(({ event }) => event === TAKES);
    player.clock.speed = on ? speed : 1;
    player.clock.paused = turnEnded && !on;
    player.skips = turnEnded && !on; // By hand, the first cards of a turn come at once.
    (player.mover(order) ?? (on ? player.mover("fight") : undefined))?.();
  }

  /**
   * @param {Frame} frame
   * @param {import("../../player.js").Player} hero
   * @returns {Child}
   */
  function drawControls(frame, hero) {
    const [auto, chosen] = [automatic(frame), settings(frame)];
    /** @type {(change: () => void) => void} */
    const adjust = (change) => {
      change();
      pace(frame);
      redraw();
    };
    const running = auto.on && !frame.end;
    return [
      row(
        button(".main", "Flip", "Space", hero.resumer()),
        frame.rules.concede && [
          button(".main", "Fight", "F", hero.mover("fight")),
          button("", "Concede", "C", hero.mover("concede")),
        ],
      ),
      row(
        button("", running ? "Stop" : "Auto", "A", !frame.end && (() => adjust(() => (auto.on = !auto.on)))),
        speedMenu([1, 2, 4, 16, 64], chosen.speed, (speed) => adjust(() => (chosen.speed = speed))),
        menu("Pick up", ORDERS, chosen.order, (order) => (chosen.order = order)),
      ),
    ];
  }

  return {
    arrive: pace,
    draw(frame) {
      const [own, ...rivals] = seatsFromOwn(frame);
      return {
        stage: [
          h(
            ".seats",
            { class: { crowded: rivals.length > 1 } },
            rivals.map((seat) => drawSeat(frame, seat)),
          ),
          h(".own", {}, drawSeat(frame, own)),
        ],
        status: status(frame),
        controls: player && drawControls(frame, player),
      };
    },
  };
}
