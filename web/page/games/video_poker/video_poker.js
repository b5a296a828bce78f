// Video poker, played or watched.
import { shortName, strip } from "../../cards.js";
import { button, menu } from "../../controls.js";
import { h } from "../../dom.js";
import { ownView, rivalNames } from "../../frame.js";
import { send } from "../../link.js";
import { POSITIONS, amount, drawMachine, lastHand } from "./poker_machine.js";
import { drawScores, verdict } from "../../sidelines.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Room, Scene} from "../../frame.js" */
/** @import {Player} from "../../player.js" */
/** @import {Screen} from "./poker_machine.js" */

/** @typedef {{hand: string[], hands_played: number, net: number, chips: number | null}} View */
/** @typedef {import("../../frame.js").Frame<View>} Frame */
/** @typedef {{hold: string[], action: string, return: number}} Hold */

/**
 * @param {Hold[]} holds Best first.
 * @param {string} action
 * @param {number} bet
 * @returns {Child}
 */
function drawHint(holds, action, bet) {
  const [best] = holds;
  const loss = (best.return - (holds.find((hold) => hold.action === action) ?? best).return) * bet;
  return [
    `Best: ${best.hold.length > 0 ? `hold ${best.hold.map(shortName).join(" ")}` : "draw five"}, `,
    `worth ${(best.return * bet).toFixed(2)} chips. `,
    h(
      "b",
      {},
      loss > 1e-9
        ? `Your choice gives up ${loss < 0.01 ? "under 0.01" : loss.toFixed(2)}.`
        : "Your choice gives up nothing.",
    ),
  ];
}

/**
 * The program deals the next hand as it pays the last. The machine shows it once Deal is pressed.
 * @param {Player} player
 * @param {() => void} redraw
 * @returns {Scene}
 */
function playing(player, redraw) {
  let held = POSITIONS.map(() => false);
  let hinting = false;
  let dealAtOnce = false;
  /** @type {{hand: string, holds: Hold[]} | null} */
  let hint = null;
  player.skips = true;

  /** @type {(frame: Frame) => string} */
  const handId = (frame) => `${frame.deal} ${ownView(frame).hands_played}`;
  /** @type {(frame: Frame) => boolean} */
  const isDealt = (frame) => frame.questions.length > 0 && sessionStorage.getItem("dealt") === handId(frame);

  /** @type {(frame: Frame) => Hold[] | null} */
  const shownHint = (frame) => (hinting && hint?.hand === handId(frame) ? hint.holds : null);

  /** @param {Frame} frame */
  async function deal(frame) {
    sessionStorage.setItem("dealt", handId(frame));
    held = held.map(() => false);
    await fetchHint(frame);
  }

  /** @param {Frame} frame */
  async function fetchHint(frame) {
    redraw();
    if (!hinting || !isDealt(frame) || hint?.hand === handId(frame)) return;
    hint = { hand: handId(frame), holds: await send({ type: "hint" }) };
    redraw();
  }

  /**
   * @param {Frame} frame
   * @param {string} action
   * @returns {Tree}
   */
  function mainButton(frame, action) {
    /** @type {(label: string, press: (() => void) | false | undefined) => Tree} */
    const main = (label, press) =>
      // The second half of a double click would throw the hand away.
      button(".main", label, "Space", press && ((event) => event.detail < 2 && press()));
    if (isDealt(frame)) return main("Draw", player.mover(action));
    if (!frame.end) return main("Deal", frame.questions.length > 0 && (() => deal(frame)));
    // Where a game is one hand, the next hand is the next game.
    dealAtOnce = frame.rules.hands === 1;
    return main(dealAtOnce ? "Deal" : "New game", () => player.again());
  }

  /**
   * @param {Frame} frame
   * @param {string} action
   * @returns {Child}
   */
  function note(frame, action) {
    const { end, rules } = frame;
    const holds = shownHint(frame);
    if (isDealt(frame)) return holds && drawHint(holds, action, rules.bet);
    const rivals = rivalNames(frame).join(", ");
    if (!end) return rivals && `Playing the same cards, out of sight until the end: ${rivals}.`;
    const broke = rules.chips !== null && (ownView(frame).chips ?? 0) < rules.bet;
    const why = broke
      ? "Out of chips. "
      : rules.hands > 1 && `That was the last of ${amount(rules.hands)} hands. `;
    return [
      h("b", {}, why, frame.names.length > 1 && verdict(frame, end)),
      frame.names.length > 1 && drawScores(frame, end),
    ];
  }

  return {
    showsEnd: true,
    untold: (frame) => (frame.questions.length > 0 && !isDealt(frame) ? 1 : 0),
    arrive(frame) {
      if (dealAtOnce && !frame.end) void deal(frame);
      dealAtOnce = false;
    },
    draw(frame) {
      const view = ownView(frame);
      const chips = view.chips ?? (frame.record?.score ?? 0) + (frame.end ? 0 : view.net);
      const action = `hold ${POSITIONS.flatMap((position) => (held[position] ? position + 1 : [])).join(" ") || "none"}`;
      const toggle = (/** @type {number} */ position) => {
        held[position] = !held[position];
        redraw();
      };
      const idle = { hand: null, held: held.map(() => false), message: "Press Deal to play" };
      /** @type {Screen} */
      const screen = isDealt(frame)
        ? {
            hand: view.hand,
            held,
            chips: chips - frame.rules.bet,
            best: shownHint(frame)?.[0].hold,
            message: "Hold, then draw",
            toggle,
          }
        : { ...(lastHand(frame, frame.you ?? 1) ?? idle), chips };
      const toggleHints = () => {
        hinting = !hinting;
        void fetchHint(frame);
      };
      return drawMachine(frame, screen, [
        h(
          ".actions",
          {},
          button("", hinting ? "Hide hint" : "Hint", "H", toggleHints),
          mainButton(frame, action),
        ),
        h(".note", { role: "status" }, note(frame, action)),
      ]);
    },
  };
}

/**
 * @param {() => void} redraw
 * @returns {Scene}
 */
function watching(redraw) {
  let seat = 1;
  return {
    draw(frame) {
      const views = /** @type {View[]} */ (frame.views);
      const view = views[seat - 1];
      const dealt = { hand: view.hand, held: POSITIONS.map(() => false), message: "Dealt" };
      /** @type {[string, string][]} */
      const seats = frame.names.map((name, index) => [String(index + 1), `${index + 1}: ${name}`]);
      const choose = (/** @type {string} */ chosen) => {
        seat = Number(chosen);
        redraw();
      };
      const rows = views.map(({ hand, hands_played, net }, index) => {
        const last = lastHand(frame, index + 1);
        const cells = [last && strip(last.hand), hands_played, amount(net), !frame.end && strip(hand)];
        return h(
          "tr",
          {},
          h("th.name", {}, frame.names[index]),
          cells.map((cell) => h("td", {}, cell)),
        );
      });
      const heads = ["Seat", "Last hand", "Hands", "Net", "Holding"].map((head) => h("th", {}, head));
      return drawMachine(frame, { ...(lastHand(frame, seat) ?? dealt), chips: view.chips ?? view.net }, [
        seats.length > 1 && h(".actions", {}, menu("Machine of", seats, String(seat), choose)),
        h("table.everyone", {}, h("tr", {}, heads), rows),
      ]);
    },
  };
}

/**
 * @param {Room} room
 * @returns {Scene}
 */
export function videoPoker({ player, redraw }) {
  return player ? playing(player, redraw) : watching(redraw);
}
