// The line on the table that says what has just happened and why, and at the end, who has won.
import { h } from "../dom.js";
import { button } from "./controls.js";
import { countOf, does, namesOf, signed } from "./words.js";

/** @import {Tree} from "../dom.js" */
/** @import {End, Frame} from "../frame.js" */

/**
 * @typedef {object} Status
 * @property {string} line What is going on now. It has no full stop.
 * @property {string} [detail] The reason or the background, in whole sentences.
 * @property {"good" | "alarm" | false} [mood]
 * @property {boolean} [ofHand] It tells of one hand in a game of several.
 * @property {Tree | false | null} [next] A button that goes on to the next hand.
 */

/** @type {(frame: Frame) => boolean} */
export const hasRivals = ({ names, teams }) => names.length > 1 && teams !== 1;

/**
 * @param {Frame} frame
 * @param {End} end
 * @param {string} what What is won, with a space before it. It may be empty.
 * @returns {string}
 */
function verdict(frame, { ending, winners, scores }, what) {
  if (!hasRivals(frame) && ending !== "forfeit")
    return `Final score: ${(frame.teams ? countOf : signed)(scores[0], frame.unit)}`;
  if (winners.length === 0) return ending === "forfeit" ? "The game was forfeited" : "Nobody wins";
  const won = winners.some((seat) => seat === frame.you);
  if (winners.length === 1) return does(frame, winners[0], "wins") + what + (won ? "!" : "");
  const names = namesOf(frame, winners);
  const oneTeam = winners.length * frame.teams === frame.names.length;
  return oneTeam ? `${names} win${what}${won ? "!" : ""}` : `${names} share the win`;
}

/**
 * @param {Frame} frame
 * @param {End} end
 * @param {Status} last What the scene says of the last move.
 * @param {import("../player.js").Player | null} player
 * @returns {Status}
 */
function finalStatus(frame, end, last, player) {
  const how = [
    end.ending === "unfinished" && "The game reached its cap.",
    last.ofHand && "Last hand:",
    last.line.replace(/[^!]$/, "$&."),
    last.detail,
  ];
  const won = end.ending === "finished" && end.winners.some((seat) => seat === frame.you);
  return {
    line: verdict(frame, end, last.ofHand ? " the game" : ""),
    detail: end.fault ? "An agent forfeited the game." : how.filter(Boolean).join(" "),
    mood: won && (frame.names.length > 1 || end.scores[0] > 0) && "good",
    next: player && button(".main.again", "Play again", "N", () => player.again()),
  };
}

/**
 * @param {Frame} frame
 * @param {Status} status
 * @param {import("../player.js").Player | null} player
 * @returns {Tree}
 */
export function drawStatus(frame, status, player) {
  const { line, detail, mood, next } = frame.end ? finalStatus(frame, frame.end, status, player) : status;
  return h(
    ".announcer",
    {},
    h(
      "p.status",
      { role: "status", class: { good: mood === "good", alarm: mood === "alarm", over: frame.end } },
      h("b", {}, line),
      h("small", {}, detail),
    ),
    next,
  );
}
