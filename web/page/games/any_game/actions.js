// The buttons for a plugin's actions. Each keeps its place and its key, whether or not it is legal now.
import { h } from "../../dom.js";
import { remembered } from "../../memory.js";
import { shortName, tint } from "../../parts/cards.js";
import { amountControl, button, within } from "../../parts/controls.js";
import { inWords, numeral, withNames } from "../../parts/words.js";

/** @import {Child} from "../../dom.js" */
/** @import {Frame} from "../../frame.js" */
/** @import {Player} from "../../player.js" */

const MOST_UNGROUPED = 6;

/**
 * Many actions such as "play 1" and "play 2" share a row, which is named by all their words but the last.
 * @param {string[]} actions
 * @returns {Map<string, string[]>}
 */
function grouped(actions) {
  const stemOf = (/** @type {string} */ action) => action.slice(0, Math.max(action.lastIndexOf(" "), 0));
  const groups = new Map();
  for (const action of actions) {
    const shared =
      actions.length > MOST_UNGROUPED &&
      actions.filter((other) => stemOf(other) === stemOf(action)).length > 1;
    const stem = shared ? stemOf(action) : "";
    groups.set(stem, [...(groups.get(stem) ?? []), action]);
  }
  return groups;
}

/**
 * @param {Frame} frame
 * @param {Player} player
 * @param {string[]} hand Its cards need no buttons.
 * @param {() => void} redraw
 * @returns {Child}
 */
export function drawActions(frame, player, hand, redraw) {
  const legal = frame.questions
    .flatMap((question) => question.legal)
    .filter((action) => !hand.includes(action));
  const known = remembered("actions", frame.sitting, { names: frame.repertoire.actions });
  known.names = [...new Set([...known.names, ...legal])];

  const question = frame.questions.find(({ amounts }) => Object.keys(amounts).length > 0);
  const [withAmount, range] = Object.entries(question?.amounts ?? {})[0] ?? [];
  const chosen = remembered("amount", `${frame.deal} ${question?.id}`, { amount: range?.min ?? 0 });
  const choose = (/** @type {number} */ amount) => {
    chosen.amount = amount;
    redraw();
  };
  /** @type {(action: string, stem: string) => Child} */
  const drawButton = (action, stem) => {
    const amount = question?.amounts[action] && within(chosen.amount, question.amounts[action]);
    const name = action.slice(stem.length).trim();
    const label =
      withNames(frame, inWords(shortName(name))) + (amount === undefined ? "" : ` ${numeral(amount)}`);
    const number = known.names.indexOf(action) + 1;
    const key = known.names.length === 1 ? "Space" : stem || number > 9 ? null : String(number);
    const drawn = button(`.main.pick${tint(name)}`, label, key, player.mover(action, amount));
    return {
      ...drawn,
      props: { ...drawn.props, key: action, "aria-label": stem ? withNames(frame, inWords(action)) : null },
    };
  };
  const rows = [...grouped(known.names)].map(([stem, actions]) =>
    h(
      ".group",
      { key: stem, class: { named: stem } },
      stem && h("b", {}, withNames(frame, inWords(stem))),
      h(
        "",
        {},
        actions.map((action) => drawButton(action, stem)),
      ),
    ),
  );
  const submit = range && player.mover(withAmount, chosen.amount);
  return [
    rows.length > 0 && h(".actions", {}, rows),
    (range || frame.repertoire.amounts) && amountControl("Amount", range, chosen.amount, choose, submit),
  ];
}
