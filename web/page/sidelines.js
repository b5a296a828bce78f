// What stands beside every game: its story so far, the rules in force, and the result.
import { isCard, shortName } from "./cards.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { inWords } from "./frame.js";
import { unoName } from "./games/uno/uno_cards.js";

/** @import {Child, Tree} from "./dom.js" */
/** @import {End, Frame, GameEvent} from "./frame.js" */

/**
 * @param {unknown} value
 * @returns {string}
 */
export function asText(value) {
  if (value === null) return "none";
  if (Array.isArray(value)) return value.map(asText).join(value.some(Array.isArray) ? " | " : " ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  return Object.entries(value)
    .map(([name, part]) => `${name} ${asText(part)}`)
    .join(", ");
}

/**
 * @param {Frame} frame
 * @param {unknown} cards One, or a list.
 * @returns {string}
 */
function cardsInWords(frame, cards) {
  const names = [cards].flat().map(asText);
  if (frame.game === "uno") return names.map(unoName).join(", ");
  return names.map((name) => (isCard(name) ? shortName(name) : name)).join(" ");
}

/**
 * Events are verbs for "she": "is dealt", "catches". This makes them fit "you".
 * @param {string} verb
 * @returns {string}
 */
function secondPerson(verb) {
  return verb
    .replace(/^is\b/, "are")
    .replace(/^has\b/, "have")
    .replace(/^(now )?(\w+)s\b/, (_, now = "", stem) => now + stem.replace(/(ch|sh|ss|x|o)e$/, "$1"));
}

/**
 * @param {Frame} frame
 * @param {GameEvent} entry
 * @returns {string}
 */
export function sentence(frame, entry) {
  const words = [entry.seat === null ? "The dealer" : frame.names[entry.seat - 1]];
  words.push(entry.seat !== null && entry.seat === frame.you ? secondPerson(entry.event) : entry.event);
  const asides = [];
  for (const [name, value] of Object.entries(entry)) {
    if (["time", "event", "seat"].includes(name) || value === false) continue;
    if (name === "match" && entry.event === "flips") continue; // That is for the player to spot.
    const other = value === frame.you ? "you" : frame.names[value - 1];
    if (["card", "hand", "color"].includes(name)) words.push(cardsInWords(frame, value));
    else if (name === "caught" && other) words.push(other);
    else if (name === "with" && other) words.push("with", other);
    else if (name === "reaction") asides.push(`${Math.round(value * 1000)} ms`);
    else if (name === "cards" || name === "points")
      asides.push(`${asText(value)} ${value === 1 ? name.slice(0, -1) : name}`);
    else if (name === "kind") asides.push(asText(value).replaceAll("_", " "));
    else asides.push(value === true ? name : `${name} ${asText(value)}`);
  }
  return words.join(" ") + (asides.length > 0 ? ` (${asides.join(", ")})` : "");
}

/**
 * @param {Frame} frame
 * @param {number} untold The latest events to leave out.
 * @returns {Tree}
 */
export function drawStory(frame, untold) {
  const first = frame.events_so_far - frame.events.length;
  const lines = frame.events.map((entry, index) =>
    h("li", { key: `${frame.deal} ${first + index}` }, sentence(frame, entry)),
  );
  return h(
    "section.story",
    {},
    h("h2", {}, "What happened"),
    h("ol", { tabindex: 0 }, lines.reverse().slice(untold, 30)),
  );
}

/**
 * @param {Frame} frame
 * @returns {Tree}
 */
export function drawRules(frame) {
  const rules = frame.house_rules.map(({ name, help }) => {
    const value = frame.rules[name];
    const title = inWords(name).replace(/^Uno/, "UNO") + (value === true ? "" : `: ${asText(value)}`);
    return h("li", {}, h("b", {}, title), " ", h("small", {}, help));
  });
  return h(
    "section.rules",
    {},
    h("h2", {}, "House rules"),
    h("ul", {}, rules.length ? rules : h("li", {}, "None")),
  );
}

/**
 * @param {Frame} frame
 * @param {End} end
 * @returns {string}
 */
export function verdict(frame, end) {
  if (end.ending === "unfinished") return "The game reached its cap";
  if (end.winners.length === 0) return "The game was forfeited";
  const names = end.winners.map((seat) => frame.names[seat - 1]);
  if (names.length > 1) return `${new Intl.ListFormat("en").format(names)} share the win`;
  return end.winners[0] === frame.you ? "You win!" : `${names[0]} wins`;
}

/**
 * @param {Frame} frame
 * @param {End} end
 * @returns {Tree}
 */
export function drawScores(frame, end) {
  const scores = frame.names.map((name, index) =>
    h(
      "li",
      { class: { won: end.winners.includes(index + 1) } },
      h("span.name", {}, name),
      h("b", {}, end.scores[index]),
      end.unit,
    ),
  );
  return h("ul.scores", {}, scores);
}

/**
 * @param {Frame} frame
 * @param {End} end
 * @param {import("./player.js").Player | null} player
 * @param {Child} review
 * @returns {Tree}
 */
export function drawResult(frame, end, player, review) {
  return h(
    "section.result",
    { key: "result", role: "status" },
    h("h2", {}, verdict(frame, end)),
    end.fault && h("p.fault", {}, `An agent forfeited: ${end.fault}`),
    drawScores(frame, end),
    review,
    player && button(".main", "Play again", "N", () => player.again()),
  );
}
