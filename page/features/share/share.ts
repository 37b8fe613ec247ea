import { effect } from "@preact/signals";
import { seen } from "../../engine/seen.ts";
import { titleOf } from "../../games/deals.ts";
import type { Entry } from "../../games/entry.ts";
import { lineOfGame } from "../../games/lines.ts";
import { captionOf, resultInWords } from "../../games/results.ts";
import { publicAddress } from "../../host/address.ts";
import { send, shareEntry } from "../../ui/send.ts";
import { CLOSE, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { UNREAD_JOURNAL } from "../use-journal.ts";

/** Shares the game in play or the last result, whichever was played last, and asks if that isn't plain. */
export function shareTool({ journal, frames }: App): () => void {
  // A browser shares only at once upon a press, so there is no time to look this up then.
  let last: Entry | undefined;
  const lookUp = (): void => void journal.last().then((entry) => (last = entry));
  effect(() => (frames.hasPicture.value ? journal.revision.subscribe(lookUp) : undefined));
  return () => {
    const [game, entry] = [seen.game.value, last];
    const shareGame = (): void => game && void send(lineOfGame(game, publicAddress()));
    if (!entry && !game && !journal.isOpen.value) tell("No result to share", [UNREAD_JOURNAL]);
    else if (!entry && !game)
      tell("Nothing to share yet", ["Play a game, then share its code and your score."]);
    else if (!entry || frames.playedAt > entry.at) shareGame();
    else if (!game || game.isOver) shareEntry(entry);
    else {
      const lines = [
        `Last result: ${captionOf(entry)}: ${resultInWords(entry)}`,
        `In play: ${titleOf(game)}`,
      ];
      tell("Share which?", lines, [
        { label: "Last result", act: () => shareEntry(entry) },
        { label: "Game in play", act: shareGame },
        CLOSE,
      ]);
    }
  };
}
