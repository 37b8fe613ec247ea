// A game before its first move, and what it is called.

import { LADDER, STAGES, Tag } from "../../build/generated/facts.ts";
import type { Deal } from "../engine/game.ts";
import { type Mode, MODES } from "../engine/modes.ts";

/** Only what decides the game: a puzzle is the same whatever its deal. */
export function startOf({ tag, level, deal, variant }: Deal): Deal {
  return { tag, level, deal: tag === Tag.Puzzles ? 0 : deal >>> 0, variant };
}

export function modeOf({ tag }: Deal): Mode {
  return MODES.find((mode) => mode.tag === tag) as Mode;
}

export function isLadder({ tag, variant }: Deal): boolean {
  return tag === Tag.Marathon && variant === LADDER;
}

/** Its mode's name, or Ladder. */
export function modeNameOf(start: Deal): string {
  return isLadder(start) ? "Ladder" : modeOf(start).name;
}

/** Whether its moves are kept, so that it can be watched, and sent as a challenge. */
export function isRecorded(start: Deal): boolean {
  const { tag } = start;
  return tag === Tag.Blitz || tag === Tag.Quest || tag === Tag.Puzzles || isLadder(start);
}

export function stageOf({ level }: Deal): (typeof STAGES)[number] {
  return STAGES[level - 1];
}

/** As a link has it: blitz-261225, puzzles-12, or quest-23-d261225 for a stage on a deal. */
export function nameOf(start: Deal): string {
  const { tag, level, deal } = startOf(start);
  const name = `${modeNameOf(start).toLowerCase()}-${level || deal}`;
  return tag === Tag.Quest ? `${name}-d${deal}` : name;
}

/** As in "Jewels Blitz, code 42". */
export function titleOf(start: Deal): string {
  const { family, levels } = modeOf(start);
  return `${family} ${modeNameOf(start)}, ${levels?.[1] ?? "code"} ${start.level || start.deal}`;
}
