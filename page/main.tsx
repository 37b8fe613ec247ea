// Puts the page together. No folder imports this file.

import { render } from "preact";
import { Backups } from "./backup/backup.ts";
import { Calculator, type Works } from "./body/calculator.tsx";
import { layoutWithin } from "./body/fit.ts";
import { showTools } from "./body/tools.tsx";
import type { Game } from "./engine/modes.ts";
import { Faceplates } from "./faceplates/faceplates.tsx";
import { openChallenge, takePastedChallenges } from "./games/challenges.ts";
import type { Desk } from "./games/desk.ts";
import { greetOnLeaving } from "./games/leaving.ts";
import { Rival } from "./games/rival.tsx";
import { Input } from "./input/queue.ts";
import { Journal } from "./journal/journal.ts";
import { recordOwnGames } from "./journal/own-games.ts";
import { followLinks, type Link, takeLink } from "./links/address.ts";
import { showMore } from "./more/more.tsx";
import { netplayChoices } from "./netplay/choices.ts";
import { OnlineDuel } from "./netplay/duel.ts";
import { Online } from "./netplay/online.ts";
import { Wasm4 } from "./host/wasm4.ts";
import { Reader } from "./reader/reader.ts";
import { run } from "./running/run.ts";
import { askToPersistAtABreak } from "./saves/persist.ts";
import { Saves } from "./saves/saves.ts";
import { shareTool } from "./share/share.ts";
import { closeSheetsOnBack } from "./sheets/back.ts";
import { dropEchoes } from "./sheets/echoes.ts";
import { refuseStatesAndNetplay } from "./side/refusals.ts";
import { Side } from "./side/side.ts";
import { Watcher } from "./side/watcher.ts";
import { buzz } from "./thumb/buzz.ts";
import { isForThumb } from "./thumb/habits.ts";
import { Badge } from "./today/badge.tsx";
import { showToday } from "./today/today.tsx";

function startWasm4(): Wasm4 | undefined {
  try {
    return typeof WebAssembly === "object" ? new Wasm4() : undefined;
  } catch {
    // The calculator's screen says what is lacking.
    return undefined;
  }
}

function worksOf(wasm4: Wasm4, input: Input, linked: Link): Works {
  const saves = new Saves(wasm4);
  const journal = new Journal();
  const [side, watcher] = [new Side(wasm4, saves, journal), new Watcher(saves)];
  const online = new Online(wasm4.netplay, saves);
  const duel = new OnlineDuel(online, input);
  const order = run(wasm4, input, saves, {
    companions: [watcher, recordOwnGames(saves, journal), side, buzz, duel],
    showTools: () => showTools(tools),
    linked: linked.game,
  });
  const play = (game: Game): void => (side.close(), order(game));
  const openToday = (): void => showToday({ desk, play });
  const desk: Desk = { journal, side, watcher, today: { label: "Today", act: openToday } };
  const backups = new Backups(saves, journal, wasm4);
  const faceplates = new Faceplates(saves.own);
  wasm4.onNetplayRow(() => online.invite());
  refuseStatesAndNetplay(wasm4, side);
  greetOnLeaving(desk);
  askToPersistAtABreak();
  takePastedChallenges(desk);
  followLinks(({ game, challenge }) =>
    game ? play(game) : challenge && openChallenge(desk, challenge),
  );
  if (linked.game) side.close();
  if (linked.challenge) openChallenge(desk, linked.challenge);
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
