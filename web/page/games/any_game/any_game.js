// The table of a game that has no scene of its own. It is laid out from the game's view, events and actions.
import { h } from "../../dom.js";
import { ownView, seatsFromOwn } from "../../frame.js";
import { button } from "../../parts/controls.js";
import { drawHand } from "../../parts/hand.js";
import { plate, shownSeat } from "../../parts/seats.js";
import { details, inWords, othersTurn, sentence } from "../../parts/words.js";
import { drawActions } from "./actions.js";
import { drawFields } from "./fields.js";
import { cardField, cardsIn, hasTrick, partsOfSeat, sharedFields, takenTrick } from "./shapes.js";

/** @import {Tree} from "../../dom.js" */
/** @import {Frame, GameEvent} from "../../frame.js" */
/** @import {Field} from "./shapes.js" */

const MOST_LARGE_AT_SEAT = 2;

/** @type {(frame: Frame, deed: GameEvent) => string} A rival's caption omits the name, which stands above it. */
const caption = (frame, deed) =>
  deed.seat === frame.you ? sentence(frame, deed) : inWords(deed.event) + details(frame, deed);

/**
 * A seat shows what it has just done. A spectator sees its hand, and at the end a player sees any cards that it shows.
 * @param {Frame} frame
 * @param {number} seat
 * @param {number} viewer
 * @param {GameEvent[]} news The events of the latest change.
 * @returns {Tree}
 */
function drawSeat(frame, seat, viewer, news) {
  const { facts, fields } = partsOfSeat(frame, frame.views[viewer - 1], seat);
  // Being dealt cards gets no caption, since the hand shows them already.
  const deed = news.findLast((entry) => entry.seat === seat && entry.event !== "is dealt");
  const hand = seat === viewer ? [] : cardsIn(frame.views[seat - 1]);
  const shown = frame.end && deed && hand.length === 0 ? cardsIn(deed) : [];
  /** @type {Field[]} */
  const cards = [
    ["hand", hand],
    [deed?.event ?? "", shown],
  ];
  return h(
    ".seat",
    { key: seat },
    plate(frame, seat, (frame.end?.winners ?? frame.to_move).includes(seat), facts),
    shown.length === 0 && h("span.deed", {}, deed && caption(frame, deed)),
    drawFields(frame, [...cards.filter(([, names]) => names.length > 0), ...fields], MOST_LARGE_AT_SEAT),
  );
}

/**
 * @param {Frame} frame
 * @returns {import("../../parts/status.js").Status}
 */
function status(frame) {
  const prompts = frame.questions.map(
    ({ kind, prompt }) =>
      prompt || (kind === "turn" ? "Your turn" : `Your turn: ${kind.replaceAll("_", " ")}`),
  );
  const [before, last] = [frame.events.at(-2), frame.events.at(-1)];
  // Of two like events in a row, such as two cards turned up, only the later one is told.
  const isOutdated = before?.event === last?.event && before?.seat === last?.seat;
  const latest = frame.events.slice(isOutdated ? -1 : -2).map((entry) => sentence(frame, entry));
  const line = prompts.join(". ") || othersTurn(frame) || (frame.end ? "" : (latest.pop() ?? ""));
  return { line, detail: latest.map((text) => `${text}.`).join(" ") };
}

/** @type {(frame: Frame) => string} */
const goal = ({ summary, teams, lower_is_better }) =>
  [
    summary && inWords(summary).replace(/[^.!?]$/, "$&."),
    teams === 1 && "You all play together.",
    lower_is_better && "A lower score is better.",
  ]
    .filter(Boolean)
    .join(" ");

/**
 * @param {import("../../room.js").Room} room
 * @returns {import("../../room.js").Scene}
 */
export function anyGame({ player, redraw }) {
  let deal = "";
  /** @type {GameEvent[]} */
  let latest = [];
  /** @type {unknown} */
  let lastView;
  /** @type {Field | undefined} The last trick, which lies on the table until the next lead. */
  let taken;

  function start() {
    player?.resumer()?.();
    redraw();
  }

  return {
    arrive(frame, news) {
      // A game with a clock of its own waits until the person is ready.
      if (player && frame.deal !== deal) player.clock.paused = frame.repertoire.has_clock;
      const view = player && ownView(frame);
      const isOpen = !player || frame.deal !== deal || hasTrick(view);
      taken = isOpen ? undefined : (takenTrick(lastView, view, news) ?? taken);
      [deal, latest, lastView] = [frame.deal, taken ? news.filter(({ card }) => !card) : news, view];
    },
    draw(frame) {
      const { seat, chooser } = shownSeat(frame, redraw);
      const view = frame.views[seat - 1];
      const hand = cardsIn(view);
      const ready = {
        line: "Ready?",
        detail: "This game goes by the clock.",
        next: button(".main", "Start", "Space", start),
      };
      return {
        stage: [
          h(
            ".view",
            {
              tabindex: 0,
              class: { numbered: frame.repertoire.actions.some((action) => action.endsWith(" 1")) },
            },
            h(
              ".seats",
              {},
              seatsFromOwn(frame).map((one) => drawSeat(frame, one, seat, latest)),
            ),
            drawFields(frame, [...(taken ? [taken] : []), ...sharedFields(frame, view)]),
            h("p.goal", {}, goal(frame)),
          ),
          cardField(view) && drawHand(hand, (name) => player?.mover(name)),
        ],
        status: player?.resumer() ? ready : status(frame),
        controls: player ? drawActions(frame, player, hand, redraw) : chooser,
      };
    },
  };
}
