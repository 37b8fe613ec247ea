// Puts the page together. No folder imports this file.

import { render } from "preact";
import type { Deal } from "./engine/game.ts";
import type { Desk } from "./features/app.ts";
import { Backups } from "./features/backup/backup.ts";
import { buzz } from "./features/calculator/buzz.ts";
import { Calculator, type Works } from "./features/calculator/calculator.tsx";
import { layoutWithin } from "./features/calculator/fit.ts";
import { showTools } from "./features/calculator/tools.tsx";
import { openChallenge, takePastedChallenges } from "./features/challenges/challenges.ts";
import { greetOnLeaving } from "./features/challenges/leaving.ts";
import { Rival } from "./features/challenges/rival.tsx";
import { followLinks, takeLink } from "./features/links/address.ts";
import { Faceplates } from "./features/more/faceplates.tsx";
import { showMore } from "./features/more/more.tsx";
import { netplayChoices } from "./features/netplay/choices.ts";
import { OnlineDuel } from "./features/netplay/duel.ts";
import { Online } from "./features/netplay/online.ts";
import { Reader } from "./features/reader/reader.ts";
import { shareTool } from "./features/share/share.ts";
import { Badge } from "./features/today/badge.tsx";
import { showToday } from "./features/today/today.tsx";
import type { Link } from "./games/links.ts";
import { Wasm4 } from "./host/wasm4.ts";
import { Input } from "./input/queue.ts";
import { recordOwnGames } from "./session/own-game.ts";
import { refuseStatesAndNetplay } from "./session/refusals.ts";
import { run } from "./session/run.ts";
import { Side } from "./session/side.ts";
import { Watcher } from "./session/watcher.ts";
import { Journal } from "./storage/journal.ts";
import { askToPersistAtABreak } from "./storage/persist.ts";
import { Saves } from "./storage/saves.ts";
import { isForThumb } from "./storage/switches.ts";
import { closeSheetsOnBack } from "./ui/back.ts";
import { dropEchoes } from "./ui/echoes.ts";

function startWasm4(): Wasm4 | undefined {
  try {
    return typeof WebAssembly === "object" ? new Wasm4() : undefined;
  } catch {
    // The calculator's screen says what is lacking.
    return undefined;
  }
}

function worksOf(wasm4: Wasm4, input: Input, linked?: Link): Works {
  const saves = new Saves(wasm4);
  const journal = new Journal();
  const [side, watcher] = [new Side(wasm4, saves, journal), new Watcher(saves)];
  const online = new Online(wasm4.netplay, saves);
  const duel = new OnlineDuel(online, input);
  const order = run(wasm4, input, saves, {
    companions: [watcher, recordOwnGames(saves, journal), side, buzz, duel],
    showTools: () => showTools(tools),
    linked: linked?.isSide ? undefined : linked?.deal,
  });
  const play = (game: Deal): void => (side.close(), order(game));
  const openToday = (): void => showToday({ desk, play });
  const desk: Desk = { journal, side, watcher, today: { label: "Today", act: openToday } };
  const backups = new Backups(saves, journal, wasm4);
  const faceplates = new Faceplates(saves.own);
  wasm4.onNetplayRow(() => online.invite());
  refuseStatesAndNetplay(wasm4, side);
  greetOnLeaving(desk);
  askToPersistAtABreak();
  takePastedChallenges(desk);
  followLinks((link) => (link?.isSide ? openChallenge(desk, link) : link?.deal && play(link.deal)));
  if (linked?.isSide) openChallenge(desk, linked);
  else if (linked?.deal) side.close();
  const tools = {
    TODAY: { use: openToday, badge: <Badge journal={journal} /> },
    SHARE: { use: shareTool(journal) },
    BACKUP: { use: () => backups.show() },
    MORE: {
      use: () =>
        showMore(
          wasm4,
          faceplates,
          netplayChoices(online, () => duel.open(play)),
        ),
    },
  };
  return { wasm4, reader: new Reader(), tools, panel: <Rival side={side} /> };
}

dropEchoes(isForThumb);
closeSheetsOnBack();
// Before WASM-4 starts, which reads the address too, and fails on some.
const linked = takeLink();
const wasm4 = startWasm4();
const input = new Input();
const works = wasm4 && worksOf(wasm4, input, linked);
const room = document.getElementById("room") as HTMLElement;
room.replaceChildren();
render(<Calculator layout={layoutWithin(room)} input={input} works={works} />, room);
// Only the hosted site has a manifest, and the worker that keeps it for offline play.
if (document.querySelector("link[rel=manifest]"))
  void navigator.serviceWorker?.register("worker.js").catch(() => undefined);
