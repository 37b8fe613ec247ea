// What a merge and a replacement share.

import { signal } from "@preact/signals";
import { countSections, isBlank, isOurs } from "../../engine/disk-file.ts";
import { rivalOf } from "../../games/challenge.ts";
import { clock } from "../../host/clock.ts";
import type { Counts, JournalContents } from "../../storage/journal.ts";
import type { Saved } from "../../storage/merge.ts";
import { ownGames, sideGames } from "../../storage/under-way.ts";
import { Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";

export interface Incoming {
  /** As a message has it. */
  name: string;
  saved: Saved;
  /** Absent for a .disk file. */
  contents?: JournalContents;
}

export const NO_JOURNAL = "Its history is not all here: this browser's storage is blocked or full.";

/** The line that a question about a damaged file ends with. Empty for a whole file. */
export function damageWarning({ saved }: Incoming): string[] {
  const { damaged } = countSections(saved.disk);
  return damaged > 0 ? ["Part of it is damaged, and will be left out."] : [];
}

/** Whether the disk here is another cart's, or a newer version's. Such a disk can't be added to. */
export function holdsForeignDisk({ saves }: App): boolean {
  return !isBlank(saves.newest) && !isOurs(saves.newest);
}

export function savedHere({ saves }: App): Saved {
  return { disk: saves.newest, ownGames: ownGames.all(), sideGames: sideGames.all() };
}

/**
 * Shows how far it has got, and returns how many of each were new. Absent if the browser won't keep them.
 * The rivals of these `games` under way go in too, so that none is lost with its game.
 */
export function addToJournal(
  app: App,
  contents: JournalContents,
  games: Saved["sideGames"],
): Promise<Counts | undefined> {
  const share = signal(0);
  showSheet(
    <Sheet title="Restoring…" choices={[{ label: "Wait", stays: true }]}>
      <label>
        <p>Adding the backup's games to your history.</p>
        <progress value={share} />
      </label>
    </Sheet>,
  );
  const rivals = games.flatMap((game) => rivalOf(game, game.begunAt ?? clock.date(), true));
  return app.journal
    .merge(
      { ...contents, challenges: [...rivals, ...contents.challenges] },
      (done) => (share.value = done),
    )
    .catch(() => undefined);
}
