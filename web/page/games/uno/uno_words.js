// What UNO's table says. Skips and penalties are not events of their own, so they are read from the cards played.
import { eventsFrom, ownView, questionFor, seatAfter } from "../../frame.js";
import { countOf, does, sentence, whom } from "../../parts/words.js";
import { unoName } from "./uno_cards.js";

/** @import {GameEvent} from "../../frame.js" */
/** @import {Frame} from "./uno.js" */

/**
 * Something that happened to or by these seats.
 * @typedef {{text: string, seats: (number | null)[]}} Notice
 */

const CAUGHT_PENALTY = 2;

/** @type {Record<string, string>} */
const PROMPTS = {
  color: "Name a color",
  swap: "Choose whose hand to take",
  play_drawn: "Play the card that you drew, or keep it",
  jump_in: "You hold the same card: jump in!",
};

/** @type {(entry: GameEvent) => boolean} */
const isPenaltyDraw = ({ event, penalty }) => event === "draws" && penalty;

/**
 * @param {Frame} frame
 * @param {GameEvent} entry
 * @returns {string}
 */
export function tell(frame, entry) {
  const { event, seat } = entry;
  if (event === "catches") return `${does(frame, seat, event)} ${whom(frame, entry.caught)}`;
  if (event === "challenges") return `${does(frame, seat, event)}, ${entry.right ? "rightly" : "wrongly"}`;
  if (event === "passes all hands on") return does(frame, seat, event);
  return sentence(frame, entry, unoName);
}

/**
 * Whether a seat has called UNO for the one card that it holds.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {boolean}
 */
export function hasCalled(frame, seat) {
  const last = eventsFrom(frame, "turns up", "passes all hands on").findLast(
    (entry) =>
      (entry.seat === seat && ["calls UNO", "plays", "draws", "swaps hands"].includes(entry.event)) ||
      entry.with === seat,
  );
  return last?.event === "calls UNO";
}

/**
 * @param {Frame} frame
 * @param {GameEvent[]} events Those of this hand.
 * @param {number} index
 * @returns {Notice | undefined}
 */
function noticeOf(frame, events, index) {
  const { event, seat, card = "", ...entry } = events[index];
  const [before, after] = [events.slice(0, index), events.slice(index + 1)];
  const who = seat === null ? "" : frame.names[seat - 1];
  /** @type {(other: number, text: (name: string) => string) => Notice} */
  const about = (other, text) => ({ text: text(whom(frame, other)), seats: [seat, other] });

  if (event === "turns up" && /skip|reverse/.test(card)) {
    // The seat that would have begun is the one before the first to act, unless that one acted out of turn.
    const opening = after.find((later) => later.seat !== null);
    if (opening?.event === "jumps in") return undefined;
    const first = seatAfter(frame, opening?.seat ?? ownView(frame).current, card.endsWith("skip") ? -1 : 1);
    return about(first, (name) => `The first card, a ${unoName(card)}, took the first turn from ${name}.`);
  }
  if (seat === null) return undefined;
  const reversals = after.filter((later) => later.event === "plays" && later.card.endsWith("reverse")).length;
  const next = seatAfter(frame, seat, ownView(frame).direction * (-1) ** reversals);
  const skips = card.endsWith("skip") || (card.endsWith("reverse") && frame.names.length === 2);
  const player = before.findLast((earlier) => earlier.event === "plays")?.seat ?? seat;
  const isPlayed = (/** @type {GameEvent | undefined} */ one) => one?.event === "plays" && one.seat === seat;

  switch (event) {
    case "plays":
      if (skips && after[0]?.event !== "goes out") return about(next, (name) => `${who} skipped ${name}.`);
      return card.includes("+")
        ? about(next, (name) => `${who} played a ${unoName(card)} on ${name}.`)
        : undefined;
    case "draws": {
      const owes = (/** @type {GameEvent | undefined} */ one) => one?.seat === seat && isPenaltyDraw(one);
      const following = after.find((later) => later.event !== "gets" && later.event !== "reshuffles");
      if (!entry.penalty || owes(following)) return undefined;
      const cause = before.findLastIndex(
        (earlier) => !["draws", "gets", "reshuffles"].includes(earlier.event),
      );
      const drawn = events.slice(cause + 1, index + 1).filter(owes).length;
      return { text: `${who} drew ${countOf(drawn, "cards")} as a penalty.`, seats: [seat] };
    }
    case "gets":
      if (before.at(-1)?.penalty || !frame.you) return undefined;
      return {
        text: `You drew a ${unoName(card)}${isPlayed(after[0]) ? ", and played it" : ""}.`,
        seats: [seat],
      };
    case "challenges":
      return about(
        player,
        (name) => `${who} challenged ${name}, and the +4 was ${entry.right ? "a bluff" : "fair"}.`,
      );
    case "catches":
      return about(entry.caught, (name) => `${who} caught ${name} not calling UNO.`);
    case "swaps hands":
      return about(entry.with, (name) => `${who} played a 7 and swapped hands with ${name}.`);
    case "passes all hands on":
      return { text: `${who} played a 0, so every hand was passed on.`, seats: [frame.you] };
    case "jumps in":
      return { text: `${who} jumped in with the same card.`, seats: [frame.you] };
    case "calls UNO":
      return { text: `${who} called UNO.`, seats: [seat] };
  }
  return undefined;
}

