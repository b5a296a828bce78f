// Video poker, played or watched.
import { ownView, questionFor, totalOf } from "../../frame.js";
import { send } from "../../link.js";
import { remembered } from "../../memory.js";
import { shortName, strip } from "../../parts/cards.js";
import { amountControl, button, row, within } from "../../parts/controls.js";
import { shownSeat } from "../../parts/seats.js";
import { panel, scoreList } from "../../parts/sidelines.js";
import { countOf, listOf, numeral, signed } from "../../parts/words.js";
import { MOST_COLUMNS, POSITIONS, betRange, drawMachine, lastHand, payout } from "./poker_machine.js";

/** @import {Child} from "../../dom.js" */
/** @import {Player} from "../../player.js" */
/** @import {Room, Scene} from "../../room.js" */

/** @typedef {{hand: string[], bet: number, hands_played: number, net: number, chips: number | null}} View */
/** @typedef {import("../../frame.js").Frame<View>} Frame */
/** @typedef {{hold: string[], action: string, return: number}} Hold */

const NONE_HELD = POSITIONS.map(() => false);

/**
 * @param {Hold[]} holds Best first.
 * @param {string} action
 * @param {number} bet
 * @returns {string}
 */
function advice(holds, action, bet) {
  const [best] = holds;
  const loss = (best.return - (holds.find((hold) => hold.action === action) ?? best).return) * bet;
  const play = best.hold.length > 0 ? `hold ${best.hold.map(shortName).join(" ")}` : "draw five";
  const cost = loss < 1e-9 ? "nothing" : loss < 0.01 ? "under 0.01" : loss.toFixed(2);
  return `It is best to ${play}, worth ${(best.return * bet).toFixed(2)} chips. Your choice gives up ${cost}.`;
}

/**
 * What there is to say between hands.
 * @param {Frame} frame
 * @returns {string}
 */
function remark(frame) {
  const { bet, goal, hands } = frame.rules;
  const { chips } = ownView(frame);
  const rivals = frame.names.filter((_, index) => index + 1 !== frame.you);
  if (!frame.end)
    return rivals.length > 0 ? `The same cards go to ${listOf(rivals)}, out of your sight.` : "";
  if (chips === 0) return "You are out of chips.";
  if (chips !== null && chips < bet)
    return `You cannot cover the bet of ${bet} with ${countOf(chips, "chips")}.`;
  if (goal !== null && chips !== null && chips >= goal)
    return `You have reached the goal of ${numeral(goal)}.`;
  return hands > 1 ? `That was the last of ${numeral(hands)} hands.` : "";
}

/**
 * With a fixed bet, the program deals the next hand as it pays the last. The machine shows it only once Deal has
 * been pressed.
 * @param {Player} player
 * @param {() => void} redraw
 * @returns {Scene}
 */
