// The blackjack table. Each seat plays alone against the dealer, so the table shows one seat.
import { h } from "../../dom.js";
import { ownView, questionFor } from "../../frame.js";
import { remembered } from "../../memory.js";
import { back, card, gap } from "../../parts/cards.js";
import { amountControl, button, row, within } from "../../parts/controls.js";
import { shownSeat } from "../../parts/seats.js";
import { countOf, does, inWords, listOf, numeral, sentence, signed } from "../../parts/words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {GameEvent, Range} from "../../frame.js" */
/** @import {Player} from "../../player.js" */

/**
 * @typedef {object} View
 * @property {number} seat
 * @property {string[][]} hands There are several after a split, and none before the deal.
 * @property {number[]} stakes
 * @property {string[]} dealer The cards that are face up.
 * @property {number} rounds_played
 * @property {number} net
 * @property {number | null} chips
 */
/** @typedef {import("../../frame.js").Frame<View>} Frame */

const PLAYS = { hit: "H", stand: "S", double: "D", split: "P", surrender: "U" };

/** @type {(view: View) => boolean} */
const isSettled = ({ dealer }) => dealer.length > 1;

/**
 * @param {string[]} cards
 * @returns {{total: number, soft: boolean}}
 */
function count(cards) {
  const hard = cards.reduce((sum, name) => sum + (name[0] === "A" ? 1 : parseInt(name) || 10), 0);
  const soft = hard <= 11 && cards.some((name) => name[0] === "A");
  return { total: soft ? hard + 10 : hard, soft };
}

/** @type {(cards: string[]) => boolean} */
const isBlackjack = (cards) => cards.length === 2 && count(cards).total === 21;

/**
 * A seat's own events in this round.
 * @param {Frame} frame
 * @param {View} view
 * @returns {GameEvent[]}
 */
function thisRound({ events }, { seat }) {
  const own = events.filter((entry) => entry.seat === seat);
  return own.slice(own.findLastIndex(({ event }) => event === "is dealt") + 1);
}

/**
 * How a hand ended, as one word and as a sentence.
 * @param {Frame} frame
 * @param {View} view
 * @param {string[]} hand
 * @returns {[string, string]}
 */
function outcome(frame, view, hand) {
  const [own, dealers] = [count(hand).total, count(view.dealer).total];
  const natural = view.hands.length === 1 && isBlackjack(hand);
  if (thisRound(frame, view).some(({ event }) => event === "surrenders"))
    return ["surrendered", "A surrender costs half the bet."];
  if (natural && isBlackjack(view.dealer)) return ["push", "Both hands are blackjacks."];
  if (natural) return ["blackjack", `A blackjack pays ${frame.rules.blackjack_pays} to 1.`];
  if (isBlackjack(view.dealer)) return ["lost", "The dealer has a blackjack."];
  if (own > 21) return ["bust", `${own} is over 21.`];
  if (dealers > 21) return ["won", `The dealer busts with ${dealers}.`];
  if (own === dealers) return ["push", `${own} ties with the dealer.`];
  return own > dealers
    ? ["won", `${own} beats the dealer's ${dealers}.`]
    : ["lost", `The dealer's ${dealers} beats ${own}.`];
}

/**
 * @param {Frame} frame
 * @param {View} view
 * @returns {import("../../parts/status.js").Status}
 */
function status(frame, view) {
  const { seat, hands, dealer, chips } = view;
  const round = thisRound(frame, view);
  const insured = round.some(({ event }) => event === "insures");
  const insurance =
    insured &&
    (isSettled(view) || frame.rules.hole_card) &&
    (isBlackjack(dealer) ? "The insurance pays." : "The insurance is lost.");
  if (hands.length === 0)
    return { line: frame.you ? "Choose your bet, and deal" : does(frame, seat, "chooses a bet") };
  if (isSettled(view)) {
    const net = round.findLast(({ event }) => event === "nets")?.chips ?? 0;
    const result =
      net === 0 ? "breaks even" : `${net > 0 ? "wins" : "loses"} ${countOf(Math.abs(net), "chips")}`;
    const reasons = new Set(hands.map((hand) => outcome(frame, view, hand)[1]));
    const broke = chips !== null && chips < frame.rules.bet && "Too few chips are left for the bet.";
    return {
      line: does(frame, seat, result),
      ofHand: frame.rules.rounds > 1,
      detail: [...reasons, insurance, broke].filter(Boolean).join(" "),
      mood: net > 0 && "good",
    };
  }
  if (questionFor(frame, "insure")) {
    return {
      line: "Do you want insurance?",
      detail: "It costs half your bet, and pays 2 to 1 if the dealer has a blackjack.",
    };
  }
  const { total, soft } = count(hands.findLast((hand) => hand.length > 1) ?? []);
  const latest = round.findLast(({ event }) => event !== "insures");
  return {
    line: `${does(frame, seat, "has")} ${soft ? "a soft " : ""}${total}`,
    detail: latest ? `${sentence(frame, latest)}.` : insurance || "",
  };
}

