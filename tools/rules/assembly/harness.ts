// The cart's own rules with no console, for the tools that simulate games and search puzzles.

import { spareRng } from "../../../assembly/core/rng";
import { blitz } from "../../../assembly/games/blitz/blitz";
import { duel } from "../../../assembly/games/duel/duel";
import { solver } from "../../../assembly/games/puzzles/solver";
import { isAnswer, lookUp, word } from "../../../assembly/games/scramble/dictionary";
import { letters, rack } from "../../../assembly/games/scramble/rack";
import { board, CELL_ZERO } from "../../../assembly/match3/board";
import { BoardGame } from "../../../assembly/match3/board-game";
import { trial } from "../../../assembly/match3/cascade";
import { firstOf, NO_CELL, secondOf } from "../../../assembly/match3/cell";
import { CELL_SET_SIZE, CellSet } from "../../../assembly/match3/cell-set";
import { computer } from "../../../assembly/match3/computer";
import { moves, Report } from "../../../assembly/match3/machine";
import { findMoves } from "../../../assembly/match3/moves";

/** In place of a `Strength`. */
const RANDOM: i32 = -1;

const scratch = changetype<CellSet>(memory.data(CELL_SET_SIZE));

/** The most frames that the computer has thought for. */
export let longestThought: i32 = 0;

function chooseSwap(strength: i32): i32 {
  if (strength == RANDOM) {
    spareRng.seed(spareRng.state | 1);
    let swap = moves.first;
    for (let skip = spareRng.below(moves.count); skip > 0; skip--) swap = moves.after(swap);
    return swap;
  }
  computer.consider(board, strength);
  let swap = NO_CELL;
  for (let frames = 2; swap == NO_CELL; frames++) {
    swap = computer.think();
    longestThought = max(longestThought, frames);
  }
  return swap;
}

function runToRest(game: BoardGame): void {
  while (game.advance() != Report.Waiting);
}

function play(game: BoardGame, swap: i32): void {
  game.select(firstOf(swap));
  game.select(secondOf(swap));
  runToRest(game);
}

/** Returns side 0's lead at the end. */
export function playDuel(code: i32, option: i32, strength0: i32, strength1: i32): i32 {
  const game = duel();
  game.start(code, option);
  runToRest(game);
  while (!game.over) play(game, chooseSwap(game.side == 0 ? strength0 : strength1));
  return game.score - game.rivalScore;
}

/** Returns the score of a player who makes a move every so many frames. */
export function playBlitz(code: i32, strength: i32, framesPerMove: i32): i32 {
  const game = blitz();
  game.start(code, 0);
  runToRest(game);
  while (!game.over) {
    // The computer knows nothing of pairings, and may find no line to make.
    const swap = strength == RANDOM || !hasLineToMake() ? chooseSwap(RANDOM) : chooseSwap(strength);
    play(game, swap);
    for (let frame = 0; frame < framesPerMove; frame++) game.tick();
    runToRest(game);
  }
  return game.score;
}

function hasLineToMake(): bool {
  findMoves(board, scratch);
  return scratch.first != NO_CELL;
}

/** Empties an 8×8 board, and returns the address of its top left cell. Rows are 16 bytes apart. */
export function puzzleCells(): usize {
  board.resize(8, 8, 0);
  return changetype<usize>(board) + CELL_ZERO;
}

export function listSwaps(): void {
  findMoves(board, scratch);
}

export function swapAfter(swap: i32): i32 {
  return scratch.after(swap);
}

/** Plays a swap with no refill. */
export function playSwap(swap: i32): void {
  trial.setUp(board, null);
  trial.playOut(swap);
}

/** How many frames the cart's hint takes on this board; more than `limit` means "too many". */
export function hintFrames(limit: i32): i32 {
  solver.consider(board);
  let frames = 1;
  while (frames <= limit && !solver.think()) frames++;
  return frames;
}

export function hintSwap(): i32 {
  return solver.swap;
}

/** Looks a word up, and returns its address. */
export function unpackWord(length: i32, index: i32): usize {
  lookUp(length, index);
  return word.address;
}

/** Deals the word last unpacked, and returns the address of its rack. */
export function dealRack(length: i32, code: i32): usize {
  spareRng.seed(code);
  rack.deal(length, spareRng);
  return letters.address;
}

export function mixRack(): bool {
  return rack.mix(spareRng);
}

export function rackIsAnswer(): bool {
  return isAnswer(letters, rack.length);
}
