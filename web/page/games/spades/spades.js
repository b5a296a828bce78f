// The Spades table. Partners sit opposite each other, and the trick lies between them.
import { h } from "../../dom.js";
import { eventsFrom, ownView, seatsFromOwn } from "../../frame.js";
import { card, gap, shortName, sorted, strip } from "../../parts/cards.js";
import { button } from "../../parts/controls.js";
import { drawHand } from "../../parts/hand.js";
import { nameTag, plate } from "../../parts/seats.js";
import { countOf, does, listOf, numeral, othersTurn, sentence, signed } from "../../parts/words.js";

/** @import {Tree} from "../../dom.js" */
/** @import {GameEvent} from "../../frame.js" */
/** @import {Player} from "../../player.js" */

/**
 * @typedef {object} View
 * @property {string[]} hand
 * @property {(number | null)[]} bids
 * @property {number[]} tricks
 * @property {string[]} trick
 * @property {number} leader
 * @property {number[]} scores
 * @property {number[]} bags
 * @property {number} hands_played
 */
/** @typedef {import("../../frame.js").Frame<View>} Frame */

const PLACES = ["south", "west", "north", "east"];
const BID_KEYS = [..."0123456789TJQK"];
const ITEMS = { contract: "contract", bags: "bags", nil: "nil", penalty: "ten bags" };
const TIME_TO_LOOK = 800; // Milliseconds, for which a finished trick lies there before the game goes on.

/** @type {(frame: Frame) => boolean} */
const isScored = ({ events }) => events.at(-1)?.event === "scores";
/** @type {(frame: Frame, seat: number) => number[]} */
const teamOf = (frame, seat) => seatsFromOwn(frame).filter((other) => other % 2 === seat % 2);
/** @type {(frame: Frame, seat: number) => string} */
const teamName = (frame, seat) => listOf(teamOf(frame, seat).map((member) => frame.names[member - 1]));

/** @type {(frame: Frame, seat: number) => string} */
const teamTitle = (frame, seat) =>
  !frame.you ? teamName(frame, seat) : teamOf(frame, seat).includes(frame.you) ? "Your team" : "Their team";

/**
 * The plays of the trick in progress, or of the one just taken, which lies there until the next lead.
 * @param {Frame} frame
 * @returns {GameEvent[]}
 */
function trickOnShow(frame) {
  const plays = eventsFrom(frame, "is dealt").filter(({ event }) => event === "plays");
  return plays.slice(-(ownView(frame).trick.length || 4));
}

/**
 * @param {Frame} frame
 * @param {GameEvent} entry
 * @returns {string}
 */
function tell(frame, entry) {
  const { event, seat } = entry;
  if (event === "bids") return `${does(frame, seat, event)} ${entry.tricks || "nil"}`;
  if (event === "scores" && seat) return `${teamName(frame, seat)} score ${countOf(entry.points, "points")}`;
  return sentence(frame, event === "is dealt" ? { ...entry, hand: sorted(entry.hand) } : entry);
}

/**
 * How a team came by the points of this hand.
 * @param {Frame} frame
 * @param {GameEvent} scoring
 * @returns {string}
 */
function reckoning(frame, { seat, items }) {
  const parts = Object.entries(ITEMS).flatMap(([item, name]) =>
    items[item] ? `${name} ${signed(items[item], "")}` : [],
  );
  return `${teamTitle(frame, seat ?? 1)}: ${parts.join(", ") || "nothing"}.`;
}

/**
 * @param {Frame} frame
 * @param {Player | null} player
 * @returns {import("../../parts/status.js").Status}
 */
