// Times a person's slaps throughout a sitting.
import { remembered } from "../../memory.js";

/**
 * A card that the person could slap, and how many milliseconds after it was shown they did.
 * @typedef {{match: boolean, time: number | null}} Trial
 */

export class Reactions {
  /** @type {Trial[]} */
  trials;
  /** @type {{match: boolean, until: number} | null} The card that awaits a slap. */
  #open = null;
  #shown = 0;

  /** @param {string | undefined} sitting */
  constructor(sitting) {
    this.trials = remembered("trials", sitting, /** @type {Trial[]} */ ([]));
  }

  /**
   * A card is being shown.
   * @param {boolean} match
   * @param {boolean} counts Whether the person has the choice to slap it.
   */
  show(match, counts) {
    this.#close(null);
    this.#open = counts ? { match, until: Infinity } : null;
    queueMicrotask(() => (this.#shown = performance.now())); // By then it has been drawn.
  }

  /**
   * A slap has landed. One that was already on its way may still be timed, but a later one is no reaction.
   * After a rival's false slap the person's own would cost nothing, so that card is no trial at all.
   * @param {number} milliseconds
   */
  closeIn(milliseconds) {
    if (this.#open?.match) this.#open.until = performance.now() + milliseconds;
    else this.#open = null;
  }

  /**
   * @param {number} moment On the clock of `performance.now`.
   * @returns {boolean} False if it came before the card did.
   */
  slap(moment) {
    if (moment < this.#shown) return false;
    this.#close(this.#open && moment <= this.#open.until ? moment - this.#shown : null);
    return true;
  }

  /** The game is interrupted. The card on show counts only if a rival's slap had already ended its trial. */
  interrupt() {
    if (this.#open && this.#open.until < performance.now()) this.#close(null);
    this.#open = null;
  }

  /** @param {number | null} time */
  #close(time) {
    if (this.#open) this.trials.push({ match: this.#open.match, time });
    this.#open = null;
  }
}