/**
 * @param {string[]} names
 * @param {Child} more
 * @returns {Tree}
 */
function drawCards(names, more) {
  const cards = names.map((name, index) => card(name, { key: `${index} ${name}` }));
  return h(".cards.spread", { style: `--cards:${Math.max(names.length, 2)}` }, cards, more);
}

/**
 * @param {Frame} frame
 * @param {View} view
 * @returns {Child}
 */
function drawStage(frame, view) {
  const { hands, stakes, dealer, rounds_played, chips, net } = view;
  const settled = isSettled(view);
  const current = settled || hands.length === 1 ? -1 : hands.findLastIndex((hand) => hand.length > 1);
  const spots = hands.map((hand, index) =>
    h(
      ".spot",
      { class: { current: index === current } },
      drawCards(hand, null),
      h("p.facts", {}, count(hand).total, settled && ` · ${outcome(frame, view, hand)[0]}`),
      h("span.chips", { key: stakes[index] }, numeral(stakes[index])),
    ),
  );
  const open = settled ? 0 : stakes.reduce((sum, stake) => sum + stake, 0); // It is not lost yet.
  const rivals = frame.you ? frame.names.filter((_, index) => index + 1 !== frame.you) : [];
  const round = `Round ${numeral(rounds_played + (settled ? 0 : 1))} of ${numeral(frame.rules.rounds)}`;
  return [
    h(
      ".spot",
      {},
      h("p.facts", {}, "Dealer", settled && ` · ${count(dealer).total}`),
      drawCards(
        dealer,
        dealer.length === 0 ? [gap(), gap()] : !settled && (frame.rules.hole_card ? back() : gap()),
      ),
    ),
    h(
      "p.motto",
      {},
      `The dealer ${frame.rules.soft_17}s on a soft 17`,
      !frame.rules.hole_card && ", and takes no hole card",
    ),
    h(
      ".spots",
      { style: `--hands:${hands.length || 1}` },
      hands.length > 0 ? spots : h(".spot", {}, drawCards([], [gap(), gap()])),
    ),
    h(
      "p.facts.purse",
      {},
      `${round} · ${chips === null ? `Net ${signed(net + open, "chips")}` : countOf(chips, "chips")}`,
    ),
    rivals.length > 0 &&
      h(
        "p.rivals",
        {},
        `Against ${listOf(rivals)}, who ${rivals.length > 1 ? "get" : "gets"} the same shoes`,
      ),
  ];
}

/**
 * @param {import("../../room.js").Room} room
 * @returns {import("../../room.js").Scene}
 */
export function blackjack({ player, redraw }) {
  let dealing = false; // Deal was pressed while the last round still lay on the table.
  if (player) player.skips = true;

  /** @type {(frame: Frame) => {amount: number}} */
  const wanted = (frame) => remembered("bet", frame.sitting, { amount: frame.rules.bet });

  /** @type {(frame: Frame) => Range} */
  const allowedBets = (frame) => {
    const { bet, max_bet } = frame.rules;
    return { min: bet, max: Math.min(max_bet ?? bet, Math.floor(ownView(frame).chips ?? Infinity)) };
  };

  /** @type {(frame: Frame, hero: Player) => Child} */
  function drawControls(frame, hero) {
    const { bet, max_bet, surrender } = frame.rules;
    const amount = within(wanted(frame).amount, allowedBets(frame));
    const resume = hero.resumer();
    const nextRound = () => {
      dealing = true;
      resume?.();
    };
    const deal = hero.mover("bet", amount) ?? (resume && nextRound);
    const choose = (/** @type {number} */ chosen) => {
      wanted(frame).amount = chosen;
      redraw();
    };
    const plays = Object.entries(PLAYS).filter(([action]) => action !== "surrender" || surrender);
    return [
      row(plays.map(([action, key]) => button(".main", inWords(action), key, hero.mover(action)))),
      max_bet > bet && amountControl("Bet", deal && allowedBets(frame), amount, choose, deal),
      row(
        button(".main", "Insure", "I", hero.mover("insure")),
        button(".main", "Decline", "X", hero.mover("decline")),
        button(".main", deal ? `Deal for ${numeral(amount)}` : "Deal", "Space", deal),
      ),
    ];
  }

  return {
    tell: (frame, { for: seat, ...entry }) =>
      sentence(frame, frame.you || !seat ? entry : { ...entry, for: seat }),
    arrive(frame) {
      if (!player) return;
      const view = ownView(frame);
      const goesOn = view.rounds_played < frame.rules.rounds && (view.chips ?? Infinity) >= frame.rules.bet;
      player.clock.paused = isSettled(view) && goesOn;
      if (dealing) player.mover("bet", within(wanted(frame).amount, allowedBets(frame)))?.();
      dealing = false;
    },
    draw(frame) {
      const { seat, chooser } = shownSeat(frame, redraw);
      const view = /** @type {View} */ (frame.views[seat - 1]);
      return {
        stage: drawStage(frame, view),
        status: status(frame, view),
        controls: player ? drawControls(frame, player) : chooser,
      };
    },
  };
}
