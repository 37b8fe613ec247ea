import { effect } from "@preact/signals";
import { seen } from "../../engine/seen.ts";
import { weekdayAndDateOf } from "../../games/days.ts";
import { titleOf } from "../../games/deals.ts";
import { type Entry, idOf, starsIn } from "../../games/entry.ts";
import { lineOfGame } from "../../games/lines.ts";
import { captionOf, resultInWords } from "../../games/results.ts";
import { count } from "../../games/words.ts";
import { publicAddress } from "../../host/address.ts";
import { send } from "../../ui/send.ts";
import { type Choice, CLOSE, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { resultsAmong } from "../day-reading.ts";
import { shareDay, shareEntry } from "../sharing.ts";
import { UNREAD_JOURNAL } from "../use-journal.ts";

/** Something that SHARE could mean. */
interface Offer extends Choice {
  line: string;
  act: () => void;
}

/** The day's results, and whichever was played last of the last result and the game in play, or both if that isn't plain. */
function offersOf(app: App, last?: Entry): Offer[] {
  const { shown, frames } = app;
  const [game, day, results] = [seen.game.value, shown.day.value, resultsAmong(shown.games)];
  const isGameLater = game && (!last || frames.playedAt > last.at);
  const offers: (Offer | false | undefined)[] = [
    results.length > 0 && {
      label: "The day",
      line: `${weekdayAndDateOf(day)}: ${count(starsIn(results), "star")} in ${count(results.length, "game")}`,
      act: () => shareDay(app, day, results),
    },
    last &&
      !isGameLater &&
      results.every((each) => idOf(each) !== idOf(last)) && {
        label: "Last result",
        line: `${captionOf(last)}: ${resultInWords(last)}`,
        act: () => shareEntry(app, last),
      },
    game &&
      (isGameLater || !game.isOver) && {
        label: "Game in play",
        line: titleOf(game),
        act: () => void send(lineOfGame(game, publicAddress())),
      },
  ];
  return offers.filter((offer) => !!offer);
}

export function shareTool(app: App): () => void {
  const { journal, frames } = app;
  // A browser shares only at once upon a press, so there is no time to look this up then.
  let last: Entry | undefined;
  const lookUp = (): void => void journal.last().then((entry) => (last = entry));
  effect(() => (frames.hasPicture.value ? journal.revision.subscribe(lookUp) : undefined));
  return () => {
    const offers = offersOf(app, last);
    if (offers.length === 1) offers[0].act();
    else if (offers.length > 1)
      tell(
        "Share which?",
        offers.map(({ label, line }) => `${label}: ${line}`),
        [...offers, CLOSE],
      );
    else if (!journal.isOpen.value) tell("No result to share", [UNREAD_JOURNAL]);
    else tell("Nothing to share yet", ["Play a game, then send it to a friend to beat."]);
  };
}
