// Heart Attack's table, in real time.
import { h } from "../../dom.js";
import { eventsFrom, ownView, seatsFromOwn } from "../../frame.js";
import { ECHO, pressTime } from "../../gestures.js";
import { card, gap, shortName, stack, strip } from "../../parts/cards.js";
import { button, row } from "../../parts/controls.js";
import { plate } from "../../parts/seats.js";
import { countOf, does, sentence } from "../../parts/words.js";
import { fittedAgent } from "./fitted_agent.js";
import { Reactions } from "./reactions.js";

/** @import {Tree} from "../../dom.js" */
/** @import {GameEvent} from "../../frame.js" */
/** @import {Player} from "../../player.js" */

/** @typedef {import("../../frame.js").Frame<{pile: string[], cards_held: number[]}>} Frame */

const SLAP_PAUSE = 900; // How long a slap stays on show. These times are in milliseconds.
const FOLLOW_THROUGH = 400; // How long after a rival's slap the person's own still counts as a reaction.
const TICK = 100;

const COUNT = ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];

/** @type {Record<string, string>} */
const GOALS = {
  any: "Slap when a card's rank is already in the pile",
  top: "Slap when two cards in a row have the same rank",
  count: "Slap when the card matches the count",
  jack: "Slap every jack",
};

/** @type {(frame: Frame) => GameEvent[]} */
const sinceFlip = (frame) => eventsFrom(frame, "flips");

/**
 * @param {Frame} frame
 * @returns {import("../../parts/status.js").Status}
 */
function status(frame) {
  const [slap, outcome] = sinceFlip(frame).filter(
    ({ event, cards }) => event === "slaps" || cards !== undefined,
  );
  const { match, false_slap, penalty } = frame.rules;
  if (frame.you && ownView(frame).cards_held[frame.you - 1] === 0)
    return {
      line: "You are out, with no cards left",
      detail: frame.end ? "" : "The others play on.",
      mood: "alarm",
    };
  if (frame.events.at(-1)?.event === "calls time") return { line: "Time is up, and the most cards win" };
  if (!slap || !outcome) {
    const cost = false_slap === "pay" ? `costs ${countOf(penalty, "cards")}` : "takes the pile too";
    return frame.end ? { line: "" } : { line: GOALS[match], detail: `A false slap ${cost}.` };
  }
  const verb = outcome.event === "pays" ? "pays" : "takes";
  const deed = `${does(frame, slap.seat, verb)} ${countOf(outcome.cards, "cards")}`;
  if (!slap.match) return { line: `False slap! ${deed}`, detail: "That card was no match.", mood: "alarm" };
  return { line: deed, mood: slap.seat === frame.you && "good" };
}

/**
 * @param {Frame} frame
 * @param {GameEvent} entry
 * @returns {string}
 */
function tell(frame, { match, reaction, ...entry }) {
  if (entry.event === "slaps") return `${sentence(frame, entry)}${match ? " a match" : " in error"}`;
  return sentence(frame, entry) + (reaction === undefined ? "" : ` (${Math.round(reaction * 1000)} ms)`);
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Tree}
 */
function drawSeat(frame, seat) {
  const held = ownView(frame).cards_held[seat - 1];
  const slapped = sinceFlip(frame).some((entry) => entry.event === "slaps" && entry.seat === seat);
  return h(
    ".seat",
    { class: { out: held === 0 } },
    plate(frame, seat, slapped, [countOf(held, "cards")]),
    frame.hidden ? strip(frame.hidden.hands[seat - 1]) : stack(held),
  );
}

/**
 * A pile that was just taken lies there until the next flip, so that one can see why.
 * @param {Frame} frame
 * @param {number} seconds
 * @returns {Tree}
 */
function drawPile(frame, seconds) {
  const { match, time_limit } = frame.rules;
  const taken = sinceFlip(frame).find(({ event }) => event === "takes the pile");
  const flipped = frame.events.filter(({ event }) => event === "flips").map((entry) => entry.card);
  /** @type {string[]} */
  const pile = taken ? flipped.slice(-taken.cards) : ownView(frame).pile;
  const top = pile.at(-1);
  const below = pile.slice(match === "any" ? 0 : -4, -1);
  const slap = sinceFlip(frame).find(({ event }) => event === "slaps");
  return h(
    ".pile",
    { class: { taken } },
    h(
      ".below",
      { "aria-label": below.map(shortName).join(" ") },
      below.map((name) => card(name, { key: name })),
    ),
    h(
      ".top",
      {},
      top ? card(top, { key: top }) : gap(),
      slap && h("span.shout", { key: slap.time }, frame.names[(slap.seat ?? 1) - 1]),
    ),
    h(
      ".tally",
      {},
      match === "count" && top && h("b", {}, `“${COUNT[(pile.length - 1) % COUNT.length]}”`),
      h("span", {}, countOf(taken?.cards ?? pile.length, "cards")),
      h("time", {}, `${Math.floor(seconds)}${time_limit ? ` of ${time_limit}` : "s"}`),
    ),
  );
}

