// Messages to the program.

/**
 * @param {Record<string, unknown>} message
 * @returns {Promise<any>} The answer, or null if the game had moved on.
 */
export async function send(message) {
  const response = await fetch("table", { method: "POST", body: JSON.stringify(message) }).catch(() => {
    throw new Error("The table has closed. Start croupier again, and open the address that it prints.");
  });
  if (response.status === 409) return null;
  if (!response.ok) throw new Error(`The game has stopped: ${await response.text()}`);
  return response.json();
}

/** A sleep that can be cut short. */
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
