import { Ints } from "../core/arrays";
import { GAME_SIZE } from "../core/game";
import { OBJECT_HEADER } from "../core/memory";
import { SCRATCH, SCRATCH_SIZE } from "../core/scratch";
import { solver } from "../games/puzzles/solver";
import { GOALS } from "../games/quest/goals";
import { Quest } from "../games/quest/quest";
import { Thing } from "../games/quest/things";
import { BoardGame } from "../match3/board-game";
import { firstOf, NO_CELL, rowOf, secondOf } from "../match3/cell";
import { Machine, MACHINE_SIZE } from "../match3/machine";
import { isSpecial } from "../match3/parts/specials";
import { Special, specialOf } from "../match3/piece";
import { Report, Step } from "../match3/report";
import { GAME_IN_PLAY } from "../screens/play-screen";
import { onBoard } from "./game";

// Plays a swap on a copy of the game in play, which must be at rest, and measures what it comes to.
// The copy's generator is replaced first, so nothing here can know the pieces that will really fall.

/** The build reads this enum. */
export const enum Measure {
  // What the swap did.
  Waves,
  /** Of its first wave. */
  LongestLine,
  SpecialsFired,
  BombsMade,
  BeamsMade,
  PrismsMade,
  // How the game then stands.
  Score,
  BombsHeld,
  BeamsHeld,
  PrismsHeld,
  MovesLeft,
  /** These two are for a stage's first goal, and each is followed by the same for its second. */
  ToGo,
  SecondToGo,
  /** As `ToGo`, but it counts each clear of a dead pixel, and each row that a battery must fall. */
  StepsToGo,
  SecondStepsToGo,
  Count,
}

/** Above every code, so that no imagined generator starts as a game's does. */
const FIRST_SEED: u32 = 0x51000000;

const MACHINE_AT: i32 = GAME_SIZE;
const MEASURES_AT: i32 = MACHINE_AT + MACHINE_SIZE;

function copy(): BoardGame {
  return changetype<BoardGame>(SCRATCH + OBJECT_HEADER);
}

function measures(): Ints {
  if (MEASURES_AT + 4 * Measure.Count > SCRATCH_SIZE) ERROR("the measures don't fit");
  return Ints.over(SCRATCH + MEASURES_AT, Measure.Count);
}

/** The moves on offer, in turn. The first comes after `NO_CELL`, which comes after the last. */
export function swapAfter(swap: i32): i32 {
  return onBoard().position.moves.after(swap);
}

/** As in a hint, it starts from a piece that it puts in a line. */
export function startOfSwap(swap: i32): i32 {
  return onBoard().position.movers.has(firstOf(swap)) ? firstOf(swap) : secondOf(swap);
}

export function endOfSwap(swap: i32): i32 {
  return firstOf(swap) + secondOf(swap) - startOfSwap(swap);
}

/** Returns the address of the measures. With `NO_CELL`, they are of the game as it stands. */
export function imagine(from: i32, to: i32, refill: i32, withChain: bool): usize {
  memory.copy(SCRATCH, GAME_IN_PLAY, GAME_SIZE);
  memory.fill(measures().address, 0, 4 * Measure.Count);
  copy().rng.seed(FIRST_SEED + refill);
  if (from != NO_CELL) playOut(from, to, withChain);
  measureStanding();
  return measures().address;
}

/** The fewest that clear a puzzle after that swap, or -1 if none do. */
export function movesToSolve(from: i32, to: i32): i32 {
  imagine(from, to, 0, true);
  if (copy().position.board.isEmpty) return 0;
  solver.consider(copy().position);
  while (!solver.think());
  return solver.swap == NO_CELL ? -1 : solver.movesNeeded;
}

/** As far as the player's next move, or whatever takes its place. Without its chain, until its first wave has fallen. */
function playOut(from: i32, to: i32, withChain: bool): void {
  const machine = changetype<Machine>(SCRATCH + MACHINE_AT);
  machine.run(copy());
  machine.advance();
  machine.select(from);
  machine.select(to);
  let step = machine.advance().step;
  while (step == Step.Swapped || step == Step.Matched || (step == Step.Fell && withChain)) {
    if (step == Step.Matched) measureWave(machine.report);
    step = machine.advance().step;
  }
}

function measureWave(report: Report): void {
  const all = measures();
  const position = report.position;
  const spent = position.spent;
  const spared = position.spared;
  if (all[Measure.Waves] == 0) all[Measure.LongestLine] = report.lines.longest;
  all[Measure.Waves]++;
  for (let cell = spent.first; cell != NO_CELL; cell = spent.after(cell))
    all[Measure.SpecialsFired] += i32(position.firedAt(cell) != Special.None);
  for (let cell = spared.first; cell != NO_CELL; cell = spared.after(cell))
    countSpecial(position.board[cell], Measure.BombsMade);
}

function measureStanding(): void {
  const all = measures();
  const game = copy();
  const board = game.position.board;
  all[Measure.Score] = game.score;
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell))
    countSpecial(board[cell], Measure.BombsHeld);
  if (!(game instanceof Quest)) return;
  const goals = changetype<Quest>(game).goals;
  all[Measure.MovesLeft] = game.limit.left;
  for (let goal = 0; goal < GOALS; goal++) {
    all[Measure.ToGo + goal] = goals.toGo[goal];
    all[Measure.StepsToGo + goal] = stepsToGo(goals.what[goal], goals.toGo[goal]);
  }
}

/** The measure of bombs is followed by those of beams and prisms. */
function countSpecial(piece: i32, ofBombs: Measure): void {
  if (isSpecial(piece)) measures()[ofBombs + specialOf(piece) / Special.Bomb - 1]++;
}

function stepsToGo(what: i32, toGo: i32): i32 {
  if (what != Thing.DeadPixel && what != Thing.Battery) return toGo;
  const position = copy().position;
  const board = position.board;
  let steps = 0;
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    if (what == Thing.DeadPixel) steps += position.deadPixels[cell];
    else if (board[cell] == Thing.Battery) steps += board.height - 1 - rowOf(cell);
  }
  return steps;
}