function status(frame, player) {
  const { bids, trick } = ownView(frame);
  if (isScored(frame)) {
    const [odd, even] = frame.events.slice(-2);
    const [ours, theirs] = (frame.you ?? 1) % 2 === 1 ? [odd, even] : [even, odd];
    return {
      line: `${frame.end ? "" : "This hand: "}${signed(ours.points, "")} to ${signed(theirs.points, "")}`,
      ofHand: ownView(frame).hands_played > 1,
      detail: `${reckoning(frame, ours)} ${reckoning(frame, theirs)}`,
      next: player && button(".main", "Next hand", "Space", player.resumer()),
    };
  }
  const latest = frame.events.at(-1);
  const winner = trickOnShow(frame).find((play) => play.seat === latest?.seat);
  const how = latest?.event === "takes the trick" && winner ? ` with ${shortName(winner.card)}` : "";
  const detail = latest && latest.event !== "is dealt" ? `${tell(frame, latest)}${how}.` : "";
  if (frame.questions.length === 0) return { line: othersTurn(frame), detail };
  if (bids.includes(null)) return { line: "How many tricks will you take?", detail };
  return { line: trick.length === 0 ? "Your lead" : "Your turn", detail };
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @param {number} place Counted from the player's seat.
 * @returns {Tree}
 */
function drawSeat(frame, seat, place) {
  const { bids, tricks } = ownView(frame);
  const bid = bids[seat - 1];
  const progress = bid === null ? ["no bid yet"] : [`bid ${bid || "nil"}`, `took ${tricks[seat - 1]}`];
  const open = place > 0 && frame.views[seat - 1]?.hand;
  return h(
    `.seat.${PLACES[place]}`,
    {},
    plate(frame, seat, frame.to_move.includes(seat), [
      place === 2 && frame.you !== null && "Your partner",
      ...progress,
    ]),
    open && strip(sorted(open)),
  );
}

/**
 * @param {Frame} frame
 * @returns {Tree}
 */
function drawTrick(frame) {
  const { trick, leader } = ownView(frame);
  const cards = seatsFromOwn(frame).map((seat, place) => {
    const name = trickOnShow(frame).find((play) => play.seat === seat)?.card;
    const beaten = trick.length === 0 && seat !== leader;
    return h(`.${PLACES[place]}`, {}, name ? card(name, { key: name, class: { beaten } }) : gap());
  });
  return h(".trick", { key: "trick", role: "group", "aria-label": "Trick" }, cards);
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Tree}
 */
function drawTeam(frame, seat) {
  const { scores, bags } = ownView(frame);
  const points = h("b", {}, numeral(scores[seat - 1]));
  return h(
    ".team",
    {},
    nameTag(teamTitle(frame, seat)),
    points,
    h("span", {}, countOf(bags[seat - 1], "bags")),
  );
}

/**
 * @param {Frame} frame
 * @returns {Tree}
 */
function drawProgress(frame) {
  const { hands, target_score } = frame.rules;
  const hand = `Hand ${ownView(frame).hands_played + (isScored(frame) ? 0 : 1)}`;
  const lines = target_score
    ? [hand, `Target ${numeral(target_score)}`]
    : hands > 1
      ? [`${hand} of ${numeral(hands)}`]
      : [];
  return h(
    ".progress",
    {},
    lines.map((line) => h("p", {}, line)),
  );
}

/**
 * @param {import("../../room.js").Room} room
 * @returns {import("../../room.js").Scene}
 */
export function spades({ player }) {
  return {
    tell,
    arrive(frame, news) {
      if (!player) return;
      player.clock.paused = isScored(frame);
      if (news.at(-1)?.event === "takes the trick") player.clock.rest(TIME_TO_LOOK);
    },
    draw(frame) {
      const seats = seatsFromOwn(frame);
      const bidding = frame.questions.find(({ kind }) => kind === "bid");
      const bids = BID_KEYS.map((key, bid) =>
        button(".main.pick", bid || "Nil", key, bidding && player?.mover(bidding.legal[bid])),
      );
      return {
        stage: [
          h(
            ".compass",
            {},
            seats.slice(0, 2).map((seat) => drawTeam(frame, seat)),
            seats.map((seat, place) => drawSeat(frame, seat, place)),
            drawProgress(frame),
            bidding
              ? h(".bids", { key: "bids", role: "group", "aria-label": "Bid" }, bids)
              : drawTrick(frame),
          ),
          drawHand(sorted(ownView(frame).hand), (name) => player?.mover(name)),
        ],
        status: status(frame, player),
      };
    },
  };
}
