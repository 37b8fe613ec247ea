// What one device has that another lacks, in words.

import { sectionOf } from "../../engine/disk-file.ts";
import type { ModeProgress } from "../../engine/progress.ts";
import { captionOfDeal } from "../../games/daily.ts";
import { dealText, titleOf } from "../../games/deals.ts";
import type { Entry } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { scoresLacking } from "../../games/winnings.ts";
import { count, sum } from "../../games/words.ts";
import type { Counts } from "../../storage/journal.ts";
import { type DiskReader, isFinished, type Saved } from "../../storage/merge.ts";

const counted = (number: number, noun: string): string[] =>
  number > 0 ? [count(number, noun)] : [];
const rises = (before: number[], after: number[]): number[] =>
  after.map((each, at) => each - before[at]).filter((rise) => rise > 0);

export function inWords(things: string[]): string {
  return new Intl.ListFormat("en-GB").format(things);
}

/** What `after` has, and `before` hasn't. */
export function gainsOf(reader: DiskReader, before: Saved, after: Saved): string[] {
  const had = reader.progressOn(before.disk);
  const modes = reader.progressOn(after.disk);
  const isNewSave = ({ tag }: ModeProgress): boolean =>
    sectionOf(before.disk, tag).join() !== sectionOf(after.disk, tag).join();
  const saved = modes.filter(isNewSave).flatMap((mode) => mode.saved ?? []);
  const scores = modes.map((mode, at) => scoresLacking(mode.scores, had[at].scores).length);
  const results = modes.flatMap((mode, at) => rises(had[at].counters, mode.counters));
  const sideGames = after.sideGames.filter(
    (game) =>
      game.disk &&
      !before.sideGames.some(
        (each) => dealText(each) === dealText(game) && each.disk === game.disk,
      ),
  );
  return [
    ...modes.flatMap((mode, at) => levelGains(had[at], mode)),
    ...counted(sum(scores), "high score"),
    ...counted(sum(results), "Duel result"),
    ...(saved.length > 1
      ? [`${saved.length} saved games (${saved.map((game) => kindOf(game).name).join(", ")})`]
      : saved.map((game) => `a saved game (${titleOf(game)})`)),
    ...sideGames.map((game) => `a game under way (${captionOfDeal(game)})`),
  ];
}

function levelGains(before: ModeProgress, after: ModeProgress): string[] {
  const { levels } = kindOf({ tag: after.tag, variant: 0 });
  if (!levels) return [];
  const grades = rises(before.grades, after.grades);
  const opened = Math.min(after.open[0], levels.count - 1) - before.open[0];
  return [
    ...(grades.length > 0 ? [levels.gainInWords(grades)] : []),
    ...counted(opened, `open ${levels.noun}`),
  ];
}

export function journalGains(added?: Counts): string[] {
  return [
    ...counted(added?.journal ?? 0, "finished game"),
    ...counted(added?.challenges ?? 0, "challenge"),
    ...counted(added?.friends ?? 0, "friend"),
  ];
}

/** Those that were under way, and that these finishes end. */
export function endedGames({ ownGames, sideGames }: Saved, finishes: Entry[]): string[] {
  return [...ownGames, ...sideGames]
    .filter((game) => isFinished(game, finishes))
    .map(captionOfDeal);
}
