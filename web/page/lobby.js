// What stands in the table's place while an agent is being prepared.
import { h } from "./dom.js";
import { numeral } from "./parts/words.js";

/** @import {Tree} from "./dom.js" */

/**
 * @param {{done: number, total: number, unit: string}} progress
 * @returns {Tree}
 */
export function drawLobby({ done, total, unit }) {
  return h(
    ".lobby",
    {},
    h("h1", {}, "Preparing an agent"),
    h("progress", { max: total, value: done, "aria-label": "Progress" }),
    h("p", {}, `${numeral(done)} of ${numeral(total)} ${unit}`),
    h("p", {}, "The game begins by itself. Next time, the agent is ready at once."),
  );
}
