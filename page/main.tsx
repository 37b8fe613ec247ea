// Puts the page together. No folder imports this file.

import { render } from "preact";
import { offerBackups, showBackup } from "./backup/backup.ts";
import { Calculator, type Works } from "./body/calculator.tsx";
import { layoutWithin } from "./body/fit.ts";
import type { Game } from "./cart/modes.ts";
import { Input } from "./input/queue.ts";
import { followLinks, takeLink } from "./links/address.ts";
import { showMore } from "./more/more.ts";
import { Player } from "./player/player.ts";
import { run } from "./running/run.ts";
import { askToPersistAtABreak } from "./saves/persist.ts";
import { Saves } from "./saves/saves.ts";
import { share } from "./share/share.ts";
import { closeSheetsOnBack } from "./sheets/back.ts";
import { dropEchoes } from "./sheets/echoes.ts";
import { showToday } from "./today/today.tsx";

function startPlayer(): Player | undefined {
  try {
    return typeof WebAssembly === "object" ? new Player() : undefined;
  } catch {
    // The calculator's screen says what is lacking.
    return undefined;
  }
}

function worksOf(player: Player, input: Input, linked?: Game): Works {
  const saves = new Saves(player);
  const play = run(player, input, saves, linked);
  offerBackups(saves, player);
  askToPersistAtABreak();
  followLinks(play);
  const tools = {
    TODAY: () => showToday(play),
    SHARE: () => void share(),
    BACKUP: () => showBackup(saves),
    MORE: () => showMore(player),
  };
  return { player, tools };
}

dropEchoes();
closeSheetsOnBack();
// Before the player starts, which reads the address too, and fails on some.
const linked = takeLink();
const player = startPlayer();
const input = new Input();
const works = player && worksOf(player, input, linked);
const room = document.getElementById("room") as HTMLElement;
room.replaceChildren();
render(<Calculator layout={layoutWithin(room)} input={input} works={works} />, room);
// Only the hosted site has a manifest, and the worker that keeps it for offline play.
if (document.querySelector("link[rel=manifest]"))
  void navigator.serviceWorker?.register("worker.js").catch(() => undefined);
