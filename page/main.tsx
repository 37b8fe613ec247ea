// Puts the page together. No folder imports this file.

import { render } from "preact";
import { raiseAlerts } from "./features/alerts/alerts.ts";
import type { App } from "./features/app.ts";
import { offerBackups, showBackup } from "./features/backup/backup.ts";
import { downloadBackup } from "./features/backup/export.ts";
import { buzzOnMatches } from "./features/calculator/buzz.ts";
import { Calculator, type Contents } from "./features/calculator/calculator.tsx";
import { layoutWithin } from "./features/calculator/fit.ts";
import { followPalette } from "./features/calculator/palette.ts";
import { showTools } from "./features/calculator/tools.tsx";
import {
  askForLinks,
  openLinks,
  showChallenge,
  takePastedLinks,
} from "./features/challenges/challenges.tsx";
import { showInvitation } from "./features/challenges/invitation.tsx";
import { greetOnLeaving } from "./features/challenges/leaving.ts";
import { showFriends } from "./features/friends/friends.tsx";
import { showTables } from "./features/friends/tables.tsx";
import { followLinks } from "./features/links/links.ts";
import { takePastedCodes } from "./features/links/pasted-code.ts";
import { Faceplates } from "./features/more/faceplates.tsx";
import { showMore } from "./features/more/more.tsx";
import { offerNetplay } from "./features/netplay/netplay.ts";
import { Playing } from "./features/playing/panel.tsx";
import { followSeconds } from "./features/playing/race.tsx";
import { Mirror } from "./features/reader/mirror.tsx";
import { Reader } from "./features/reader/reader.ts";
import { choiceOfNext } from "./features/requests.ts";
import { showResult } from "./features/results/result.tsx";
import { showReview } from "./features/results/review.tsx";
import { showWatch } from "./features/results/watch.tsx";
import { shareTool } from "./features/share/share.ts";
import { ShownDay } from "./features/shown-day.ts";
import { showStatistics } from "./features/statistics/statistics.tsx";
import { DayPanel } from "./features/today/panel.tsx";
import { showDay, showToday } from "./features/today/today.tsx";
import { keepUpToDate } from "./features/updates.ts";
import { takeHash } from "./host/address.ts";
import { Wasm4 } from "./host/wasm4.ts";
import { Input } from "./input/queue.ts";
import { run } from "./session/run.ts";
import { isForThumb } from "./storage/switches.ts";
import { closeSheetsOnBack } from "./ui/back.ts";
import { dropEchoes } from "./ui/echoes.ts";
import { addLateStyle } from "./ui/late-style.ts";
import { surviveTranslation } from "./ui/translation.ts";

function startApp(wasm4: Wasm4, input: Input): App {
  const running = run(wasm4, input);
  const app: App = {
    ...running,
    shown: new ShownDay(running.journal, running.frames.hasPicture),
    show: {
      day: () => showDay(app),
      backup: () => showBackup(app),
      downloadedBackup: () => void downloadBackup(app),
      statistics: (back) => showStatistics(app, back),
      invitation: (deal) => showInvitation({ app, deal }),
      challenge: (challenge) => void showChallenge(app, challenge, challenge),
      links: (links, hash) => void openLinks(app, links, hash),
      pasteField: () => askForLinks(app),
      result: (options) => showResult({ app, ...options }),
      watch: ({ whose, ...options }) => showWatch({ app, title: `${whose} game`, ...options }),
      review: (options) => showReview({ app, ...options }),
      tables: (options) => showTables({ app, ...options }),
      friends: (back) => showFriends(app, back),
    },
  };
  return app;
}

function startFeatures(app: App, firstHash?: string): Contents {
  raiseAlerts(app);
  followPalette(app);
  buzzOnMatches(app);
  greetOnLeaving(app);
  takePastedCodes(app.input);
  takePastedLinks(app);
  offerBackups(app);
  const faceplates = new Faceplates(app);
  const netplayChoices = offerNetplay(app);
  followLinks(app, firstHash);
  const tools = {
    TODAY: () => showToday(app),
    SHARE: shareTool(app),
    MORE: () => showMore(app, faceplates, netplayChoices()),
  };
  app.gamepads.onTools = () =>
    showTools(
      tools,
      app.session.state.value.name === "own" ? choiceOfNext(app, app.shown.games) : undefined,
    );
  return {
    wasm4: app.wasm4,
    hasStyle: addLateStyle(app.frames.hasPicture),
    tools,
    mirror: <Mirror app={app} reader={new Reader(app)} />,
    panel: <Playing app={app} seconds={followSeconds(app)} otherwise={<DayPanel app={app} />} />,
  };
}

surviveTranslation();
dropEchoes(isForThumb);
closeSheetsOnBack();
// Before WASM-4 starts, which reads the address too, and fails on some.
const firstHash = takeHash();
const wasm4 = Wasm4.start();
const input = new Input();
const app = wasm4 && startApp(wasm4, input);
const contents = app && startFeatures(app, firstHash);
const room = document.getElementById("room") as HTMLElement;
room.replaceChildren();
render(
  <Calculator layout={layoutWithin(room, app?.session)} input={input} contents={contents} />,
  room,
);
// Only the hosted site has a manifest, and the worker that keeps it for offline play.
if (document.querySelector("link[rel=manifest]")) {
  void navigator.serviceWorker?.register("worker.js").catch(() => undefined);
  if (app) keepUpToDate(app);
}
