// What stands beside every game: its result, the running score, its story so far, and the rules in force.
import { h } from "../dom.js";
import { totalOf } from "../frame.js";
import { nameTag } from "./seats.js";
import { hasRivals } from "./status.js";
import { asText, countOf, inWords, signed } from "./words.js";

/** @import {Child, Tree} from "../dom.js" */
/** @import {End, Frame, GameEvent} from "../frame.js" */

const LINES_OF_STORY = 30;

/**
 * @param {string} selector Its classes.
 * @param {string} title
 * @param {Child[]} content
 * @returns {Tree}
 */
export function panel(selector, title, ...content) {
  return h(`section${selector}`, { key: selector }, h("h2", {}, title), content);
}

/**
 * @param {Frame} frame
 * @param {(seat: number) => Child} score
 * @param {number[]} [winners]
 * @param {number[]} [places] By seat.
 * @returns {Tree}
 */
export function scoreList(frame, score, winners = [], places = []) {
  const lines = frame.names.map((name, index) =>
    h(
      "li",
      { class: { won: winners.includes(index + 1) } },
      places[index] && h("span.place", {}, `${places[index]}.`),
      nameTag(name),
      h("b", {}, score(index + 1)),
    ),
  );
  return h("ul.scores", {}, lines);
}

/**
 * @param {Frame} frame
 * @param {End} end
 * @returns {Tree}
 */
export function drawResult(frame, { fault, scores, winners, places }) {
  const hasPlaces = frame.teams === 0 && frame.names.length > 2;
  return panel(
    ".result",
    "Result",
    fault && h("p.fault", {}, `An agent forfeited: ${fault}`),
    scoreList(
      frame,
      (seat) => countOf(scores[seat - 1], frame.unit),
      hasRivals(frame) ? winners : [],
      hasPlaces ? places : [],
    ),
  );
}

/**
 * A seat's score over the sitting. It has a plus sign only where a higher score is a gain.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {string}
 */
export function totalInWords(frame, seat) {
  return (frame.lower_is_better ? countOf : signed)(totalOf(frame, seat), frame.unit);
}

/**
 * The running score, once it says more than the result of one game.
 * @param {Frame} frame
 * @returns {Child}
 */
export function drawTotals(frame) {
  const games = frame.record?.games ?? 0;
  if (!frame.ranked_by_score || games <= (frame.end ? 1 : 0)) return null;
  const totals = scoreList(frame, (seat) => totalInWords(frame, seat));
  return panel(".totals", `After ${countOf(games, "games")}`, totals);
}

/**
 * @param {Frame} frame
 * @param {(frame: Frame, entry: GameEvent) => string} tell
 * @param {number} untold The latest events to leave out.
 * @returns {Tree}
 */
export function drawStory(frame, tell, untold) {
  const lines = frame.events
    .toReversed()
    .slice(0, LINES_OF_STORY)
    .map((entry, age) => h("li", { key: `${frame.deal} ${frame.events_so_far - age}` }, tell(frame, entry)));
  return panel(".story", "What happened", h("ol", { tabindex: 0 }, lines.slice(untold)));
}

/**
 * @param {Frame} frame
 * @returns {Child}
 */
export function drawRules(frame) {
  const rules = frame.house_rules.map(({ name, help }) => {
    const value = frame.rules[name];
    const setting = typeof value === "boolean" ? (value ? "on" : "off") : asText(value);
    const title = `${inWords(name).replace(/^Uno/, "UNO")}: ${setting}`;
    const meaning = (value === false ? "when it is on, " : "") + help.replaceAll("`", "");
    return h("li", {}, h("b", {}, title), " ", h("small", {}, meaning));
  });
  return rules.length > 0 && panel(".rules", "House rules", h("ul", {}, rules));
}
