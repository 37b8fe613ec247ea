// The best of two devices' disks and games under way. It changes nothing in storage.

import { diskOf, isBlank, sectionOf, tagsOn } from "../engine/disk-file.ts";
import type { Observer } from "../engine/observer.ts";
import type { ModeProgress, SavedGame } from "../engine/progress.ts";
import { dealOf, dealText } from "../games/deals.ts";
import type { Entry } from "../games/entry.ts";
import { bestOfBoth, compare } from "../games/winnings.ts";
import { fromBase64 } from "../host/base64.ts";
import type { UnderWay } from "./under-way.ts";

export type DiskReader = Pick<Observer, "progressOn" | "withWinnings">;

/** All that a device has, besides its journal. */
export interface Saved {
  disk: Uint8Array;
  ownGames: UnderWay[];
  sideGames: UnderWay[];
}

/** Two different games that want one slot. */
export interface Clash {
  slot: string;
  mine: SavedGame;
  theirs: SavedGame;
}

export interface Merge {
  reader: DiskReader;
  /** Both journals' finishes of the games that are under way. */
  finishes: Entry[];
  /** By its slot, whether the backup's game wins a clash. This device's wins one that has no answer. */
  answers: Record<string, boolean | undefined>;
}

/** A saved game, with the page's record of it if there is one. */
interface Position {
  game: SavedGame;
  section: Uint8Array;
  record?: UnderWay;
}

export function merged(mine: Saved, theirs: Saved, merge: Merge): Saved & { clashes: Clash[] } {
  const { reader, finishes, answers } = merge;
  const clashes: Clash[] = [];
  const choose = (slot: string, ...both: (Position | undefined)[]): Position | undefined => {
    const [a, b] = both.map((each) => (isFinished(each?.record, finishes) ? undefined : each));
    if (!a || !b) return a ?? b;
    if (isOneGame(a, b)) return { record: a.record ?? b.record, ...laterOf(a, b) };
    if (!a.game.isUnderWay || !b.game.isUnderWay) return laterOf(a, b);
    clashes.push({ slot, mine: a.game, theirs: b.game });
    return answers[slot] ? b : a;
  };

  const [myModes, theirModes] = [mine, theirs].map(({ disk }) => reader.progressOn(disk));
  const own = myModes.map((mode, at) =>
    choose(`own ${mode.tag}`, ownPosition(mine, mode), ownPosition(theirs, theirModes[at])),
  );
  const deals = new Set([...mine.sideGames, ...theirs.sideGames].map(dealText));
  const side = [...deals].map((text) =>
    choose(text, ...[mine, theirs].map((saved) => sidePosition(saved, text, reader))),
  );

  // Any other section is taken from the backup only if this device has none. So its settings stay.
  const gameTags = myModes.map(({ tag }) => tag);
  const otherTags = new Set([mine, theirs].flatMap(({ disk }) => tagsOn(disk)));
  const others = [...otherTags].flatMap((tag) => {
    const holder = tagsOn(mine.disk).includes(tag) ? mine : theirs;
    return gameTags.includes(tag) ? [] : [sectionOf(holder.disk, tag)];
  });
  const disk = diskOf([...own.flatMap((each) => (each ? [each.section] : [])), ...others]);
  const winnings = myModes.map((mode, at) => bestOfBoth(mode, theirModes[at]));
  return {
    disk: isBlank(disk) ? mine.disk : reader.withWinnings(disk, winnings),
    ownGames: own.flatMap((each) => each?.record ?? []),
    sideGames: side.flatMap((each) => each?.record ?? []),
    clashes,
  };
}

function ownPosition(
  { disk, ownGames }: Saved,
  { tag, saved }: ModeProgress,
): Position | undefined {
  const record = saved && ownGames.find((each) => dealText(each) === dealText(saved));
  return saved && { game: saved, section: sectionOf(disk, tag), ...(record && { record }) };
}

/** Absent for one that has not been dealt. */
function sidePosition(saved: Saved, text: string, reader: DiskReader): Position | undefined {
  const record = saved.sideGames.find((each) => dealText(each) === text);
  if (!record?.disk) return undefined;
  const disk = fromBase64(record.disk);
  const game = reader.progressOn(disk).find(({ tag }) => tag === record.tag)?.saved;
  // The disk has the day's puzzle as the cart's last one.
  return (
    game && { game: { ...game, ...dealOf(record) }, section: sectionOf(disk, record.tag), record }
  );
}

/** This very try has ended on some device. A side game also goes once another has become its deal's result. */
export function isFinished(record: UnderWay | undefined, finishes: Entry[]): boolean {
  const { begunAt, disk } = record ?? {};
  if (!record || begunAt === undefined) return false;
  const isItsEnd = (entry: Entry): boolean =>
    entry.begunAt === begunAt || (disk !== undefined && !entry.isPractice && entry.at >= begunAt);
  return finishes.some((entry) => dealText(entry) === dealText(record) && isItsEnd(entry));
}

/** Two tries of one deal are two games, where it is known when each was begun. */
function isOneGame(a: Position, b: Position): boolean {
  const [first, second] = [a, b].map(({ record }) => record?.begunAt);
  const isOneTry = first === undefined || second === undefined || first === second;
  return isOneTry && dealText(a.game) === dealText(b.game) && a.game.variant === b.game.variant;
}

/** Only a side game is sure to have all its moves on record, undone ones too. The bytes settle a tie. */
function laterOf(a: Position, b: Position): Position {
  const progressOf = ({ game, record, section }: Position): number[] => [
    Number(game.isUnderWay),
    record?.disk ? record.moves.length : 0,
    ...[game.turns, game.score, -game.gauge, ...section],
    record?.moves.length ?? -1,
  ];
  return compare(progressOf(b), progressOf(a)) > 0 ? b : a;
}
