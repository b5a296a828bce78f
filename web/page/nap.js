// A sleep that can be cut short.

export class Nap {
  /** @type {(value?: unknown) => void} */
  wake = () => {};

  /**
   * @param {number} milliseconds
   * @returns {Promise<unknown>}
   */
  take(milliseconds) {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }
}
