// The controls with which a person bets at hold'em.
import { ownView, questionFor } from "../../frame.js";
import { remembered } from "../../memory.js";
import { amountControl, button, row, within } from "../../parts/controls.js";
import { numeral } from "../../parts/words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Player} from "../../player.js" */
/** @import {Frame} from "./hand.js" */

/**
 * @param {Frame} frame
 * @param {Player} player
 * @param {() => void} redraw
 * @returns {Child}
 */
export function drawControls(frame, player, redraw) {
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
  const highest = Math.max(...bets, bets[own] + to_call);
  /** @type {(label: string, key: string, share: number) => Tree} */
  const preset = (label, key, share) =>
    button("", label, key, range && (() => choose(highest + share * (pot + to_call))));
  const allIn = raise.amount === bets[own] + stacks[own];
  const verb = allIn ? "All in" : highest > 0 ? "Raise to" : "Bet";
  const call = player.mover("call");
  const calling = `${to_call === stacks[own] ? "Call all in" : "Call"} ${numeral(to_call)}`;
  const submit = player.mover("raise", raise.amount);
  return [
    frame.rules.betting !== "limit" && [
      row(preset("½ pot", "H", 0.5), preset("Pot", "P", 1), preset("Max", "M", Infinity)),
      amountControl("Bet", range, raise.amount, choose, submit),
    ],
    row(
      button(".main", "Fold", "F", player.mover("fold")),
      button(".main", call && to_call > 0 ? calling : "Check", "C", call),
      button(".main", range ? `${verb} ${numeral(raise.amount)}` : "Raise", "R", submit),
    ),
  ];
}
