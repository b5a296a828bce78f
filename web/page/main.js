// Opens the table, picks the game's scene, and draws the room around it.
import { anyGame } from "./games/any_game/any_game.js";
import { button, listenToKeys } from "./controls.js";
import { h, patch } from "./dom.js";
import { heartAttack } from "./games/heart_attack/heart_attack.js";
import { send } from "./link.js";
import { Player } from "./player.js";
import { drawResult, drawRules, drawStory } from "./sidelines.js";
import { Spectator } from "./spectator.js";
import { uno } from "./games/uno/uno.js";
import { videoPoker } from "./games/video_poker/video_poker.js";
import { war } from "./games/war/war.js";

/** @import {Frame, Room, Scene} from "./frame.js" */

/** @type {Map<string, (room: Room) => Scene>} */
const SCENES = new Map([
  ["heart_attack", heartAttack],
  ["uno", uno],
  ["video_poker", videoPoker],
  ["war", war],
]);

/**
 * @param {Frame} frame
 * @param {Player | null} player
 * @returns {import("./dom.js").Tree}
 */
function drawHeader(frame, player) {
  const { games = 0, wins = 0 } = frame.record ?? {};
  const record = games > 0 && frame.names.length > 1 && `Won ${wins} of ${games}`;
  const restart = () => {
    if (!player) return;
    const { paused } = player.clock;
    player.clock.paused = true;
    if (frame.end || confirm("Give up this game, and deal a new one?")) player.again();
    player.clock.paused = paused;
  };
  return h(
    "header",
    {},
    h("h1", {}, frame.title),
    h("span.record", {}, player ? record : `Game ${frame.deal}`),
    player && button(".quiet", "New game", "N", restart),
  );
}

/** @returns {Promise<never>} */
async function open() {
  /** @type {Frame} */
  let frame = await send({ type: "open" });
  const spectator = frame.times && new Spectator(frame.times, redraw);
  const player = spectator ? null : new Player(frame);
  const scene = (SCENES.get(frame.game) ?? anyGame)({ player, redraw });

  function redraw() {
    const result =
      frame.end && !scene.showsEnd && drawResult(frame, frame.end, player, scene.review?.(frame));
    const felt = h(
      "main",
      { "data-game": frame.game, class: { ended: result, full: frame.names.length > 4 } },
      scene.draw(frame),
      result,
    );
    const sidelines = h("aside", {}, drawStory(frame, scene.untold?.(frame) ?? 0), drawRules(frame));
    const room = h("", {}, drawHeader(frame, player), felt, sidelines, spectator?.draw());
    patch(/** @type {HTMLElement} */ (document.getElementById("room")), room);
  }

  /** @param {Frame} next */
  function show(next) {
    const fresh = next.events_so_far - (next.deal === frame.deal ? frame.events_so_far : 0);
    frame = next;
    scene.arrive?.(frame, fresh > 0 ? frame.events.slice(-fresh) : []);
    redraw();
  }

  document.title = `${frame.title} · croupier`;
  listenToKeys();
  return /** @type {Player | Spectator} */ (player ?? spectator).run(show);
}

open().catch((error) => {
  Object.assign(document.getElementById("trouble") ?? {}, { textContent: error.message, hidden: false });
});
