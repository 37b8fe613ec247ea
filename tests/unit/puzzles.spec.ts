import { Figure, figures } from "../../assembly/core/figures";
import { Grade, Puzzles, puzzles } from "../../assembly/games/puzzles/puzzles";
import { solver } from "../../assembly/games/puzzles/solver";
import { board } from "../../assembly/match3/board";
import { cellAt, firstOf, NO_CELL, secondOf } from "../../assembly/match3/cell";
import { moves, Report } from "../../assembly/match3/machine";
import { lay, loads, rowsOf, saved, settle, started, withByte } from "./support";

function hint(): i32 {
  solver.consider(board);
  while (!solver.think());
  return solver.swap;
}

function play(game: Puzzles, swap: i32): i32[] {
  game.select(firstOf(swap));
  game.select(secondOf(swap));
  return settle(game);
}

function solve(game: Puzzles): void {
  while (!game.over) play(game, hint());
}

describe("puzzles", () => {
  it("are each cleared in par by following the hints", () => {
    for (let level = 1; level <= 60; level++) {
      const game = started(puzzles(), level);
      solve(game);
      game.describe();
      expect(figures[Figure.Moves]).toBe(figures[Figure.Par]);
      expect(game.outcome()).toBe(Grade.Perfect);
      expect(game.keepsScore).toBe(false);
    }
  });

  it("are graded lower after a hint, even if restarted, and over par", () => {
    const game = started(puzzles(), 20);
    expect(game.outcome()).toBe(Grade.Unsolved);
    game.noteHint();
    play(game, moves.first);
    game.rewind(0);
    settle(game);
    solve(game);
    expect(game.outcome()).toBe(Grade.InPar);
    game.par--;
    expect(game.outcome()).toBe(Grade.Solved);
  });

  it("say when they are stuck, and can be undone move by move", () => {
    const game = started(puzzles(), 60);
    const boards = [rowsOf(8).join("")];
    let reports: i32[] = [];
    while (moves.first != NO_CELL) {
      reports = play(game, moves.first);
      boards.push(rowsOf(8).join(""));
    }
    expect(reports.pop()).toBe(Report.Stuck);
    expect(hint()).toBe(NO_CELL);
    for (let count = game.movesMade - 1; count >= 0; count--) {
      expect(game.rewind(count)).toBe(true);
      settle(game);
      expect(rowsOf(8).join("")).toBe(boards[count]);
    }
    expect(game.rewind(-1)).toBe(false);
  });

  it("are hinted towards the shortest solution", () => {
    puzzles();
    lay(["2122....", "1211...."]);
    expect(hint()).toBe(cellAt(1, 6) + 256);
  });

  it("are saved as their moves, which end at anything that is no move", () => {
    let game = started(puzzles(), 60);
    const fresh = rowsOf(8);
    play(game, hint());
    const after = rowsOf(8);
    const record = saved(game);
    game = puzzles();
    expect(loads(game, record)).toBe(true);
    settle(game);
    expect(rowsOf(8)).toStrictEqual(after);
    const places: u8[] = [0, 0x72, 0xff];
    for (let index = 0; index < places.length; index++) {
      game = puzzles();
      loads(game, withByte(withByte(record, 14, places[index]), 15, 0));
      settle(game);
      expect(rowsOf(8)).toStrictEqual(fresh);
    }
    expect(loads(puzzles(), withByte(record, 0, 61))).toBe(false);
  });
});
