// The hold'em table.
import { h } from "../../dom.js";
import { ownView, questionFor, seatAfter, seatsFromOwn } from "../../frame.js";
import { remembered } from "../../memory.js";
import { back, card, gap } from "../../parts/cards.js";
import { amountControl, button, row, within } from "../../parts/controls.js";
import { plate } from "../../parts/seats.js";
import { panel, scoreList } from "../../parts/sidelines.js";
import { countOf, details, does, inWords, numeral, sentence, signed } from "../../parts/words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {GameEvent} from "../../frame.js" */
/** @import {Player} from "../../player.js" */

/**
 * @typedef {object} View
 * @property {string[]} hand
 * @property {string[]} board
 * @property {number} pot
 * @property {number[]} stacks
 * @property {number[]} bets In this round of betting.
 * @property {boolean[]} folded
 * @property {number} to_call
 * @property {number} button
 * @property {number} hands_played
 * @property {number[]} net
 */
/** @typedef {import("../../frame.js").Frame<View>} Frame */

const BOARD = [0, 1, 2, 3, 4];
const MOVES = [
  "posts the small blind",
  "posts the big blind",
  "folds",
  "checks",
  "calls",
  "bets",
  "raises to",
];

/** @type {(frame: Frame) => GameEvent[]} */
const thisHand = ({ events }) => events.slice(events.findLastIndex(({ event }) => event === "is dealt") + 1);
/** @type {(frame: Frame) => boolean} */
const isSettled = ({ events }) => events.at(-1)?.event === "wins";
/** @type {(frame: Frame, name: string, seat: number) => GameEvent[]} */
const deeds = (frame, name, seat) =>
  thisHand(frame).filter((entry) => entry.event === name && entry.seat === seat);
/** @type {(frame: Frame, seat: number) => number} */
const winnings = (frame, seat) => deeds(frame, "wins", seat).reduce((sum, { chips }) => sum + chips, 0);

/** @type {(kind: string) => string} */
const handName = (kind) => (/^(two|three|four)/.test(kind) ? "" : "a ") + kind.replaceAll("_", " ");

/**
 * The moves of this round of betting.
 * @param {Frame} frame
 * @returns {GameEvent[]}
 */
function thisRound(frame) {
  const events = thisHand(frame);
  const round = events.slice(events.findLastIndex(({ event }) => event === "turns up") + 1);
  return round.filter(({ event }) => MOVES.includes(event));
}

/**
 * The seat that is to act: the next one after the last move that still has cards and chips.
 * @param {Frame} frame
 * @returns {number | undefined}
 */
