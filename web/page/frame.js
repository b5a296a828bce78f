// What the program sends, and what a game's scene makes of it. Seats count from 1, and times are in seconds.

/** @typedef {{time: number, event: string, seat: number | null, [detail: string]: any}} GameEvent */
/** @typedef {{id: number, kind: string, legal: string[]}} Question */
/** @typedef {{ending: string, fault: string | null, winners: number[], scores: number[], unit: string}} End */

/**
 * @template [View=any]
 * @typedef {object} Frame
 * @property {number} id
 * @property {string} title
 * @property {string} game
 * @property {string} deal Tells this game from any other.
 * @property {Record<string, any>} rules
 * @property {{name: string, help: string}[]} house_rules Those that differ from their defaults.
 * @property {string[]} names By seat.
 * @property {number | null} you Null when watching.
 * @property {number} time
 * @property {(View | null)[]} views By seat. A player gets only their own.
 * @property {any} [hidden] When watching: what no seat sees.
 * @property {GameEvent[]} events The latest.
 * @property {number} events_so_far
 * @property {Question[]} questions
 * @property {End | null} end
 * @property {{games: number, wins: number, score: number}} [record] When playing.
 * @property {number[]} [times] In the first frame of a game to watch: the time of each frame.
 */

/**
 * @typedef {object} Scene
 * @property {(frame: Frame) => import("./dom.js").Child} draw
 * @property {(frame: Frame, news: GameEvent[]) => void} [arrive] Hears of each frame once, before it is drawn.
 * @property {(frame: Frame) => import("./dom.js").Child} [review] Goes with the result of a game.
 * @property {(frame: Frame) => number} [untold] How many of the latest events it has yet to show.
 * @property {boolean} [showsEnd] It shows the result itself.
 */

/**
 * @typedef {object} Room What a scene can do.
 * @property {import("./player.js").Player | null} player Null when watching.
 * @property {() => void} redraw
 */

/**
 * The player's view, or when watching, that of the first seat.
 * @template View
 * @param {Frame<View>} frame
 * @returns {View}
 */
export function ownView(frame) {
  return /** @type {View} */ (frame.views[(frame.you ?? 1) - 1]);
}

/**
 * The seats in order, from the player's.
 * @param {Frame} frame
 * @returns {number[]}
 */
export function seatsFromOwn(frame) {
  return frame.names.map((_, step) => (((frame.you ?? 1) - 1 + step) % frame.names.length) + 1);
}

/**
 * @param {Frame} frame
 * @returns {string[]}
 */
export function rivalNames(frame) {
  return frame.names.filter((_, index) => index + 1 !== frame.you);
}

/**
 * The open question that takes this action.
 * @param {Frame} frame
 * @param {string} action
 * @returns {Question | undefined}
 */
export function questionFor(frame, action) {
  return frame.questions.find((question) => question.legal.includes(action));
}

/**
 * "three_of_a_kind" as "Three of a kind".
 * @param {string} name
 * @returns {string}
 */
export function inWords(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
export function countOf(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
