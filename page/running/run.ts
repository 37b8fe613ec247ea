import type { Game } from "../cart/modes.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import { listenToPaste } from "../input/paste.ts";
import type { Input } from "../input/queue.ts";
import type { Player } from "../player/player.ts";
import type { Saves } from "../saves/saves.ts";
import { store } from "../store/store.ts";
import { Attention } from "./attention.ts";
import { tellOfCrashes } from "./crash.ts";
import { type Companion, Frames } from "./frames.ts";
import { steerMenu } from "./menu.ts";
import { Orders } from "./orders.ts";

/** Sets the cart running, on a link's game if there is one. Returns the way to ask it for another. */
export function run(
  player: Player,
  input: Input,
  saves: Saves,
  companions: Companion[],
  linked?: Game,
): (game: Game) => void {
  const orders = new Orders(player, linked);
  // It hears of a key before the keyboard's listener, which stops it.
  const attention = new Attention(player, input, saves);
  input.hasKeyboard = matchMedia("(any-pointer: fine)").matches;
  listenToKeyboard(input);
  listenToPaste(input);
  player.onFrames(new Frames(player, input, orders, attention, companions));
  player.onNotice((text) => (store.notice.value = { text }));
  steerMenu(player, input);
  tellOfCrashes(player, saves);
  return (game) => orders.play(game);
}
