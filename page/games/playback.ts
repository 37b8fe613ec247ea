// What a record comes to, by the cart's own rules.

import type { Deal, Goal, Standing, Verdict } from "../engine/game.ts";
import type { Move } from "../engine/moves.ts";
import type { Observer } from "../engine/observer.ts";
import { setupOf } from "./deals.ts";
import type { Result } from "./kinds/kind.ts";
import { kindOf } from "./kinds/table.ts";
import { movesFromText, secondsGone } from "./moves-text.ts";

export type Rules = Pick<Observer, "replay">;

/** `at` is in seconds where there is a clock, and otherwise in moves or words. */
export type Point = [at: number, figure: number];

export interface Playback {
  moves: Move[];
  game: Standing & { moves: string };
  /** The game before the first move, and after each. */
  steps: Standing[];
  verdicts: Verdict[];
  /** A stage's, at the end. */
  goals: Goal[];
  /** How the game went. Moves that were undone are not on it. */
  track: Point[];
}

/** What shows how a game is going. */
export function figureOf(game: Standing): number {
  return kindOf(game).recording?.progress?.of(game) ?? game.score;
}

export function figureAt(track: Point[], at: number): number {
  return (track.findLast((point) => point[0] <= at) ?? track[0])[1];
}

/** With a corner before each point, so that a line through them rises only where a move was made. */
export function inSteps(track: Point[]): Point[] {
  return track.flatMap((point, at): Point[] =>
    at ? [[point[0], track[at - 1][1]], point] : [point],
  );
}

/** A whole game, or else why these moves are not one. */
export function playBack(rules: Rules, deal: Deal, text: string): Playback | string {
  const moves = movesFromText(deal, text);
  const replay = moves && rules.replay(setupOf(deal), moves);
  if (!replay) return "It holds something that is no move of this game.";
  const { game, steps, verdicts, goals, refusedAt } = replay;
  if (refusedAt !== undefined) return `The rules don't allow its move ${refusedAt + 1}.`;
  if (!game.isOver) return "Its moves stop before the game is over.";
  const placeOf = (step: Standing, index: number): number => {
    if (kindOf(deal).recording?.step !== "second" || index === 0) return step.turns;
    return secondsGone(moves[index - 1].clock ?? 0);
  };
  const figures = new Map(steps.map((step, index) => [placeOf(step, index), figureOf(step)]));
  const end = placeOf(game, moves.length);
  return {
    moves,
    game: { ...game, moves: text },
    steps,
    verdicts,
    goals,
    track: [...figures].filter(([at]) => at <= end).sort(([a], [b]) => a - b),
  };
}

/** Absent unless they are a whole game. */
export function playbackOf(
  rules: Rules | undefined,
  deal: Deal,
  text?: string,
): Playback | undefined {
  const playback = rules && text !== undefined && playBack(rules, deal, text);
  return typeof playback === "object" ? playback : undefined;
}

/** What is kept of how it went. */
export function resultOf({
  game,
  track,
}: Playback): Pick<Result, "score" | "outcome" | "turns" | "words"> {
  const { score, outcome, turns } = game;
  return {
    score,
    outcome,
    turns,
    ...kindOf(game).recording?.details?.(track.map(([, figure]) => figure)),
  };
}
