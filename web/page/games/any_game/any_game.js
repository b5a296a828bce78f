// A game with no scene of its own: the view, and a button for each legal action.
import { card, isCard } from "../../cards.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { inWords, rivalNames } from "../../frame.js";
import { asText, sentence } from "../../sidelines.js";

/** @import {Child} from "../../dom.js" */

/**
 * @param {unknown} value
 * @returns {Child}
 */
function drawValue(value) {
  if (isCard(value)) return card(value);
  if (Array.isArray(value) && value.length > 0 && value.every(isCard)) return value.map((name) => card(name));
  return asText(value);
}

/**
 * @param {string} title
 * @param {unknown} view
 * @returns {import("../../dom.js").Tree}
 */
function drawView(title, view) {
  const fields = Object.entries(view?.constructor === Object ? view : { view });
  const rows = fields.map(([name, value]) => [h("dt", {}, inWords(name)), h("dd", {}, drawValue(value))]);
  return h("section.view", {}, h("h2.name", {}, title), h("dl", {}, rows));
}

/**
 * @param {import("../../frame.js").Room} room
 * @returns {import("../../frame.js").Scene}
 */
export function anyGame({ player }) {
  return {
    draw(frame) {
      const latest = frame.events.at(-1);
      const rivals = rivalNames(frame);
      let shortcut = 0;
      const questions = frame.questions.map((question) =>
        h(
          "fieldset.actions",
          { key: question.id },
          h("legend", {}, inWords(question.kind)),
          question.legal.map((action) =>
            button(
              ".main.pick",
              action,
              ++shortcut < 10 ? String(shortcut) : null,
              player?.mover(action, question),
            ),
          ),
        ),
      );
      return [
        player && rivals.length > 0 && h("p.rivals", {}, `Against ${rivals.join(", ")}`),
        h(
          ".views",
          {},
          frame.views.map((view, index) => view !== null && drawView(frame.names[index], view)),
          frame.hidden && drawView("Hidden", frame.hidden),
        ),
        h("p.status", { role: "status" }, latest && sentence(frame, latest)),
        questions,
      ];
    },
  };
}
