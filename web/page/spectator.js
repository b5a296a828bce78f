// Shows a stored game, with pause, step, speed and a slider.
import { Clock } from "./clock.js";
import { h } from "./dom.js";
import { send } from "./link.js";
import { Nap } from "./nap.js";
import { remembered } from "./memory.js";
import { button, slider, speedMenu } from "./parts/controls.js";

/** @import {Frame} from "./frame.js" */

/**
 * When each frame is due on the screen, in seconds. A step that takes no time in the game stays on show for as
 * long as a typical step, or for a second if no step takes time.
 * @param {number[]} times
 * @returns {number[]}
 */
function timetable(times) {
  const gaps = times.map((time, index) => time - (times[index - 1] ?? time));
  const lasting = gaps.filter((gap) => gap > 0).sort((one, other) => one - other);
  const typical = lasting[lasting.length >> 1] ?? 1;
  let due = -typical;
  return gaps.map((gap) => (due += gap || typical));
}

export class Spectator {
  #clock = new Clock();
  #nap = new Nap();
  #times;
  #due;
  #redraw;
  #place;
  #start = 0; // The place in the timetable when the clock last restarted.

  /**
   * @param {string} deal
   * @param {number[]} times The game's time at each frame.
   * @param {() => void} redraw
   */
  constructor(deal, times, redraw) {
    this.#times = times;
    this.#due = timetable(times);
    this.#redraw = redraw;
    this.#place = remembered("place", `${deal} ${times.length}`, { step: 0, paused: false, speed: 1 });
    this.#clock.speed = this.#place.speed;
    this.#set(this.#place.step, this.#place.paused);
  }

  /**
   * @param {(frame: Frame) => void} show
   * @returns {Promise<never>}
   */
  async run(show) {
    for (let shown = -1; ; await this.#nap.take(15)) {
      if (this.#clock.running && shown >= 0) {
        const now = this.#start + this.#clock.elapsed() / 1000;
        this.#place.step = this.#due.findLastIndex((due) => due <= now);
        if (this.#place.step === this.#last) this.#go(this.#last);
      }
      if (shown !== this.#place.step) show(await send({ type: "show", frame: (shown = this.#place.step) }));
    }
  }

  /** @returns {import("./dom.js").Tree} */
  draw() {
    const { step, paused, speed } = this.#place;
    const [time, length] = [this.#times[step], this.#times[this.#last]];
    const toggle = () => this.#go(paused && step === this.#last ? 0 : step, !paused);
    const hurry = (/** @type {number} */ chosen) => (this.#clock.speed = this.#place.speed = chosen);
    return h(
      "nav.transport",
      { key: "transport", "aria-label": "Playback" },
      button(".repeats", "Back", "ArrowLeft", step > 0 && (() => this.#go(step - 1))),
      button(".main", paused ? "Play" : "Pause", "Space", toggle),
      button(".repeats", "Step", "ArrowRight", step < this.#last && (() => this.#go(step + 1))),
      speedMenu([0.25, 0.5, 1, 2, 4, 16, 64], speed, hurry),
      slider("Position", { min: 0, max: this.#last }, step, (chosen) => this.#go(chosen)),
      h(
        "output",
        {},
        length > 0 ? `${time.toFixed(1)} of ${length.toFixed(1)} s` : `Step ${step} of ${this.#last}`,
      ),
    );
  }

  /** @returns {number} */
  get #last() {
    return this.#times.length - 1;
  }

  /**
   * @param {number} step
   * @param {boolean} paused
   */
  #set(step, paused) {
    Object.assign(this.#place, { step, paused });
    this.#start = this.#due[step];
    this.#clock.paused = paused;
    this.#clock.restart();
  }

  /**
   * @param {number} step
   * @param {boolean} [paused]
   */
  #go(step, paused = true) {
    this.#set(step, paused);
    this.#nap.wake();
    this.#redraw();
  }
}
