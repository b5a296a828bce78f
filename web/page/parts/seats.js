// The seats around a table.
import { h } from "../dom.js";
import { remembered } from "../memory.js";
import { menu, row } from "./controls.js";

/** @import {Child, Tree} from "../dom.js" */
/** @import {Frame} from "../frame.js" */

const NO_BREAK = "\u00A0";

/**
 * A name that is too long loses its middle, since names often differ only at their end.
 * @param {string} name
 * @returns {Tree}
 */
export function nameTag(name) {
  const letters = [...name];
  return h(
    "span.name",
    { title: name },
    h("span", {}, letters.slice(0, -2).join("")),
    letters.slice(-2).join(""),
  );
}

/**
 * A seat's name, with a few short facts such as the size of its hand.
 * @param {Frame} frame
 * @param {number} seat
 * @param {boolean} lit Whether the seat has the turn, or has just won something.
 * @param {(string | false)[]} facts
 * @param {Child} [badge]
 * @returns {Tree}
 */
export function plate(frame, seat, lit, facts, badge) {
  const name = frame.names[seat - 1];
  return h(
    "span.plate",
    { key: "plate", class: { lit } },
    nameTag(name),
    h("span.fact", {}, facts.flatMap((fact) => (fact ? fact.replaceAll(" ", NO_BREAK) : [])).join(", ")),
    badge,
  );
}

/**
 * For a table that shows one seat at a time: that seat, and a menu with which a spectator picks another.
 * @param {Frame} frame
 * @param {() => void} redraw
 * @returns {{seat: number, chooser: Child}}
 */
export function shownSeat(frame, redraw) {
  if (frame.you || frame.names.length === 1) return { seat: frame.you ?? 1, chooser: null };
  const shown = remembered("shown seat", `${frame.deal} ${frame.names.length}`, { seat: 1 });
  /** @type {[string, string][]} */
  const seats = frame.names.map((name, index) => [String(index + 1), name]);
  const choose = (/** @type {string} */ chosen) => {
    shown.seat = Number(chosen);
    redraw();
  };
  return { seat: shown.seat, chooser: row(menu("Seat", seats, String(shown.seat), choose)) };
}
