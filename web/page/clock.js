// The game's time since the page last showed a change, in milliseconds. It stands still in a hidden tab.

export class Clock {
  #speed = 1;
  #paused = false;
  #hidden = document.hidden;
  #counted = 0;
  #since = 0; // On the clock of `performance.now`. It lies ahead during a rest.
  #rest = 0;

  constructor() {
    document.addEventListener("visibilitychange", () => {
      this.#count();
      this.#hidden = document.hidden;
    });
  }

  /** @returns {number} */
  get speed() {
    return this.#speed;
  }

  /** @param {number} speed */
  set speed(speed) {
    this.#count();
    this.#speed = speed;
  }

  /** @returns {boolean} */
  get paused() {
    return this.#paused;
  }

  /** @param {boolean} paused */
  set paused(paused) {
    this.#count();
    this.#paused = paused;
  }

  /** @returns {boolean} */
  get running() {
    return !this.#paused && !this.#hidden && performance.now() >= this.#since;
  }

  /**
   * Ends a pause, though time goes on only after this long.
   * @param {number} milliseconds
   */
  resumeIn(milliseconds) {
    this.paused = false;
    this.#since = performance.now() + milliseconds;
  }

  /**
   * Lets the frame that is about to be shown stand this long before time goes on.
   * @param {number} milliseconds
   */
  rest(milliseconds) {
    this.#rest = milliseconds;
  }

  /** @param {number} [elapsed] The time to go on from. */
  restart(elapsed = 0) {
    this.#counted = elapsed;
    this.#since = performance.now() + this.#rest;
    this.#rest = 0;
  }

  /**
   * @param {number} [moment]
   * @returns {number}
   */
  elapsed(moment = performance.now()) {
    const still = this.#paused || this.#hidden || moment <= this.#since;
    return this.#counted + (still ? 0 : (moment - this.#since) * this.#speed);
  }

  #count() {
    this.#counted = this.elapsed();
    this.#since = Math.max(this.#since, performance.now());
  }
}