function toAct(frame) {
  if (isSettled(frame) || frame.end) return undefined;
  const { folded, stacks, button: dealer } = ownView(frame);
  const last = thisRound(frame).at(-1)?.seat ?? dealer;
  const order = frame.names.map((_, steps) => seatAfter(frame, last, steps + 1));
  return order.find((seat) => !folded[seat - 1] && stacks[seat - 1] > 0);
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @returns {string}
 */
function caption(frame, seat) {
  const { folded, stacks } = ownView(frame);
  const [shown] = deeds(frame, "shows", seat);
  const move = thisRound(frame).findLast((entry) => entry.seat === seat);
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
  const [won, bet] = [winnings(frame, seat), bets[seat - 1]];
  const badge = seat === dealer && h("span.dealer-button", { title: "The button" }, "D");
  return h(
    ".seat",
    { class: { out: folded[seat - 1] } },
    plate(frame, seat, won > 0 || toAct(frame) === seat, [countOf(stacks[seat - 1], "chips")], badge),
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
 * @param {Frame} frame
 * @param {Player | null} player
 * @returns {import("../../parts/status.js").Status}
 */
function status(frame, player) {
  if (isSettled(frame)) {
    const winners = seatsFromOwn(frame).filter((seat) => winnings(frame, seat) > 0);
    winners.sort((one, other) => winnings(frame, other) - winnings(frame, one));
    // The shares of a split pot differ by at most an odd chip.
    const best = winners.filter((seat) => winnings(frame, seat) >= winnings(frame, winners[0]) - 1);
    const wins = winners.map(
      (seat) => `${does(frame, seat, "wins")} ${countOf(winnings(frame, seat), "chips")}`,
    );
    const shows = thisHand(frame).filter(
      ({ event, seat }) => event === "shows" && seat && (winners.includes(seat) || seat === frame.you),
    );
    const hands = shows.map(({ seat, kind }) => `${does(frame, seat, "has")} ${handName(kind)}.`);
    const kinds = new Set(shows.map(({ kind }) => kind));
    if (best.length < winners.length) hands.push("There was a side pot.");
    else if (shows.length > winners.length && kinds.size === 1) hands.push("The higher cards decide.");
    return {
      line: wins.join(". "),
      detail: hands.join(" ") || "Everyone else has folded.",
      mood: best.some((seat) => seat === frame.you) && "good",
      next: player && button(".main", "Next hand", "Space", player.resumer()),
    };
  }
  const events = thisHand(frame);
  const latest = events.slice(events.findLastIndex(({ event }) => MOVES.includes(event)));
  const detail = latest.map((entry) => `${tell(frame, entry)}.`).join(" ");
  const [seat, { to_call }] = [toAct(frame), ownView(frame)];
  if (!seat) return { line: "", detail };
  if (seat !== frame.you) return { line: `${frame.names[seat - 1]}'s turn`, detail };
  return { line: to_call > 0 ? `Your turn: ${countOf(to_call, "chips")} to call` : "Your turn", detail };
}

/**
 * @param {Frame} frame
 * @param {GameEvent} entry
 * @returns {string}
 */
function tell(frame, entry) {
  if (entry.event !== "turns up") return sentence(frame, entry);
  const street = ["flop", "turn", "river"][entry.board.length - 3];
  return `The ${street} is${details(frame, { ...entry, board: street === "flop" ? entry.board : entry.board.at(-1) })}`;
}

/**
 * @param {Frame} frame
 * @param {Player} player
 * @param {() => void} redraw
 * @returns {Child}
 */
function drawControls(frame, player, redraw) {
  const { bets, stacks, pot, to_call } = ownView(frame);
  const own = (frame.you ?? 1) - 1;
  const question = questionFor(frame, "raise");
  const range = question?.amounts.raise;
  const raise = remembered("raise", `${frame.deal} ${question?.id}`, { amount: range?.min ?? 0 });
  const choose = (/** @type {number} */ amount) => {
    if (range) raise.amount = within(amount, range);
    redraw();
  };
  // A raise of the pot is a call, and then as much again as the pot holds after that call.
  const highest = Math.max(...bets);
  /** @type {(label: string, key: string, share: number) => Tree} */
  const preset = (label, key, share) =>
    button("", label, key, range && (() => choose(highest + share * (pot + to_call))));
  const allIn = raise.amount === bets[own] + stacks[own];
  const verb = allIn ? "All in" : highest > 0 ? "Raise to" : "Bet";
  const call = player.mover("call");
  return [
    frame.rules.betting === "no_limit" && [
      row(preset("½ pot", "H", 0.5), preset("Pot", "P", 1), preset("Max", "M", Infinity)),
      amountControl("Bet", range, raise.amount, choose),
    ],
    row(
      button(".main", "Fold", "F", player.mover("fold")),
      button(".main", call && to_call > 0 ? `Call ${numeral(to_call)}` : "Check", "C", call),
      button(
        ".main",
        range ? `${verb} ${numeral(raise.amount)}` : "Raise",
        "R",
        player.mover("raise", raise.amount),
      ),
    ),
  ];
}

/**
 * @param {import("../../room.js").Room} room
 * @returns {import("../../room.js").Scene}
 */
export function holdem({ player, redraw }) {
  return {
    tell,
    arrive(frame) {
      if (player) player.clock.paused = isSettled(frame);
    },
    draw(frame) {
      const [own, ...rivals] = seatsFromOwn(frame);
      const { board, pot, hands_played, net } = ownView(frame);
      const { hands } = frame.rules;
      const settled = isSettled(frame);
      const facts = [
        hands > 1 && `Hand ${hands_played + (settled ? 0 : 1)} of ${numeral(hands)}`,
        !settled && `Pot ${numeral(pot)}`,
        hands > 1 && player && `Net ${signed(net[own - 1], "")}`,
      ];
      const standings = scoreList(frame, (seat) => signed(net[seat - 1], "chips"));
      return {
        stage: [
          h(
            ".seats",
            {},
            rivals.map((seat) => drawSeat(frame, seat)),
          ),
          h(
            ".board",
            {},
            h(
              ".cards",
              {},
              BOARD.map((place) => (board[place] ? card(board[place], { key: board[place] }) : gap())),
            ),
            h("p.facts", {}, facts.filter(Boolean).join(" · ")),
          ),
          h(".own", {}, drawSeat(frame, own)),
        ],
        status: status(frame, player),
        controls: player && drawControls(frame, player, redraw),
        aside: hands > 1 && !frame.end && panel(".standings", "This game", standings),
      };
    },
  };
}