/**
 * @param {Frame} frame
 * @param {number} seconds The game's time.
 * @returns {import("../../room.js").Drawing}
 */
function drawTable(frame, seconds) {
  const [own, ...rivals] = seatsFromOwn(frame);
  const stage = [
    h(
      ".seats",
      {},
      rivals.map((seat) => drawSeat(frame, seat)),
    ),
    drawPile(frame, seconds),
    h(".own", {}, drawSeat(frame, own)),
  ];
  return { stage, status: status(frame) };
}

/**
 * @param {Player} player
 * @param {() => void} redraw
 * @returns {import("../../room.js").Scene}
 */
function playing(player, redraw) {
  const { clock } = player;
  const drawAgent = fittedAgent(redraw);
  /** @type {Reactions} */
  let reactions;
  /** @type {Frame | undefined} */
  let shown;
  let seconds = 0;
  let lastMove = -Infinity;
  player.reflex = "slap";

  function pause() {
    clock.paused = true;
    reactions?.interrupt();
    redraw();
  }
  document.addEventListener("visibilitychange", pause);

  // A wait for the person's slap takes no time in the game, so this clock may run ahead. It then stands still
  // until the game has caught up.
  setInterval(() => {
    const before = seconds;
    if (shown && !shown.end) seconds = Math.max(seconds, shown.time + clock.elapsed() / 1000);
    if (Math.floor(seconds) > before) redraw();
  }, TICK);

  function slap() {
    if (pressTime() - lastMove < ECHO) return;
    const move = clock.paused
      ? () => clock.resumeIn(ECHO)
      : reactions.slap(pressTime()) && player.mover("slap");
    if (move) {
      lastMove = pressTime();
      move();
    }
    redraw();
  }

  /** @param {PointerEvent} event */
  function touch(event) {
    const target = /** @type {Element} */ (event.target);
    // While the game is paused, a finger elsewhere may be about to scroll.
    if (clock.paused ? target.closest(".slap, .top") : !target.closest("button:not(.slap)")) slap();
  }

  /** @type {(frame: Frame) => import("../../dom.js").Child} */
  function drawControls(frame) {
    const label = !clock.paused || frame.end ? "Slap" : frame.events.length === 0 ? "Start" : "Go on";
    const committed = sinceFlip(frame).at(-1)?.event === "commits to a blind slap";
    // A tap counts as it lands, so the button's own click serves the keys alone.
    const press = (/** @type {MouseEvent} */ event) => event.detail === 0 && slap();
    const latest = reactions.trials.findLast(({ time }) => time !== null)?.time;
    return [
      row(button(".main.slap.repeats", label, "Space", !frame.end && press)),
      row(
        frame.rules.blind_slaps &&
          button("", committed ? "Committed" : "Slap next blind", "B", player.mover("commit")),
        h("output.timing", {}, typeof latest === "number" && `Your last slap: ${Math.round(latest)} ms`),
        button("", "Pause", "P", !clock.paused && !frame.end && pause),
      ),
    ];
  }

  return {
    tell,
    interrupt: pause,
    arrive(frame, news) {
      reactions ??= new Reactions(frame.sitting);
      if (frame.deal !== shown?.deal) {
        reactions.interrupt();
        clock.paused = true;
        seconds = 0;
      }
      shown = frame;
      seconds = frame.end ? frame.time : Math.max(seconds, frame.time);
      const flip = news.findLast(({ event }) => event === "flips");
      const asked = frame.questions.some(({ kind }) => kind === "slap");
      if (flip) reactions.show(flip.match, asked && !clock.paused);
      if (news.some(({ event }) => event === "slaps")) {
        clock.rest(SLAP_PAUSE);
        reactions.closeIn(FOLLOW_THROUGH);
      } else if (frame.end) reactions.interrupt();
      player.skips = ownView(frame).cards_held[(frame.you ?? 1) - 1] === 0;
      if (player.skips) clock.rest(0);
    },
    draw(frame) {
      const resting = frame.end || (clock.paused && reactions.trials.length > 0);
      return {
        ...drawTable(frame, seconds),
        controls: drawControls(frame),
        aside: resting && drawAgent(reactions.trials, frame.rules.flips_wait),
        felt: { onpointerdown: frame.end ? null : touch, class: { live: !clock.paused && !frame.end } },
      };
    },
  };
}

/**
 * @param {import("../../room.js").Room} room
 * @returns {import("../../room.js").Scene}
 */
export function heartAttack({ player, redraw }) {
  return player ? playing(player, redraw) : { tell, draw: (frame) => drawTable(frame, frame.time) };
}
