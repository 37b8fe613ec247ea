// Whatever replaces what the player has, after asking.

import { sectionOf } from "../../engine/disk-file.ts";
import { seen, whenRulesAreReady } from "../../engine/seen.ts";
import { challengeId } from "../../games/challenge.ts";
import { idOf } from "../../games/entry.ts";
import { type Friend, marksOf } from "../../games/friends.ts";
import type { JournalContents } from "../../storage/journal.ts";
import { Recorder } from "../../storage/recorder.ts";
import type { Disk } from "../../storage/saves.ts";
import { ownGames, sideGames, type UnderWay } from "../../storage/under-way.ts";
import { tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { isAllowed } from "../requests.ts";
import { gainsOf, inWords, journalGains } from "./gains.ts";
import {
  addToJournal,
  damageWarning,
  holdsForeignDisk,
  type Incoming,
  NO_JOURNAL,
  savedHere,
} from "./incoming.tsx";

export interface Question {
  title: string;
  lines: string[];
  /** The label of the answer that replaces the save. */
  yes: string;
}

/** For those that are about to go from the disk. One of the day's games ends as it stands. */
export function abandonOwnGames({ journal }: App, goes: (game: UnderWay) => boolean): void {
  const rules = seen.rules.value;
  const recorder = new Recorder(ownGames, (entry) => journal.add(entry));
  if (rules) for (const game of ownGames.all().filter(goes)) recorder.abandon(game, rules);
}

function replaceDisk(app: App, disk: Disk, resume?: () => void): void {
  const before = app.saves.newest;
  abandonOwnGames(app, ({ tag }) => sectionOf(before, tag).join() !== sectionOf(disk, tag).join());
  app.session.replaceDisk(disk, resume);
}

function ask({ title, lines, yes }: Question, act: () => void): void {
  tell(title, lines, [{ label: "Keep mine" }, { label: yes, act }]);
}

/** It asks nothing if the save stays the same. `resume` has the cart go on from the new disk. */
export function askToReplace(app: App, disk: Disk, question: Question, resume: () => void): void {
  if (!isAllowed(app, "playOwn")) return;
  const act = (): void => replaceDisk(app, disk, resume);
  if (app.saves.isSame(disk)) act();
  else ask(question, act);
}

/** A .disk file replaces only the disk. */
export async function askToReplaceAll(app: App, incoming: Incoming): Promise<void> {
  const { name, saved, contents } = incoming;
  const reader = await whenRulesAreReady();
  const here = savedHere(app);
  const losses = [
    ...(holdsForeignDisk(app) ? ["the save of another game or a newer Swapper"] : []),
    ...gainsOf(reader, saved, contents ? here : { ...here, sideGames: [] }),
    ...(contents ? await journalLosses(app, contents) : []),
    "your settings",
  ];
  const lines = [
    `${name} will take the place of ${contents ? "everything here" : "your own games. Your history stays"}.`,
    `You will lose ${inWords(losses)}.`,
    ...damageWarning(incoming),
  ];
  ask(
    { title: "Replace what is here?", lines, yes: "Replace it" },
    () => void replaceAll(app, incoming),
  );
}

async function journalLosses({ journal }: App, theirs: JournalContents): Promise<string[]> {
  const mine = await journal.contents();
  const markOf = ({ mark }: Friend): string => mark;
  const kept = new Set([
    ...theirs.journal.map(idOf),
    ...theirs.challenges.map(challengeId),
    ...theirs.friends.map(markOf),
  ]);
  const lacking = (ids: string[]): number => ids.filter((id) => !kept.has(id)).length;
  if (!journal.isOpen.value) return ["a history that can't be read just now"];
  const losesName = mine.me && theirs.me && !marksOf(theirs.me).includes(mine.me.mark);
  const losses = journalGains({
    journal: lacking(mine.journal.map(idOf)),
    challenges: lacking(mine.challenges.map(challengeId)),
    friends: lacking(mine.friends.map(markOf)),
  });
  return losesName ? [...losses, "your name"] : losses;
}

async function replaceAll(app: App, { saved, contents }: Incoming): Promise<void> {
  if (!isAllowed(app, "playOwn")) return;
  const disk = new Uint8Array(saved.disk);
  if (!contents) return replaceDisk(app, disk);
  ownGames.keepOnly(saved.ownGames);
  sideGames.keepOnly(saved.sideGames);
  app.session.replaceDisk(disk);
  const me = contents.me ?? app.journal.friends.me;
  const added =
    (await app.journal.erase()) && (await addToJournal(app, { ...contents, me }, saved.sideGames));
  tell("Replaced", [added ? "Everything here is now as the backup has it." : NO_JOURNAL]);
}
