// Hold'em's events and its status line, in a player's words.
import { ownView } from "../../frame.js";
import { button } from "../../parts/controls.js";
import { countOf, details, does, numeral, othersTurn, sentence, namesOf } from "../../parts/words.js";
import { isMove, isSettled, pots, thisHand } from "./hand.js";

/** @import {GameEvent} from "../../frame.js" */
/** @import {Status} from "../../parts/status.js" */
/** @import {Frame, Pot} from "./hand.js" */

/** @type {(kind: string) => string} */
const handName = (kind) => (/^(two|three|four)/.test(kind) ? "" : "a ") + kind.replaceAll("_", " ");

/**
 * @param {Frame} frame
 * @param {GameEvent} entry
 * @returns {string}
 */
export function tell(frame, { round, pot, ...entry }) {
  if (entry.event === "turns up")
    return `The ${round} is${details(frame, { ...entry, board: round === "flop" ? entry.board : entry.board.at(-1) })}`;
  if (entry.event === "doubles the blinds")
    return `The blinds rise to ${numeral(entry.small_blind)}/${numeral(entry.big_blind)}`;
  return sentence(frame, entry) + (pot > 1 ? " from a side pot" : "");
}

/**
 * @param {Frame} frame
 * @param {Pot} pot
 * @param {string} what
 * @returns {string}
 */
function award(frame, { winners }, what) {
  if (winners.length === 1) return `${does(frame, winners[0], "wins")} ${what}`;
  return `${namesOf(frame, winners)} split ${what}`;
}

/**
 * @param {Frame} frame
 * @returns {Status}
 */
function settlement(frame) {
  const [main, ...sides] = pots(frame);
  const winners = [main, ...sides].flatMap((pot) => pot.winners);
  const shows = thisHand(frame).filter(
    ({ event, seat }) => event === "shows" && seat && (winners.includes(seat) || seat === frame.you),
  );
  const alike = shows.length > 1 && shows.every(({ kind }) => kind === shows[0].kind);
  const decide = shows.length > main.winners.length ? ", and the higher cards decide" : "";
  const hands = alike
    ? [`Each has ${handName(shows[0].kind)}${decide}.`]
    : shows.map(({ seat, kind }) => `${does(frame, seat, "has")} ${handName(kind)}.`);
  const outs = thisHand(frame).filter(({ event }) => event === "is out");
  const named = (/** @type {Pot} */ pot) =>
    award(frame, pot, `${pot.name.toLowerCase().replace(/^\D+$/, "the $&")} (${numeral(pot.chips)})`);
  return {
    line: sides.length > 0 ? named(main) : award(frame, main, countOf(main.chips, "chips")),
    detail: [
      ...sides.map((pot) => `${named(pot)}.`),
      hands.join(" ") || "Everyone else has folded.",
      ...outs.map((entry) => `${tell(frame, entry)}.`),
    ].join(" "),
    mood: main.winners.some((seat) => seat === frame.you) && "good",
    ofHand: frame.rules.hands > 1 || frame.rules.freezeout,
  };
}

/**
 * @param {Frame} frame
 * @param {import("../../player.js").Player | null} player
 * @returns {Status}
 */
export function status(frame, player) {
  if (isSettled(frame))
    return { ...settlement(frame), next: player && button(".main", "Next hand", "Space", player.resumer()) };
  const events = thisHand(frame);
  const detail = events
    .slice(events.findLastIndex(isMove))
    .map((entry) => `${tell(frame, entry)}.`)
    .join(" ");
  if (frame.questions.length === 0) return { line: othersTurn(frame), detail };
  const { to_call, stacks } = ownView(frame);
  const allIn = to_call === stacks[(frame.you ?? 1) - 1] ? ", which puts you all in" : "";
  return {
    line: to_call > 0 ? `Your turn: ${countOf(to_call, "chips")} to call${allIn}` : "Your turn",
    detail,
  };
}
