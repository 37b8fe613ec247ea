import { effect } from "@preact/signals";
import { titleOf } from "../../games/deals.ts";
import type { Entry } from "../../games/entry.ts";
import { captionOf, resultInWords } from "../../games/results.ts";
import type { Journal } from "../../storage/journal.ts";
import { store } from "../../store/store.ts";
import { type Choice, CLOSE, tell } from "../../ui/sheet.tsx";
import { publicAddress } from "../links/address.ts";
import { lineOfEntry, lineOfGame } from "./lines.ts";

/** To the system's share sheet, or else to the clipboard. `back` leads on from the message about that. */
export async function send(text: string, back = CLOSE): Promise<void> {
  try {
    return await navigator.share({ text });
  } catch (error) {
    // The player closed the share sheet, or it is still open.
    if (error instanceof DOMException && /Abort|InvalidState/.test(error.name)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    tell("Copied, ready to paste", [text], [back]);
  } catch {
    tell("Copy this line", [text], [back]);
  }
}

export function shareEntry(entry: Entry, back?: Choice): void {
  void send(lineOfEntry(entry, publicAddress()), back);
}

/** Shares the game in play or the last result, whichever was played last, and asks if that isn't plain. */
export function shareTool(journal: Journal): () => void {
  // A browser shares only at once upon a press, so there is no time to look this up then.
  let last: Entry | undefined;
  const lookUp = (): void => void journal.last().then((entry) => (last = entry));
  effect(() => (store.hasPicture.value ? journal.revision.subscribe(lookUp) : undefined));
  return () => {
    const [game, entry] = [store.game.value, last];
    const shareGame = (): void => game && void send(lineOfGame(game, publicAddress()));
    if (!entry && !game)
      tell("Nothing to share yet", ["Play a game, then share its code and your score."]);
    else if (!entry || store.playedAt.value > entry.at) shareGame();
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
