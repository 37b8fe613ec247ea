// Today's games, links that open a game, and the line that shares one.

import { codeOfDay, DAILY_MODES, type Game, hashOf, lineOf, MODES, parseHash } from "./games.ts";
import type { Standing } from "./observer/game.ts";
import { CLOSE, showSheet } from "./sheet.ts";

export function showToday(play: (game: Game) => void): void {
  const now = new Date();
  const code = codeOfDay(now);
  showSheet({
    title: now.toLocaleDateString("en", { weekday: "long", month: "long", day: "numeric" }),
    lines: [`Everybody gets the same deal today. Its code is ${code}.`],
    choices: [
      ...DAILY_MODES.map((mode) => ({ label: mode.name, act: () => play({ mode, code }) })),
      CLOSE,
    ],
  });
}

/** Takes a link's game off the address, so that a reload doesn't deal it again. */
export function takeLink(): Game | undefined {
  const { hash, pathname, search } = location;
  // An invitation to netplay is the player's to read.
  if (hash.length <= 1 || hash.startsWith("#?netplay=")) return undefined;
  history.replaceState(null, "", pathname + search);
  const game = parseHash(hash);
  if (typeof game !== "string") return game;
  showSheet({ title: "This link opens no game", lines: [game] });
  return undefined;
}

export async function share(game?: Standing): Promise<void> {
  const mode = MODES.find(({ tag }) => tag === game?.tag);
  if (!game || !mode)
    return showSheet({
      title: "Nothing to share yet",
      lines: ["Play a game, then share its code and your score."],
    });
  const code = game.level || game.deal;
  const isHosted = location.protocol.startsWith("http");
  const link = isHosted ? ` ${location.origin}${location.pathname}${hashOf({ mode, code })}` : "";
  const text = lineOf({ mode, code }, game.score) + link;
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    showSheet({ title: "Copied, ready to paste", lines: [text] });
  } catch {
    showSheet({ title: "Copy this line", lines: [text] });
  }
}
