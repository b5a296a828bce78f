// What the program sends: the state of the table after each change. Seats count from 1, and times are in seconds.

/** @typedef {{time: number, event: string, seat: number | null, [detail: string]: any}} GameEvent */
/** @typedef {{min: number, max: number}} Range */
/** @typedef {{action: string, amount: number | null, chance: number}} Advice */
/**
 * @typedef {object} Question
 * @property {number} id
 * @property {string} kind
 * @property {string} prompt It is empty unless the game has its own words for the question.
 * @property {string[]} legal
 * @property {Record<string, Range>} amounts
 * @property {Advice[] | null} advice What the adviser would do, the likeliest first.
 */
/** @typedef {{actions: string[], amounts: boolean, piles: string[], has_clock: boolean}} Repertoire */
/** @typedef {{ending: string, fault: string | null, winners: number[], scores: number[], places: number[]}} End */
/** @typedef {{games: number, wins: number, ties: number, totals: {name: string, score: number}[]}} Tally */

/**
 * @template [View=any]
 * @typedef {object} Frame
 * @property {number} id
 * @property {string} title
 * @property {string} game
 * @property {string} summary The game in a line.
 * @property {boolean} built_in A plugin's game may have the name of a built-in one, but not its scene.
 * @property {string} deal Tells this game from any other.
 * @property {string} [sitting] When playing: the same in all games until the program is started again.
 * @property {Record<string, any>} rules
 * @property {{name: string, help: string}[]} house_rules Those that differ from their defaults.
 * @property {string} unit The unit of the score, such as "chips".
 * @property {boolean} ranked_by_score Otherwise only winning counts.
 * @property {boolean} lower_is_better
 * @property {number} teams It is 0 if each seat plays for itself.
 * @property {string[]} names By seat.
 * @property {number | null} you Null when watching.
 * @property {number} time
 * @property {(View | null)[]} views By seat. A player gets only their own. A field that maps seats
 *   to values comes as `{by_seat: [[seat, value], …]}`, in the game's order.
 * @property {number[]} to_move The seats whose turn it is.
 * @property {any} [hidden] When watching: what no seat sees.
 * @property {GameEvent[]} events The latest events. When watching, each seat's own latest ones are among them.
 * @property {number} events_so_far
 * @property {Question[]} questions
 * @property {End | null} end
 * @property {string} [adviser] When playing: the name of the agent that gives hints, if there is one.
 * @property {Repertoire} repertoire It is empty for a built-in game.
 * @property {Tally} [record] When playing: the games of this sitting that have ended.
 * @property {number[]} [times] In the first frame of a game to watch: the time of each frame.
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
 * The seat that is this many places further round the table.
 * @param {Frame} frame
 * @param {number} seat
 * @param {number} steps They may be negative.
 * @returns {number}
 */
export function seatAfter({ names: { length } }, seat, steps) {
  return ((((seat - 1 + steps) % length) + length) % length) + 1;
}

/**
 * The seats in order, from the player's.
 * @param {Frame} frame
 * @returns {number[]}
 */
export function seatsFromOwn(frame) {
  return frame.names.map((_, steps) => seatAfter(frame, frame.you ?? 1, steps));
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
 * The events from the last one with one of these names, or all that the frame holds if there is none.
 * @param {Frame} frame
 * @param {string[]} names
 * @returns {GameEvent[]}
 */
export function eventsFrom({ events }, ...names) {
  const start = events.findLastIndex(({ event }) => names.includes(event));
  return events.slice(Math.max(start, 0));
}

/**
 * The sum of a seat's scores in the games of this sitting that have ended.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {number}
 */
export function totalOf({ record, names }, seat) {
  return record?.totals.find(({ name }) => name === names[seat - 1])?.score ?? 0;
}
