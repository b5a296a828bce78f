// Messages to the program. One that gets no answer is sent again, which is safe because the program refuses a
// move that it has already made.
import { Nap } from "./nap.js";

/** @import {Frame} from "./frame.js" */

const TIMEOUT = 20_000; // All times here are in milliseconds.
const SLOW_FROM = 1500;
const FIRST_RETRY = 50;
const WARN_FROM = 800;
const LONGEST_RETRY = 3000;
const PROGRESS_EVERY = 250;
const STALE = 409;
const GATEWAY_FAULTS = [502, 503, 504];

const NO_ANSWER =
  "croupier does not answer, and this page keeps trying. If you have stopped the program, start it again and " +
  "open the address that it prints.";

const SLOW = "Waiting for croupier to answer…";

/** @param {string} text Empty to take the notice down. */
export function showTrouble(text) {
  Object.assign(document.getElementById("trouble") ?? {}, { textContent: text, hidden: !text });
}

/**
 * @param {Record<string, unknown>} message
 * @returns {Promise<any>} The answer, null if the game had moved on, or undefined if no answer came.
 */
async function attempt(message) {
  const request = { method: "POST", body: JSON.stringify(message), signal: AbortSignal.timeout(TIMEOUT) };
  const reply = await fetch("table", request)
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => undefined);
  if (!reply || GATEWAY_FAULTS.includes(reply.status)) return undefined;
  if (reply.status === STALE) return null;
  if (reply.status !== 200) throw new Error(`The game has stopped: ${reply.text}`);
  return JSON.parse(reply.text);
}

/**
 * @param {Record<string, unknown>} message
 * @returns {Promise<any>} The answer, or null if the game had moved on.
 */
export async function send(message) {
  let warned = false;
  const warn = (/** @type {string} */ text) => {
    warned = true;
    showTrouble(text);
  };
  const slow = setTimeout(warn, SLOW_FROM, SLOW);
  let answer = await attempt(message).finally(() => clearTimeout(slow));
  for (let pause = FIRST_RETRY; answer === undefined; pause = Math.min(2 * pause, LONGEST_RETRY)) {
    if (pause >= WARN_FROM) warn(NO_ANSWER);
    await new Nap().take(pause);
    answer = await attempt(message);
  }
  if (warned) showTrouble("");
  return answer;
}

/**
 * @param {(progress: {done: number, total: number, unit: string}) => void} showProgress It is called for as
 *   long as an agent is being prepared.
 * @returns {Promise<Frame>}
 */
export async function openTable(showProgress) {
  for (; ; await new Nap().take(PROGRESS_EVERY)) {
    const answer = await send({ type: "open" });
    if (!answer.preparing) return answer;
    showProgress(answer.preparing);
  }
}
