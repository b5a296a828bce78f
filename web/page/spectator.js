// Shows a stored game, with pause, step, speed and a time slider.
import { Clock } from "./clock.js";
import { button, speedMenu } from "./controls.js";
import { h } from "./dom.js";
import { Nap, send } from "./link.js";

/** @import {Frame} from "./frame.js" */

export class Spectator {
  #clock = new Clock();
  #nap = new Nap();
  #times;
  #redraw;
  #wanted = 0;
  #start = 0; // The game's time when the clock last restarted.

  /**
   * @param {number[]} times Of each frame.
   * @param {() => void} redraw
   */
  constructor(times, redraw) {
    this.#times = times;
    this.#redraw = redraw;
    this.#clock.restart();
  }

  /**
   * @param {(frame: Frame) => void} show
   * @returns {Promise<never>}
   */
  async run(show) {
    for (let shown = -1; ; await this.#nap.take(15)) {
      if (this.#clock.running && shown >= 0) {
        this.#wanted = this.#frameAt(this.#start + this.#clock.elapsed() / 1000);
        this.#clock.paused = this.#wanted === this.#last;
        if (this.#clock.paused) this.#redraw();
      }
      if (shown !== this.#wanted) show(await send({ type: "show", frame: (shown = this.#wanted) }));
    }
  }

  /** @returns {import("./dom.js").Tree} */
  draw() {
    const [time, length] = [this.#times[this.#wanted], this.#times[this.#last]];
    const slide = (/** @type {Event} */ event) => {
      this.#go(this.#frameAt(Number(/** @type {HTMLInputElement} */ (event.target).value)));
    };
    return h(
      "nav.transport",
      { key: "transport", "aria-label": "Playback" },
      button("", "Back", "ArrowLeft", this.#wanted > 0 && (() => this.#go(this.#wanted - 1))),
      button(".main", this.#clock.paused ? "Play" : "Pause", "Space", () => this.#toggle()),
      button("", "Step", "ArrowRight", this.#wanted < this.#last && (() => this.#go(this.#wanted + 1))),
      speedMenu([0.25, 0.5, 1, 2, 4, 16, 64], this.#clock.speed, (speed) => (this.#clock.speed = speed)),
      h("input", {
        type: "range",
        "aria-label": "Time",
        step: "any",
        max: length,
        value: time,
        oninput: slide,
      }),
      h("output", {}, `${time.toFixed(2)} of ${length.toFixed(2)} s`),
    );
  }

  /** @returns {number} */
  get #last() {
    return this.#times.length - 1;
  }

  /**
   * @param {number} time
   * @returns {number}
   */
  #frameAt(time) {
    return Math.max(
      0,
      this.#times.findLastIndex((start) => start <= time + 1e-7),
    );
  }

  /** @param {number} position */
  #go(position) {
    this.#clock.paused = true;
    this.#clock.restart();
    this.#wanted = position;
    this.#start = this.#times[position];
    this.#nap.wake();
    this.#redraw();
  }

  #toggle() {
    if (this.#wanted === this.#last) this.#go(0);
    this.#clock.paused = !this.#clock.paused;
    this.#redraw();
  }
}
