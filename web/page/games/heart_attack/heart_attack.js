// Heart Attack's table, in real time.
import { card, plate, shortName, stack, strip } from "../../cards.js";
import { button, pressTime } from "../../controls.js";
import { h } from "../../dom.js";
import { countOf, ownView, seatsFromOwn } from "../../frame.js";
import { Reactions } from "./reactions.js";

/** @import {Tree} from "../../dom.js" */
/** @import {GameEvent} from "../../frame.js" */

/** @typedef {import("../../frame.js").Frame<{pile: string[], cards_held: number[]}>} Frame */

// How long a slap stays on show, in milliseconds. A slap that lost the race is still timed in this pause.
const SLAP_PAUSE = 900;

const COUNT = ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];

/** @type {Record<string, string>} */
const GOALS = {
  any: "Slap when a card's rank is already in the pile.",
  top: "Slap when two cards in a row have the same rank.",
  count: "Slap when the card matches the count.",
  jack: "Slap every jack.",
};

/**
 * The events since the last card was flipped.
 * @param {Frame} frame
 * @returns {GameEvent[]}
 */
function sinceFlip({ events }) {
  return events.slice(
    Math.max(
      0,
      events.findLastIndex(({ event }) => event === "flips"),
    ),
  );
}

/**
 * @param {Frame} frame
 * @returns {Tree}
 */
function drawStatus(frame) {
  const [slap, outcome] = sinceFlip(frame).filter(
    ({ event, cards }) => event === "slaps" || cards !== undefined,
  );
  const { match, false_slap, penalty } = frame.rules;
  const cost = h(
    "small",
    {},
    `A false slap ${false_slap === "pay" ? `costs ${countOf(penalty, "card")}` : "takes the pile too"}.`,
  );
  if (!slap || !outcome) return h("p.status", { role: "status" }, GOALS[match], cost);
  const own = slap.seat === frame.you;
  const name = frame.names[(slap.seat ?? 1) - 1];
  const deed = `${name} ${outcome.event === "pays" ? "pay" : "take"}${own ? "" : "s"} ${countOf(outcome.cards, "card")}`;
  const mood = { good: own && slap.match, alarm: !slap.match };
  return h(
    "p.status",
    { role: "status", class: mood },
    slap.match ? deed : `False slap! ${deed}`,
    h("small", {}), // It keeps the room of the cost, so that the Slap button does not move.
  );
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
    plate(frame.names[seat - 1], held, slapped),
    frame.hidden ? strip(frame.hidden.hands[seat - 1]) : stack(held),
  );
}

/**
 * A pile that was just taken lies there until the next flip, so that one can see why.
 * @param {Frame} frame
 * @returns {Tree}
 */
function drawPile(frame) {
  const taken = sinceFlip(frame).find(({ event }) => event === "takes the pile");
  const flipped = frame.events.filter(({ event }) => event === "flips").map((entry) => entry.card);
  /** @type {string[]} */
  const pile = taken ? flipped.slice(-taken.cards) : ownView(frame).pile;
  const top = pile.at(-1);
  const below = pile.slice(frame.rules.match === "any" ? 0 : -4, -1);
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
      top ? card(top, { key: top }) : h("span.card.gap", {}),
      slap && h("span.shout", { key: slap.time }, frame.names[(slap.seat ?? 1) - 1]),
    ),
    h(
      ".tally",
      {},
      frame.rules.match === "count" && top && h("b", {}, `“${COUNT[(pile.length - 1) % COUNT.length]}”`),
      h("span", {}, countOf(taken?.cards ?? pile.length, "card")),
      h(
        "span",
        {},
        `${frame.time.toFixed(0)}s${frame.rules.time_limit ? ` of ${frame.rules.time_limit}` : ""}`,
      ),
    ),
  );
}

/**
 * @param {import("../../frame.js").Room} room
 * @returns {import("../../frame.js").Scene}
 */
export function heartAttack({ player, redraw }) {
  const reactions = new Reactions();
  if (player) player.reflex = "slap";

  function pause() {
    if (player) player.clock.paused = true;
    reactions.discard();
    redraw();
  }
  document.addEventListener("visibilitychange", pause);

  /** @param {import("../../player.js").Player} hero */
  function slap(hero) {
    if (hero.clock.paused) hero.clock.paused = false;
    else if (!reactions.slap(pressTime())) return;
    else hero.mover("slap")?.();
    redraw();
  }

  /**
   * @param {Frame} frame
   * @param {import("../../player.js").Player} hero
   * @returns {Tree}
   */
  function drawControls(frame, hero) {
    const label = !hero.clock.paused ? "Slap" : frame.events.length === 0 ? "Start" : "Go on";
    const committed = sinceFlip(frame).at(-1)?.event === "commits to a blind slap";
    // A tap counts as it lands, so the button's own click serves the keys alone.
    const press = (/** @type {MouseEvent} */ event) => event.detail === 0 && slap(hero);
    return h(
      ".actions",
      {},
      button(".main.slap", label, "Space", !frame.end && press),
      frame.rules.blind_slaps &&
        button("", committed ? "Committed" : "Slap next blind", "B", hero.mover("commit")),
      button(".quiet", "Pause", "P", !hero.clock.paused && !frame.end && pause),
      h("output.timing", {}, reactions.latest()),
    );
  }

  return {
    arrive(frame, news) {
      if (!player) return;
      if (reactions.enter(frame.deal)) player.clock.paused = true;
      const flip = news.find(({ event }) => event === "flips");
      if (flip)
        reactions.show(
          flip.match,
          frame.questions.some(({ kind }) => kind === "slap"),
        );
      if (news.some(({ event }) => event === "slaps")) player.clock.rest(SLAP_PAUSE);
      if (frame.end && sinceFlip(frame).every(({ event }) => event !== "slaps")) reactions.discard();
      player.skips = ownView(frame).cards_held[(frame.you ?? 1) - 1] === 0;
      if (player.skips) player.clock.rest(0);
    },
    draw(frame) {
      const [own, ...rivals] = seatsFromOwn(frame);
      const onpointerdown = (/** @type {PointerEvent} */ event) => {
        const control = /** @type {Element} */ (event.target).closest("button:not(.slap)");
        // While it is paused, a finger may be about to scroll.
        const idle = player?.clock.paused && !(/** @type {Element} */ (event.target).closest(".slap, .top"));
        if (player && !frame.end && !control && !idle) slap(player);
      };
      return h(
        ".arena",
        { onpointerdown, class: { live: player && !player.clock.paused && !frame.end } },
        h(
          ".seats",
          {},
          rivals.map((seat) => drawSeat(frame, seat)),
        ),
        drawPile(frame),
        drawStatus(frame),
        player && drawControls(frame, player),
        h(".own", {}, drawSeat(frame, own)),
      );
    },
    review: (frame) => player && reactions.draw(frame.rules.flips_wait),
  };
}