/**
 * The last two things that have happened to the player since their last move, and then any later event.
 * @param {Frame} frame
 * @returns {string}
 */
function recap(frame) {
  const events = eventsFrom(frame, "turns up");
  const since = events.findLastIndex(
    ({ event, seat, penalty }, index) =>
      (seat === frame.you || !frame.you) &&
      (event === "draws"
        ? !penalty
        : event === "plays" && (events[index - 1]?.event !== "gets" || events[index - 2]?.penalty)),
  );
  const notices = events.flatMap((_, index) => {
    const notice = index >= since && noticeOf(frame, events, index);
    return notice && (!frame.you || notice.seats.includes(frame.you)) ? { ...notice, index } : [];
  });
  const last = events.findLastIndex(({ event }) => event !== "gets");
  const told =
    notices.some(({ index }) => index >= last) || (notices.length > 0 && events[last].seat === frame.you);
  const texts = notices.slice(-2).map(({ text }) => text);
  return [...texts, ...(told ? [] : [`${tell(frame, events[last])}.`])].join(" ");
}

/**
 * Who has to draw a penalty now, and how many cards it is in all.
 * @param {Frame} frame
 * @returns {{seat: number, cards: number} | null}
 */
export function debt(frame) {
  const { current, direction, penalty, color, cards_held } = ownView(frame);
  const [cause, ...after] = eventsFrom(frame, "turns up", "plays", "catches", "challenges");
  const drawn = after.filter(isPenaltyDraw).length;
  if (cause.event === "catches" && drawn < CAUGHT_PENALTY)
    return { seat: cause.caught, cards: CAUGHT_PENALTY };
  if (cause.event === "turns up" && cause.card.includes("+") && drawn < 2) return { seat: current, cards: 2 };
  if (penalty === 0) return null;
  if (cause.event === "challenges") {
    const bluffer = seatAfter(frame, current, -direction);
    return cause.right ? { seat: bluffer, cards: penalty } : { seat: current, cards: penalty + 2 };
  }
  if (cards_held[current - 1] === 0) return { seat: seatAfter(frame, current, direction), cards: penalty };
  return color ? { seat: current, cards: penalty } : null;
}

/**
 * @param {Frame} frame
 * @returns {string}
 */
function prompt(frame) {
  const { current, penalty } = ownView(frame);
  const asked = (/** @type {string} */ kind) => frame.questions.find((question) => question.kind === kind);
  if (asked("turn")) return asked("turn")?.legal[0] === "draw" ? "Nothing fits: draw a card" : "Your turn";
  if (asked("penalty")) {
    const stacks = asked("penalty")?.legal.some((action) => action.includes("+"));
    const ways = [stacks && "stack a card", questionFor(frame, "accept") && `draw ${penalty}`];
    const choice = [...ways, questionFor(frame, "challenge") && "challenge"].filter(Boolean).join(" or ");
    return `You face +${penalty}: ${choice}`;
  }
  const other = Object.keys(PROMPTS).find(asked);
  if (other) return PROMPTS[other];
  const owed = debt(frame);
  if (owed) {
    const { seat, cards } = owed;
    return seat === frame.you ? `You must draw ${cards} cards` : `${frame.names[seat - 1]} faces +${cards}`;
  }
  return current === frame.you ? "You draw" : `${frame.names[current - 1]}'s turn`;
}

/**
 * @param {Frame} frame
 * @returns {import("../../parts/status.js").Status}
 */
export function status(frame) {
  const latest = frame.events.at(-1);
  if (latest?.event === "goes out")
    return { line: tell(frame, latest), mood: latest.seat === frame.you && "good" };
  if (frame.end) return { line: "" };
  const calling = questionFor(frame, "call");
  return {
    line:
      calling && frame.questions.length === 1
        ? "Call UNO!"
        : `${calling ? "Call UNO! " : ""}${prompt(frame)}`,
    detail: recap(frame),
    mood: Boolean(calling || debt(frame)?.seat === frame.you) && "alarm",
  };
}