function playing(player, redraw) {
  let dealAtOnce = false;
  /** @type {{hand: string, holds: Hold[] | null}} */
  let hint = { hand: "", holds: null };
  player.skips = true;

  /** @type {(frame: Frame) => string} */
  const handId = (frame) => `${frame.deal} ${ownView(frame).hands_played}`;
  /** @type {(frame: Frame) => {dealt: boolean, held: boolean[]}} */
  const thisHand = (frame) => remembered("hand", handId(frame), { dealt: false, held: [...NONE_HELD] });
  /** @type {(frame: Frame) => {bet: number, hints: boolean}} */
  const settings = (frame) =>
    remembered("settings", frame.sitting, { bet: betRange(frame).max, hints: false });
  /** @type {(frame: Frame) => boolean} */
  const isDealt = (frame) =>
    frame.questions[0]?.kind === "hold" && (thisHand(frame).dealt || betsVary(frame));
  /** @type {(frame: Frame) => boolean} */
  const betsVary = (frame) => betRange(frame).max > betRange(frame).min;
  /** @type {(frame: Frame) => import("../../frame.js").Range} */
  const allowedBets = (frame) => questionFor(frame, "bet")?.amounts.bet ?? betRange(frame);
  /** @type {(frame: Frame) => number} */
  const betOf = (frame) =>
    isDealt(frame) ? ownView(frame).bet : within(settings(frame).bet, allowedBets(frame));

  /** @param {Frame} frame */
  function deal(frame) {
    thisHand(frame).dealt = true;
    player.mover("bet", betOf(frame))?.();
    redraw();
  }

  /**
   * The holds of this hand, once the program has worked them out.
   * @param {Frame} frame
   * @returns {Hold[] | null}
   */
  function hintFor(frame) {
    if (hint.hand !== handId(frame)) {
      const asked = (hint = { hand: handId(frame), holds: /** @type {Hold[] | null} */ (null) });
      void send({ type: "hint" }).then((holds) => {
        asked.holds = holds;
        redraw();
      });
    }
    return hint.holds;
  }

  /**
   * @param {Frame} frame
   * @param {string} action The hold that is chosen.
   * @returns {Child}
   */
  function drawControls(frame, action) {
    const chosen = settings(frame);
    const [bet, { min, max }, full] = [betOf(frame), allowedBets(frame), betRange(frame)];
    // Where a game is one hand, the next hand is the next game.
    const nextGame = frame.end !== null && frame.rules.hands === 1;
    const between = nextGame || (frame.questions.length > 0 && !isDealt(frame));
    /** @type {(change: Partial<typeof chosen>) => void} */
    const adjust = (change) => {
      Object.assign(chosen, change);
      redraw();
    };
    const dealNextGame = () => {
      dealAtOnce = true;
      player.again();
    };
    const bets =
      full.max - full.min >= 2 * MOST_COLUMNS
        ? amountControl("Bet", between ? { min, max } : undefined, bet, (amount) => adjust({ bet: amount }))
        : row(
            button(".repeats", "Bet one", "B", between && (() => adjust({ bet: bet < max ? bet + 1 : min }))),
            button("", "Bet max", "M", between && (() => adjust({ bet: full.max }))),
          );
    return [
      betsVary(frame) && bets,
      row(
        button("", chosen.hints ? "Hide hint" : "Hint", "H", () => adjust({ hints: !chosen.hints })),
        isDealt(frame)
          ? button(".main", "Draw", "Space", player.mover(action))
          : button(".main", "Deal", "Space", between && (nextGame ? dealNextGame : () => deal(frame))),
      ),
    ];
  }

  return {
    arrive(frame) {
      if (dealAtOnce && !frame.end) queueMicrotask(() => deal(frame));
      dealAtOnce = false;
    },
    draw(frame) {
      const view = ownView(frame);
      const own = frame.you ?? 1;
      const bet = betOf(frame);
      const chips = view.chips ?? totalOf(frame, own) + (frame.end ? 0 : view.net);
      const { held } = thisHand(frame);
      const action = `hold ${POSITIONS.flatMap((position) => (held[position] ? position + 1 : [])).join(" ") || "none"}`;
      const controls = drawControls(frame, action);
      if (!isDealt(frame)) {
        const last = lastHand(frame, own);
        const meter = frame.end && frame.rules.hands > 1 ? (last?.bet ?? bet) : bet;
        return {
          stage: drawMachine(frame, last ?? { cards: null, held: NONE_HELD }, { bet: meter, chips }),
          status: {
            ...(last?.result ? payout(frame, last.result) : { line: "Press Deal to play" }),
            detail: remark(frame),
          },
          controls,
          untold: frame.questions[0]?.kind === "hold" ? 1 : 0,
        };
      }
      const holds = settings(frame).hints ? hintFor(frame) : null;
      const toggle = (/** @type {number} */ position) => {
        held[position] = !held[position];
        redraw();
      };
      return {
        stage: drawMachine(
          frame,
          { cards: view.hand, held, best: holds?.[0].hold, toggle },
          { bet, chips: chips - bet },
        ),
        status: {
          line: "Choose the cards to hold, and draw",
          detail: holds ? advice(holds, action, bet) : "",
        },
        controls,
      };
    },
  };
}

/**
 * @param {() => void} redraw
 * @returns {Scene}
 */
function watching(redraw) {
  return {
    draw(frame) {
      const { seat, chooser } = shownSeat(frame, redraw);
      const views = /** @type {View[]} */ (frame.views);
      const { hand, bet, chips, net, hands_played } = views[seat - 1];
      const last = lastHand(frame, seat);
      const first = { cards: hand.length > 0 ? hand : null, held: NONE_HELD };
      const holdings = scoreList(frame, (one) => [
        !frame.end && strip(views[one - 1].hand),
        signed(views[one - 1].net, ""),
      ]);
      return {
        stage: drawMachine(frame, last ?? first, {
          bet: last?.bet ?? (bet || frame.rules.bet),
          chips: chips ?? net,
        }),
        status: {
          ...(last?.result ? payout(frame, last.result) : { line: "The first hand" }),
          detail: `${frame.names[seat - 1]} has played ${countOf(hands_played, "hands")}.`,
        },
        controls: chooser,
        aside: !frame.end && panel(".holdings", "Hands and net chips", holdings),
      };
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
