// A panel with a person's reaction times, and an agent that plays as they do.
import { h } from "../../dom.js";
import { button } from "../../parts/controls.js";
import { panel } from "../../parts/sidelines.js";
import { countOf } from "../../parts/words.js";

/** @import {Child, Tree} from "../../dom.js" */
/** @import {Trial} from "./reactions.js" */

const ROUGH_BELOW = 10; // Slaps on matches.
const BINS = 20;

/** @type {(numbers: number[]) => number} */
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/**
 * The entry of a `reflex` agent with the same mean and spread of time, and the same shares of slaps.
 * @param {number[]} times On matches.
 * @param {number} matches
 * @param {number} falseRate The share of the other cards that were slapped.
 * @returns {string}
 */
function agentEntry(times, matches, falseRate) {
  const mean = sumOf(times) / times.length;
  const sd = Math.sqrt(sumOf(times.map((time) => (time - mean) ** 2)) / Math.max(times.length - 1, 1));
  const percent = (/** @type {number} */ share) => `${Number((100 * share).toFixed(1))}%`;
  const noticed = times.length / matches; // The agent errs only on cards that it notices.
  return [
    "  - name: Me",
    "    type: reflex",
    `    params: {attentiveness: ${percent(noticed)}, false_rate: ${percent(Math.min(falseRate / noticed, 1))}, clutter: 0}`,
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
  const width = (Math.ceil(Math.max(1, ...slaps.map(({ time }) => time + 1)) / 1000) * 1000) / BINS;
  const bins = Array.from({ length: BINS }, (_, bin) => {
    const within = slaps.filter(({ time }) => Math.floor(time / width) === bin);
    const dots = within.map(({ match, time }) =>
      h("i", { class: { false: !match }, title: `${Math.round(time)} ms` }),
    );
    return h("span", { "data-label": bin % 5 === 0 ? `${bin * width} ms` : null }, dots);
  });
  return h("figure.dots", {}, h("div", {}, bins), h("figcaption", {}, "● on a match   ◆ false slap"));
}

/**
 * @param {() => void} redraw
 * @returns {(trials: Trial[], flipsWait: boolean) => Child} Without `flips_wait`, nobody can tell which card a
 *   slap was meant for, so there is no agent.
 */
export function fittedAgent(redraw) {
  let copying = { entry: "", outcome: "" };

  /** @param {string} entry */
  async function copy(entry) {
    const outcome = await navigator.clipboard.writeText(`${entry}\n`).then(
      () => "Copied ✓",
      () => "Select the text to copy it",
    );
    copying = { entry, outcome };
    redraw();
  }

  /** @type {(times: number[], entry: string) => Child} */
  const drawEntry = (times, entry) => [
    h("p", {}, "To see how you would fare, add this to a tournament's agents."),
    h("pre.entry", {}, entry),
    times.length < ROUGH_BELOW &&
      h("p", {}, `It rests on only ${countOf(times.length, "slaps")}. Play on to improve it.`),
    button(".copy", copying.entry === entry ? copying.outcome : "Copy", "C", () => copy(entry)),
  ];

  return (trials, flipsWait) => {
    const matches = trials.filter(({ match }) => match);
    const times = matches.flatMap(({ time }) => time ?? []);
    const wrong = trials.filter(({ match, time }) => !match && time !== null).length;
    const falseRate = wrong / Math.max(trials.length - matches.length, 1);
    const speed = times.length > 0 ? `, in ${Math.round(sumOf(times) / times.length)} ms on average` : "";
    const slapped = `${times.length} of ${countOf(matches.length, "matches")}${speed}`;
    return panel(
      ".reactions",
      "Your slaps in all games",
      h("p.summary", {}, `You slapped ${slapped}, and made ${countOf(wrong, "false slaps")}.`),
      times.length + wrong > 0 && drawDots(trials),
      flipsWait && times.length > 0
        ? drawEntry(times, agentEntry(times, matches.length, falseRate))
        : h(
            "p",
            {},
            `${flipsWait ? "Slap a match" : "Turn on flips_wait"} to get an agent that plays as you do.`,
          ),
    );
  };
}
