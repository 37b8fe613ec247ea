import type { Deal } from "../engine/game.ts";
import type { Wasm4 } from "../host/wasm4.ts";
import { followDevice } from "../input/device.ts";
import { Gamepads } from "../input/gamepads.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import { listenToPaste } from "../input/paste.ts";
import type { Input } from "../input/queue.ts";
import type { Saves } from "../storage/saves.ts";
import { store } from "../store/store.ts";
import { Attention } from "./attention.ts";
import { tellOfCrashes } from "./crash.ts";
import { type Companion, Frames } from "./frames.ts";
import { steerMenu } from "./menu.ts";
import { Orders } from "./orders.ts";

interface Plan {
  companions: Companion[];
  /** For a gamepad, which can't reach their buttons. */
  showTools: () => void;
  /** The game of the link that opened the page. */
  linked?: Deal;
}

/** Sets the cart running. Returns the way to ask it for a game. */
export function run(
  wasm4: Wasm4,
  input: Input,
  saves: Saves,
  { companions, showTools, linked }: Plan,
): (game: Deal) => void {
  const orders = new Orders(wasm4, linked);
  // It hears of a key before the keyboard's listener, which stops it.
  const attention = new Attention(wasm4, input, saves);
  const gamepads = new Gamepads(input, { pressed: () => attention.onPadPress(), showTools });
  followDevice();
  listenToKeyboard(input);
  listenToPaste(input);
  wasm4.onGamepads((slots) => gamepads.poll(slots));
  const frames = new Frames(wasm4, input, orders, attention, companions);
  wasm4.onFrames(frames);
  wasm4.netplay.hooks = frames;
  wasm4.onFirstPicture(() => (store.hasPicture.value = true));
  wasm4.onNotice((text) => (store.notice.value = { text }));
  steerMenu(wasm4, input);
  tellOfCrashes(wasm4, saves);
  return (game) => orders.play(game);
}
