// Plays a game: tells the program how much time has passed, and the person's moves.
import { Clock } from "./clock.js";
import { questionFor } from "./frame.js";
import { pressTime } from "./gestures.js";
import { send } from "./link.js";
import { Nap } from "./nap.js";
import { remembered } from "./memory.js";

/** @import {Frame} from "./frame.js" */

const LONGEST_WAIT = 24 * 60 * 60 * 1000;

// One message is under way at a time, so they arrive in the order of the page's clock: a move is never
// overtaken by the news that more time has passed.
export class Player {
  clock = new Clock();
  /** Whether to skip ahead while the person has no question. */
  skips = false;
  /** The name of an action, such as a slap, that is sent to the newest question even if it was meant for an older one. */
  reflex = "";

  #frame;
  /** @type {Record<string, unknown>[]} */
  #outbox = [];
  #nap = new Nap();

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /**
   * A function that takes the action, if it is legal now.
   * @param {string} action
   * @param {number} [amount] For an action that takes one.
   * @returns {(() => void) | undefined}
   */
  mover(action, amount) {
    const question = questionFor(this.#frame, action);
    if (!question) return undefined;
    return () => {
      const elapsed = Math.min(this.clock.elapsed(pressTime()), LONGEST_WAIT);
      if (this.#outbox.some((message) => message.question === question.id)) return;
      this.#post({ type: "move", question: question.id, action, amount, elapsed });
    };
  }

  /**
   * A function that lets the game go on, if a scene has paused it to show the end of a hand.
   * @returns {(() => void) | undefined}
   */
  resumer() {
    if (!this.clock.paused || this.#frame.end) return undefined;
    return () => {
      this.clock.paused = false;
      this.#nap.wake();
    };
  }

  again() {
    this.#post({ type: "again", deal: this.#frame.deal });
  }

  /**
   * @param {(frame: Frame) => void} show
   * @returns {Promise<never>}
   */
  async run(show) {
    /** @type {Frame | null} */
    let next = this.#frame;
    let shown = 0;
    for (;;) {
      if (next) {
        // Until it is drawn, the person acts on the frame before.
        await new Promise(requestAnimationFrame);
        this.#frame = next;
        show(next);
        this.clock.restart(this.#timing.elapsed);
        shown = performance.now();
      } else if (this.#outbox.length === 0) {
        // It asks often just after a change, when races are run, and then ever more rarely.
        await this.#nap.take(Math.min(4 + (performance.now() - shown) / 50, this.clock.running ? 250 : 30));
      }
      this.#timing.elapsed = this.clock.elapsed();
      next = await this.#exchange();
    }
  }

  /** @returns {{elapsed: number}} How long this frame has been on show, so that a reload gains no time. */
  get #timing() {
    return remembered("timing", `${this.#frame.deal} ${this.#frame.id}`, { elapsed: 0 });
  }

  /** @returns {Promise<Frame | null>} */
  async #exchange() {
    if (this.#outbox.length > 0) {
      const message = this.#outbox[0];
      const heir = this.reflex === message.action && questionFor(this.#frame, this.reflex);
      const answer = await send(heir ? { ...message, question: heir.id } : message);
      this.#outbox.shift();
      return answer ?? this.#catchUp();
    }
    if (!this.clock.running) return null;
    const skipping = this.skips && this.#frame.questions.length === 0;
    const elapsed = skipping ? null : Math.min(this.clock.elapsed(), LONGEST_WAIT);
    return send({ type: "wait", frame: this.#frame.id, elapsed });
  }

  /**
   * Another tab may have played on.
   * @returns {Promise<Frame | null>}
   */
  async #catchUp() {
    const current = await send({ type: "open" });
    return current.id === this.#frame.id ? null : current;
  }

  /** @param {Record<string, unknown>} message */
  #post(message) {
    this.#outbox.push({ ...message, frame: this.#frame.id });
    this.#nap.wake();
  }
}
