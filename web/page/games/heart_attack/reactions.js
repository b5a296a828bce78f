// Times a person's slaps, and fits an agent to them.
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { countOf } from "../../frame.js";

/** @import {Child, Tree} from "../../dom.js" */

/**
 * A card that the person could slap, and how many milliseconds after it was shown they did.
 * @typedef {{match: boolean, time: number | null}} Trial
 */

const FEWEST_TO_FIT = 3;
const BIN = 50;

/**
 * @param {number[]} numbers
 * @returns {number}
 */
function meanOf(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/**
 * The entry of a `reflex` agent with the same mean and spread of time, and the same shares of slaps.
 * @param {number[]} times On matches.
 * @param {number} matches
 * @param {number} falseRate
 * @returns {string}
 */
function agentEntry(times, matches, falseRate) {
  const mean = meanOf(times);
  const sd = Math.sqrt((meanOf(times.map((time) => (time - mean) ** 2)) * times.length) / (times.length - 1));
  const percent = (/** @type {number} */ share) => `${Number((100 * share).toFixed(1))}%`;
  return [
    "  - name: Me",
    "    type: reflex",
    `    params: {attentiveness: ${percent(times.length / matches)}, false_rate: ${percent(falseRate)}, clutter: 0}`,
    `    reaction: {model: lognormal, mean: ${Math.ceil(mean)}ms, sd: ${Math.round(sd)}ms}`,
  ].join("\n");
}

/**
 * A dot for each slap, over a scale of time.
 * @param {Trial[]} trials
 * @returns {Tree}
 */
function drawDots(trials) {
  const slaps = trials.flatMap(({ match, time }) => (time === null ? [] : { match, time }));
  const width = BIN * Math.ceil(Math.max(1000, ...slaps.map(({ time }) => time + 1)) / (20 * BIN));
  const bins = Array.from({ length: 20 }, (_, bin) => {
    const within = slaps.filter(({ time }) => Math.floor(time / width) === bin);
    const dots = within.map(({ match, time }) =>
      h("i", { class: { false: !match }, title: `${Math.round(time)} ms` }),
    );
    return h("span", { "data-label": bin % 4 === 0 ? `${bin * width} ms` : null }, dots);
  });
  return h("figure.dots", {}, h("div", {}, bins), h("figcaption", {}, "● on a match   ◆ false slap"));
}

// The trials last as long as the browser's tab, so that a reload keeps them.
export class Reactions {
  #deal = "";
  /** @type {Trial[]} */
  #trials = [];
  /** @type {Trial | null} */
  #open = null;
  #shown = 0;

  /**
   * @param {string} deal
   * @returns {boolean} Whether it is another game than before.
   */
  enter(deal) {
    if (deal === this.#deal) return false;
    const stored = JSON.parse(sessionStorage.getItem("reactions") ?? "{}");
    this.#deal = deal;
    this.#trials = stored.deal === deal ? stored.trials : [];
    this.#open = null;
    return true;
  }

  /**
   * A card is being shown.
   * @param {boolean} match
   * @param {boolean} counts Whether the person has the choice to slap it.
   */
  show(match, counts) {
    this.#open = counts ? { match, time: null } : null;
    queueMicrotask(() => (this.#shown = performance.now())); // Once it has been drawn.
    if (this.#open) this.#trials.push(this.#open);
    this.#store();
  }

  /**
   * @param {number} moment
   * @returns {boolean} False if it came before the card did.
   */
  slap(moment) {
    if (moment < this.#shown) return false;
    if (this.#open) this.#open.time ??= moment - this.#shown;
    this.#store();
    return true;
  }

  /** The card on show had no fair trial. */
  discard() {
    if (this.#open?.time === null) this.#trials.pop();
    this.#open = null;
    this.#store();
  }

  /** @returns {string} */
  latest() {
    const time = this.#trials.findLast((trial) => trial.time !== null)?.time;
    return typeof time === "number" ? `Your last slap: ${Math.round(time)} ms` : "";
  }

  /**
   * @param {boolean} flipsWait Otherwise nobody can tell which card a slap was meant for.
   * @returns {Child}
   */
  draw(flipsWait) {
    if (this.#trials.length === 0) return h("p.summary", {}, "No slap of this game was timed in this tab.");
    const matches = this.#trials.filter(({ match }) => match);
    const times = matches.flatMap(({ time }) => time ?? []);
    const others = this.#trials.length - matches.length;
    const wrong = this.#trials.filter(({ match, time }) => !match && time !== null).length;
    const speed = times.length > 0 ? `, in ${Math.round(meanOf(times))} ms on average` : "";
    const summary = `You slapped ${times.length} of ${matches.length} matches${speed}, and made ${countOf(wrong, "false slap")}.`;
    const entry =
      flipsWait &&
      times.length >= FEWEST_TO_FIT &&
      agentEntry(times, matches.length, wrong / Math.max(others, 1));
    return [
      h("p.summary", {}, summary),
      times.length + wrong > 0 && drawDots(this.#trials),
      entry
        ? [
            h(
              "p",
              {},
              "To see how you would fare, put this under a tournament's agents and run it with --games 1e6.",
            ),
            h("pre.entry", {}, entry),
            button("", "Copy", "C", () => navigator.clipboard.writeText(`${entry}\n`)),
          ]
        : h(
            "p",
            {},
            flipsWait
              ? `Slap ${FEWEST_TO_FIT} matches in a game, and you get an agent that plays as you do.`
              : "With the rule flips_wait on, you would also get an agent that plays as you do.",
          ),
    ];
  }

  #store() {
    sessionStorage.setItem("reactions", JSON.stringify({ deal: this.#deal, trials: this.#trials }));
  }
}
