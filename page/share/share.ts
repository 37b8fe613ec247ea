import { type Game, MODES } from "../cart/modes.ts";
import { linkTo } from "../links/address.ts";
import { tell } from "../sheets/sheet.tsx";
import { store } from "../store/store.ts";

function lineOf({ mode, code }: Game, score: number): string {
  const title = `${mode.family} ${mode.name}`;
  if (mode.levels) return `${title}, ${mode.levels[1]} ${code}`;
  return `${title}, code ${code}: ${score.toLocaleString("en")} point${score === 1 ? "" : "s"}`;
}

/** Gives the last game to the system's share sheet, or else to the clipboard. */
export async function share(): Promise<void> {
  const standing = store.game.value;
  const mode = MODES.find(({ tag }) => tag === standing?.tag);
  if (!standing || !mode)
    return tell("Nothing to share yet", ["Play a game, then share its code and your score."]);
  const game = { mode, code: standing.level || standing.deal };
  const text = [lineOf(game, standing.score), linkTo(game)].join(" ").trimEnd();
  try {
    return await navigator.share({ text });
  } catch (error) {
    // The player closed the share sheet, or it is still open.
    if (error instanceof DOMException && /Abort|InvalidState/.test(error.name)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    tell("Copied, ready to paste", [text]);
  } catch {
    tell("Copy this line", [text]);
  }
}
