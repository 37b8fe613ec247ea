import { BitWriter } from "../../tools/lib/bits.ts";
import { type Grid, toGrid } from "../../tools/lib/grid.ts";
import { payloadOf, type Section, Tag, toDisk } from "./disk.ts";

export const MODES = [
  ...(["Normal", "Timed", "Duel", "Puzzles"] as const),
  ...(["Endless", "Blitz", "Classic", "Marathon", "Quest"] as const),
];
export type Mode = (typeof MODES)[number];

export function isWords(mode: Mode): boolean {
  return mode === "Classic" || mode === "Marathon";
}

/** A new game opens with a dialog. */
export function hasWelcome(mode: Mode): boolean {
  return isWords(mode) || mode === "Quest";
}

export function hasClock(mode: Mode): boolean {
  return mode === "Timed" || mode === "Blitz";
}

/** Its code is the number of a level. */
export function hasLevels(mode: Mode): boolean {
  return mode === "Puzzles" || mode === "Quest";
}

export const SCORE_TAGS: Partial<Record<Mode, number>> = {
  Normal: 9,
  Timed: 10,
  Endless: 11,
  Classic: 12,
  Marathon: 13,
  Blitz: 14,
};

/** A name and a width in bits; with a third number, an array of that many. */
type Field = [name: string, bits: number, count?: number];

const COMMON: Field[] = [
  ["code", 32],
  ["rng", 32],
  ["score", 32],
];
const TALLY: Field[] = [
  ["moves", 16],
  ["chain", 8],
  ["bestMove", 24],
];
const SWAPPER: Field[] = [["level", 8], ["meter", 16], ["flags", 8], ["cells", 4, 64], ...TALLY];
const RACK: Field[] = [
  ["hints", 8],
  ["placed", 8],
  ["rack", 8, 10],
  ["guess", 8, 10],
];
const WORD_TALLY: Field[] = [
  ["right", 16],
  ["streak", 8],
  ["bestStreak", 8],
  ["streakHigh", 8],
  ["bestStreakHigh", 8],
  ["hintsTaken", 8],
];

// prettier-ignore
const LAYOUTS: Record<Mode, Field[]> = {
  Normal: SWAPPER,
  Timed: SWAPPER,
  Endless: [["lines", 32], ["bestChain", 8], ["cells", 4, 200], ...TALLY],
  Classic: [["word", 8], ...RACK, ...WORD_TALLY],
  Marathon: [["word", 16], ...RACK, ...WORD_TALLY],
  Duel: [["rival", 32], ["option", 8], ["turns", 8], ["cells", 4, 64], ...TALLY],
  Puzzles: [["hinted", 8], ["moves", 8], ["swaps", 16, 12]],
  Blitz: [
    ["frames", 16], ["moving", 8], ["first", 8], ["second", 8], ["cells", 5, 100], ["spare", 4],
    ...TALLY,
  ],
  Quest: [
    ["deal", 32], ["moves", 8], ["toGo", 8, 2], ["moving", 8], ["first", 8], ["second", 8],
    ["cells", 6, 64], ["dead", 2, 64],
  ],
};

type Lists = "cells" | "rack" | "guess" | "swaps" | "toGo" | "dead";
/** A saved game. It has only the fields of its mode. */
export type Saved = Record<string, number> & Record<Lists, number[]>;

export function savedGame(disk: Uint8Array, mode: Mode): Saved | undefined {
  const payload = payloadOf(disk, Tag[mode]);
  if (!payload) return undefined;
  let position = 0;
  const take = (bits: number): number => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++, position++) {
      value += (((payload[position >> 3] ?? 0) >> (position & 7)) & 1) * 2 ** bit;
    }
    return value;
  };
  const fields = [...COMMON, ...LAYOUTS[mode]].map(([name, bits, count]) => [
    name,
    count === undefined ? take(bits) : Array.from({ length: count }, () => take(bits)),
  ]);
  return Object.fromEntries(fields) as Saved;
}

/** The visible board of a saved game. */
export function gridOf({ cells }: Saved, mode: Mode): Grid {
  return toGrid(cells, cells.length === 64 ? 8 : 10, mode === "Endless" ? 10 : 0);
}

/** Fields that are left out are 0, but for a code, a generator and a level of 1. */
export function gameSection(mode: Mode, game: Record<string, number | number[]>): Section {
  const values: typeof game = { hintsTaken: game.hints, code: 1, rng: 1, level: 1, ...game };
  const bits = new BitWriter();
  for (const [name, width, count = 1] of [...COMMON, ...LAYOUTS[mode]]) {
    const list = [values[name] ?? 0].flat();
    for (let index = 0; index < count; index++) bits.write(list[index] ?? 0, width);
  }
  // A puzzle saves only the swaps that were made.
  const unused = mode === "Puzzles" ? 2 * (12 - Number(values.moves ?? 0)) : 0;
  return { tag: Tag[mode], payload: Buffer.from(bits.bytes.slice(0, bits.bytes.length - unused)) };
}

export interface Score {
  score: number;
  detail: number;
  initials: string;
}

export function savedScores(disk: Uint8Array, mode: Mode): Score[] {
  const payload = payloadOf(disk, SCORE_TAGS[mode] ?? 0) ?? Buffer.alloc(40);
  const rows = [0, 8, 16, 24, 32].map((at) => ({
    score: payload.readUInt32LE(at),
    detail: payload[at + 4] + 256 * (payload[40 + at / 8] ?? 0),
    initials: payload.toString("latin1", at + 5, at + 8).replaceAll("\0", "-"),
  }));
  return rows.filter((row) => row.score > 0);
}

export function scoresSection(mode: Mode, scores: Score[]): Section {
  const payload = Buffer.alloc(scores.some(({ detail }) => detail > 255) ? 45 : 40);
  scores.forEach(({ score, detail, initials }, rank) => {
    payload.writeUInt32LE(score, rank * 8);
    payload[rank * 8 + 4] = detail;
    payload[40 + rank] = detail >> 8;
    payload.write(initials, rank * 8 + 5, "latin1");
  });
  return { tag: SCORE_TAGS[mode] ?? 0, payload };
}

const PREFERENCES = ["soundOff", "musicOff", "ti89", "palette", "speed", "reduced"] as const;
export type Settings = Partial<Record<(typeof PREFERENCES)[number] | "specialsTaught", number>> & {
  initials?: string;
};

/** The settings of a player who has had the first game's prompts, and the tips on specials. */
export function settingsSection(settings: Settings = {}): Section {
  const preferences = PREFERENCES.map((name) => settings[name] ?? 0);
  const { specialsTaught = 0b1110, initials = "\0\0\0" } = settings;
  return {
    tag: Tag.Settings,
    payload: Buffer.from([
      ...preferences,
      1,
      ...Buffer.from(initials),
      ...Array(5).fill(0),
      specialsTaught,
    ]),
  };
}

export function resumeSection(mode: Mode): Section {
  return { tag: Tag.Resume, payload: Buffer.from([Tag[mode]]) };
}

/** A disk that opens in this game. */
export function diskWith(
  mode: Mode,
  game: Record<string, number | number[]>,
  settings: Settings = {},
): Uint8Array {
  return toDisk([gameSection(mode, game), resumeSection(mode), settingsSection(settings)]);
}

/** Stars for the first so many stages of the Quest, which opens the one after them. */
export function starsSection(stars: number[], losses = 0): Section {
  const bits = new BitWriter();
  for (let stage = 0; stage < 40; stage++) bits.write(stars[stage] ?? 0, 2);
  return { tag: Tag.QuestStars, payload: Buffer.from([...bits.bytes, stars.length, losses]) };
}
