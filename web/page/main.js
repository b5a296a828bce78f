// Opens the table, picks the game's scene, and keeps the page up to date.
import { h, patch } from "./dom.js";
import { anyGame } from "./games/any_game/any_game.js";
import { blackjack } from "./games/blackjack/blackjack.js";
import { heartAttack } from "./games/heart_attack/heart_attack.js";
import { holdem } from "./games/holdem/holdem.js";
import { spades } from "./games/spades/spades.js";
import { uno } from "./games/uno/uno.js";
import { videoPoker } from "./games/video_poker/video_poker.js";
import { war } from "./games/war/war.js";
import { listenToGestures } from "./gestures.js";
import { openTable, showTrouble } from "./link.js";
import { drawLobby } from "./lobby.js";
import { remembered } from "./memory.js";
import { Player } from "./player.js";
import { drawRoom } from "./room.js";
import { Spectator } from "./spectator.js";

/** @import {Frame} from "./frame.js" */
/** @import {Room, Scene} from "./room.js" */

/** @type {Map<string, (room: Room) => Scene>} */
const SCENES = new Map([
  ["blackjack", blackjack],
  ["heart_attack", heartAttack],
  ["holdem", holdem],
  ["spades", spades],
  ["uno", uno],
  ["video_poker", videoPoker],
  ["war", war],
]);

/** @returns {Promise<never>} */
async function open() {
  const place = /** @type {HTMLElement} */ (document.getElementById("room"));
  let frame = await openTable((progress) => patch(place, h("", {}, drawLobby(progress))));
  const spectator = frame.times && new Spectator(frame.deal, frame.times, redraw);
  const player = spectator ? null : new Player(frame);
  const scene = ((frame.built_in && SCENES.get(frame.game)) || anyGame)({ player, redraw });

  function redraw() {
    patch(place, h("", {}, drawRoom(frame, scene, { player, redraw }), spectator?.draw()));
  }

  /** @param {Frame} next */
  function show(next) {
    frame = next;
    const heard = remembered("heard", frame.deal, { events: 0 });
    const fresh = frame.events_so_far - heard.events;
    heard.events = frame.events_so_far;
    scene.arrive?.(frame, fresh > 0 ? frame.events.slice(-fresh) : []);
    redraw();
  }

  document.title = `${frame.title} · croupier`;
  listenToGestures();
  return /** @type {Player | Spectator} */ (player ?? spectator).run(show);
}

open().catch((error) => showTrouble(error.message));
