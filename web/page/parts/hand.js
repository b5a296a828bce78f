// A hand whose playable cards can be clicked. Its box has a fixed size, and the cards shrink to fit.
import { h } from "../dom.js";
import { card } from "./cards.js";

/** @import {Tree} from "../dom.js" */

/**
 * @param {string[]} names
 * @param {(name: string) => (() => void) | undefined} player Gives the function that plays a card, if it is legal.
 * @param {(name: string) => Tree} [face]
 * @returns {Tree}
 */
export function drawHand(names, player, face = card) {
  const cards = names.map((name, index) => {
    const play = player(name);
    const copy = names.slice(0, index).filter((other) => other === name).length;
    return h("button.pick", { key: `${name} ${copy}`, disabled: !play, onclick: play }, face(name));
  });
  const style = [1, 2, 3, 4]
    .map((rows) => `--across-${rows}:${Math.ceil(names.length / rows) || 1}`)
    .join(";");
  return h(".hand", { key: "hand", role: "group", "aria-label": "Hand", style }, h("", {}, cards));
}
