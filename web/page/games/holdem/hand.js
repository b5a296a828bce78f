// What a frame of hold'em says of the hand in play.
import { ownView } from "../../frame.js";

/** @import {GameEvent} from "../../frame.js" */

/**
 * @typedef {object} View
 * @property {string[]} hand
 * @property {string[]} board
 * @property {number} pot
 * @property {number[]} stacks
 * @property {number[]} bets In this round of betting.
 * @property {boolean[]} folded
 * @property {boolean[]} out
 * @property {number} to_call
 * @property {number} small_blind
 * @property {number} big_blind
 * @property {number} ante
 * @property {number} big_blind_ante
 * @property {number} button
 * @property {number} hands_played
 * @property {number[]} net
 */
/** @typedef {import("../../frame.js").Frame<View>} Frame */

/** @typedef {{name: string, chips: number, winners: number[]}} Pot */

const MOVES = [
  "posts the small blind",
  "posts the big blind",
  "folds",
  "checks",
  "calls",
  "bets",
  "raises to",
];

/** @type {(events: GameEvent[], name: string) => GameEvent[]} */
const after = (events, name) => events.slice(events.findLastIndex(({ event }) => event === name) + 1);

/** @type {(entry: GameEvent) => boolean} */
export const isMove = ({ event }) => MOVES.includes(event);

/**
 * The events since the last hand was settled. A person who is out is dealt nothing, so the blinds mark the start.
 * @param {Frame} frame
 * @returns {GameEvent[]}
 */
export function thisHand({ events }) {
  const blind = events.findLastIndex(({ event }) => event.startsWith("posts"));
  const settled = events.findLastIndex(({ event }, place) => place < blind && /^(wins|is out)$/.test(event));
  return events.slice(settled + 1);
}

/** @type {(frame: Frame) => GameEvent[]} */
export const movesOfRound = (frame) => after(thisHand(frame), "turns up").filter(isMove);
/** @type {(frame: Frame) => boolean} */
export const isSettled = (frame) => ownView(frame).pot === 0;
/** @type {(frame: Frame, name: string, seat: number) => GameEvent[]} */
export const deeds = (frame, name, seat) =>
  thisHand(frame).filter((entry) => entry.event === name && entry.seat === seat);

/**
 * The pots of a settled hand, the main one first.
 * @param {Frame} frame
 * @returns {Pot[]}
 */
export function pots(frame) {
  const wins = thisHand(frame).filter(({ event }) => event === "wins");
  const numbers = [...new Set(wins.map(({ pot }) => pot))];
  return numbers.map((number) => {
    const shares = wins.filter(({ pot }) => pot === number);
    return {
      name: number === 1 ? "Main pot" : numbers.length > 2 ? `Side pot ${number - 1}` : "Side pot",
      chips: shares.reduce((sum, { chips }) => sum + chips, 0),
      winners: shares.map(({ seat }) => seat ?? 1),
    };
  });
}
