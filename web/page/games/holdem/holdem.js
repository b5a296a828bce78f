// The hold'em table.
import { h } from "../../dom.js";
import { ownView, seatsFromOwn } from "../../frame.js";
import { back, card, gap } from "../../parts/cards.js";
import { plate } from "../../parts/seats.js";
import { panel, scoreList } from "../../parts/sidelines.js";
import { countOf, inWords, numeral, signed } from "../../parts/words.js";
import { drawControls } from "./betting.js";
import { deeds, isSettled, movesOfRound, pots } from "./hand.js";
import { status, tell } from "./holdem_words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Frame} from "./hand.js" */

const BOARD = [0, 1, 2, 3, 4];

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {string}
 */
function caption(frame, seat) {
  const { folded, stacks, out } = ownView(frame);
  const [shown] = deeds(frame, "shows", seat);
  const move = movesOfRound(frame).findLast((entry) => entry.seat === seat);
  if (out[seat - 1]) return "Out";
  if (folded[seat - 1]) return "Folded";
  if (isSettled(frame)) return shown ? inWords(shown.kind) : "";
  if (stacks[seat - 1] === 0) return "All in";
  return move ? inWords(move.event.replace(/^posts the | to$/, "")) : "";
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Tree}
 */
function drawSeat(frame, seat) {
  const { stacks, bets, folded, button: dealer } = ownView(frame);
  /** @type {string[] | undefined} */
  const hand = frame.views[seat - 1]?.hand ?? deeds(frame, "shows", seat)[0]?.hand;
  const won = deeds(frame, "wins", seat).reduce((sum, { chips }) => sum + chips, 0);
  const bet = bets[seat - 1];
  const badge = seat === dealer && h("span.dealer-button", { title: "The button" }, "D");
  return h(
    ".seat",
    { class: { out: folded[seat - 1] } },
    plate(frame, seat, won > 0 || frame.to_move.includes(seat), [countOf(stacks[seat - 1], "chips")], badge),
    h(
      ".cards",
      {},
      hand?.map((name) => card(name, { key: name })) ?? (!folded[seat - 1] && [back(), back()]),
    ),
    h(
      ".wager",
      {},
      h("span.deed", {}, caption(frame, seat)),
      won + bet > 0 && h("span.chips", { key: won + bet }, won > 0 ? `+${numeral(won)}` : numeral(bet)),
    ),
  );
}

/**
 * The blinds and antes of this hand, and when they will next rise.
 * @param {Frame} frame
 * @param {number} hand Its number.
 * @returns {(string | false)[]}
 */
function stakes(frame, hand) {
  const { small_blind, big_blind, ante, big_blind_ante } = ownView(frame);
  const { betting, blinds_double: every } = frame.rules;
  return [
    every && `Level ${Math.ceil(hand / every)} (until hand ${numeral(Math.ceil(hand / every) * every)})`,
    `Blinds ${numeral(small_blind)}/${numeral(big_blind)}`,
    ante > 0 && `Ante ${numeral(ante)}`,
    big_blind_ante > 0 && `Big blind's ante ${numeral(big_blind_ante)}`,
    betting !== "no_limit" && inWords(betting),
  ];
}

/**
 * @param {Frame} frame
 * @returns {Tree}
 */
function drawBoard(frame) {
  const { board, pot, hands_played, net } = ownView(frame);
  const { hands, freezeout } = frame.rules;
  const hand = hands_played + (isSettled(frame) ? 0 : 1);
  const facts = [
    freezeout ? `Hand ${numeral(hand)}` : hands > 1 && `Hand ${hand} of ${numeral(hands)}`,
    `Pot ${numeral(pot || pots(frame).reduce((sum, { chips }) => sum + chips, 0))}`,
    hands > 1 && frame.you !== null && `Net ${signed(net[frame.you - 1], "")}`,
  ];
  return h(
    ".board",
    {},
    h("p.stakes", {}, stakes(frame, hand).filter(Boolean).join(" · ")),
    h(
      ".cards",
      {},
      BOARD.map((place) => (board[place] ? card(board[place], { key: board[place] }) : gap())),
    ),
    h("p.facts", {}, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {Frame} frame
 * @returns {Child}
 */
function drawStandings(frame) {
  const { net, out } = ownView(frame);
  const standings = scoreList(frame, (seat) => (out[seat - 1] ? "out" : signed(net[seat - 1], "chips")));
  return (
    (frame.rules.hands > 1 || frame.rules.freezeout) &&
    !frame.end &&
    panel(".standings", "This game", standings)
  );
}

/**
 * @param {import("../../room.js").Room} room
 * @returns {import("../../room.js").Scene}
 */
export function holdem({ player, redraw }) {
  return {
    tell,
    arrive(frame) {
      if (!player) return;
      // Once the person is out and has seen why, the others play on at full speed.
      player.skips = ownView(frame).hand.length === 0;
      player.clock.paused = isSettled(frame) && !player.skips;
    },
    draw(frame) {
      const [own, ...rivals] = seatsFromOwn(frame);
      return {
        stage: [
          h(
            ".seats",
            {},
            rivals.map((seat) => drawSeat(frame, seat)),
          ),
          drawBoard(frame),
          h(".own", {}, drawSeat(frame, own)),
        ],
        status: status(frame, player),
        controls: player && drawControls(frame, player, redraw),
        aside: drawStandings(frame),
      };
    },
  };
}
