// War's table, turn by turn or on its own.
import { back, card, plate, stack, strip } from "../../cards.js";
import { button, menu, speedMenu } from "../../controls.js";
import { h } from "../../dom.js";
import { ownView, seatsFromOwn } from "../../frame.js";
import { sentence } from "../../sidelines.js";

/** @import {Tree} from "../../dom.js" */
/** @import {GameEvent} from "../../frame.js" */

/** @typedef {import("../../frame.js").Frame<{cards_held: number[]}>} Frame */

const TAKES = "takes the pot";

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
 * The events of the turn in progress, or of the one just ended: its cards lie there until the next.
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
    plate(frame.names[seat - 1], held, won),
    h(
      ".lane",
      {},
      stack(held),
      h(".laid", { style: `--cards:${laid.length}` }, laid.length > 0 ? laid : h("span.card.gap", {})),
    ),
    frame.hidden && strip(frame.hidden.hands[seat - 1]),
  );
}

/**
 * @param {Frame} frame
 * @returns {Tree}
 */
function drawStatus(frame) {
  const news = thisTurn(frame).findLast(
    ({ event }) => event !== "shows" && event !== "lays a card face down",
  );
  const atWar = news?.event === "declares war";
  const text = atWar ? "War!" : news ? sentence(frame, news) : "";
  return h("p.status", { key: "status", role: "status", class: { alarm: atWar } }, text);
}

/**
 * @param {import("../../frame.js").Room} room
 * @returns {import("../../frame.js").Scene}
 */
export function war({ player, redraw }) {
  let automatic = false;
  let speed = 2;
  let order = "shuffle";

  /** @param {Frame} frame */
  function pace(frame) {
    if (!player) return;
    const turnEnded = frame.events.length === 0 || thisTurn(frame).some(({ event }) => event === TAKES);
    player.clock.speed = automatic ? speed : 1;
    player.clock.paused = turnEnded && !automatic;
    // By hand, the first cards of a turn come at once.
    player.skips = turnEnded && !automatic;
    if (frame.questions.length > 0)
      (player.mover(order) ?? (automatic ? player.mover("fight") : undefined))?.();
  }

  /**
   * @param {Frame} frame
   * @param {import("../../player.js").Player} hero
   * @returns {Tree}
   */
  function drawControls(frame, hero) {
    /** @type {(change: () => void) => void} */
    const adjust = (change) => {
      change();
      pace(frame);
      redraw();
    };
    const flip = hero.clock.paused && !frame.end && (() => (hero.clock.paused = false));
    const fight = hero.mover("fight");
    return h(
      ".actions",
      { key: "actions" },
      fight ? button(".main", "Fight", "Space", fight) : button(".main", "Flip", "Space", flip),
      fight && button("", "Concede", "C", hero.mover("concede")),
      button("", automatic ? "Stop" : "Auto", "A", () => adjust(() => (automatic = !automatic))),
      speedMenu([1, 2, 4, 16, 64], speed, (chosen) => adjust(() => (speed = chosen))),
      menu("Pick up", ORDERS, order, (chosen) => (order = chosen)),
    );
  }

  return {
    arrive: pace,
    draw(frame) {
      const [own, ...rivals] = seatsFromOwn(frame);
      return [
        h(
          ".seats",
          { class: { crowded: rivals.length > 1 } },
          rivals.map((seat) => drawSeat(frame, seat)),
        ),
        drawStatus(frame),
        h(".own", {}, drawSeat(frame, own)),
        player && drawControls(frame, player),
      ];
    },
  };
}
