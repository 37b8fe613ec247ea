// An installed app may be resumed for months and never loaded again, so it looks for a new release itself.

import { seen } from "../engine/seen.ts";
import { clock } from "../host/clock.ts";
import { isSheetOpen } from "../ui/open-sheet.ts";
import type { App } from "./app.ts";

/** After a shorter absence, the player is still in the same sitting. */
const AWAY_MS = 10 * 60_000;

/** `tools/page/site.ts` marks the end of the page with it, so half an upload has none. */
function releaseOf(page: Document): string | undefined {
  return page.querySelector<HTMLElement>("[data-release]")?.dataset.release;
}

/** On its way here it passes the worker, which keeps it for the reload. */
async function hasNewRelease(): Promise<boolean> {
  try {
    const html = await (await fetch("index.html", { cache: "no-cache" })).text();
    const release = releaseOf(new DOMParser().parseFromString(html, "text/html"));
    return release !== undefined && release !== releaseOf(document);
  } catch {
    return false;
  }
}

/** Reloads on the player's return if they have pressed nothing yet, and otherwise when they next leave. */
export function keepUpToDate({ session, saves, input }: App): void {
  let leftAt = clock.date();
  let isOutdated = false;
  const reloadIfHarmless = (): void => {
    const isInMove = seen.snapshot.value?.game?.board?.isAtRest === false;
    const wouldLose = isInMove || isSheetOpen() || session.isOnline || !saves.isSaving.value;
    if (isOutdated && !wouldLose) location.reload();
  };
  const onReturn = async (): Promise<void> => {
    const { presses } = input;
    if (clock.date() - leftAt >= AWAY_MS) isOutdated ||= await hasNewRelease();
    if (input.presses === presses) reloadIfHarmless();
  };
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return void onReturn();
    leftAt = clock.date();
    reloadIfHarmless();
  });
}
