// The room around every game. A game supplies a scene, which fills the three parts of the table: the stage with
// its cards, the status line, and the controls. Their sizes never change during a game, so no control moves.
import { h } from "./dom.js";
import { remembered } from "./memory.js";
import { button } from "./parts/controls.js";
import { drawResult, drawRules, drawStory, drawTotals, totalInWords } from "./parts/sidelines.js";
import { drawStatus } from "./parts/status.js";
import { adviceInWords, sentence } from "./parts/words.js";

/** @import {Child, Tree} from "./dom.js" */
/** @import {Frame, GameEvent} from "./frame.js" */
/** @import {Player} from "./player.js" */

/**
 * @typedef {object} Drawing What a scene makes of a frame.
 * @property {Child} stage
 * @property {import("./parts/status.js").Status} status
 * @property {Child} [controls]
 * @property {Child} [aside] It stands beside the table, or below it on a phone.
 * @property {Record<string, any>} [felt] Attributes and handlers for the whole table.
 * @property {number} [untold] How many of the latest events the story should leave out for now.
 */

/**
 * @typedef {object} Scene
 * @property {(frame: Frame) => Drawing} draw
 * @property {(frame: Frame, news: GameEvent[]) => void} [arrive] Hears of each frame once, before it is drawn.
 * @property {() => void} [interrupt] Hears that a dialog is about to hold the game up.
 * @property {(frame: Frame, entry: GameEvent) => string} [tell] Puts an event into the game's own words.
 * @property {(action: string) => string} [actionName] Puts an action into the game's own words.
 */

/**
 * @typedef {object} Room What a scene can do.
 * @property {Player | null} player Null when watching.
 * @property {() => void} redraw
 */

/**
 * @param {Frame} frame
 * @returns {string}
 */
function runningScore(frame) {
  const { games = 0, wins = 0, ties = 0 } = frame.record ?? {};
  if (games === 0) return "";
  if (frame.ranked_by_score) return `In all: ${totalInWords(frame, frame.you ?? 1)}`;
  return `Won ${wins} of ${games}${ties > 0 ? `, tied ${ties}` : ""}`;
}

/** @type {(frame: Frame) => {wanted: boolean}} */
const advising = (frame) => remembered("advising", frame.sitting, { wanted: false });

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {import("./parts/status.js").Status} status
 * @returns {import("./parts/status.js").Status}
 */
function withAdvice(frame, scene, status) {
  const [question] = frame.questions;
  if (!question || !advising(frame).wanted) return status;
  const advice = question.advice
    ? `would choose ${adviceInWords(frame, question.advice, scene.actionName)}`
    : "would not have played as you did, so it has no advice in this game";
  return { ...status, detail: `${status.detail ?? ""} ${frame.adviser} ${advice}.` };
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Room} room
 * @returns {Tree}
 */
function drawHeader(frame, scene, { player, redraw }) {
  const toggleAdvice = () => {
    advising(frame).wanted = !advising(frame).wanted;
    redraw();
  };
  const restart = () => {
    if (!player) return;
    scene.interrupt?.();
    const { paused } = player.clock;
    player.clock.paused = true;
    if (frame.end || confirm("Give up this game? It will not count in your running score.")) player.again();
    player.clock.paused = paused;
  };
  return h(
    "header",
    {},
    h("h1", {}, frame.title),
    h("span.record", {}, player ? runningScore(frame) : `Game ${frame.deal}`),
    frame.adviser &&
      button(advising(frame).wanted ? ".quiet.inviting" : ".quiet", "Advice", "?", toggleAdvice),
    player && button(frame.end ? ".quiet.inviting" : ".quiet", "New game", "N", restart),
  );
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Room} room
 * @returns {Child}
 */
export function drawRoom(frame, scene, room) {
  const { stage, status, controls, aside, felt, untold = 0 } = scene.draw(frame);
  return [
    drawHeader(frame, scene, room),
    h(
      "main",
      {
        ...felt,
        "data-game": frame.built_in ? frame.game : "",
        class: { ...felt?.class, full: frame.names.length > 4 },
      },
      h(".stage", {}, stage),
      drawStatus(frame, withAdvice(frame, scene, status), room.player),
      h(".controls", {}, controls),
    ),
    h(
      "aside",
      {},
      frame.end && drawResult(frame, frame.end),
      aside,
      drawTotals(frame),
      drawStory(frame, scene.tell ?? sentence, untold),
      drawRules(frame),
    ),
  ];
}
