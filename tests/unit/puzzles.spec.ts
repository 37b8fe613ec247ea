import { Grade, Puzzles, puzzles } from "../../assembly/games/puzzles/puzzles";
import { solver } from "../../assembly/games/puzzles/solver";
import { STILL_THINKING } from "../../assembly/match3/board-game";
import { cellAt, NO_CELL } from "../../assembly/match3/cell";
import { Step } from "../../assembly/match3/report";
import { Text } from "../../build/generated/text";
import {
  block,
  lay,
  loads,
  machine,
  makeSwap,
  position,
  resume,
  rowsOf,
  said,
  saved,
  settle,
  started,
  withByte,
} from "./support";

function hint(): i32 {
  solver.consider(position);
  while (!solver.think());
  return solver.swap;
}

function play(swap: i32): i32[] {
  makeSwap(swap);
  return settle();
}

function solve(game: Puzzles): void {
  while (!game.over) play(hint());
}

describe("puzzles", () => {
  it("are each cleared in par by following the hints", () => {
    for (let level = 1; level <= 60; level++) {
      const game = started(puzzles(block), level);
      solve(game);
      expect(game.tally.moves).toBe(game.par);
      expect(game.outcome()).toBe(Grade.Perfect);
      expect(game.score).toBe(0);
      expect(said(game.summary(Text.NOTHING)).includes("LAST PUZZLE")).toBe(level == 60);
    }
  });

  it("are graded lower after a hint, even if restarted, and over par", () => {
    const game = started(puzzles(block), 20);
    expect(game.outcome()).toBe(Grade.Unsolved);
    expect([machine.hint(), i32(game.hinted)]).toStrictEqual([STILL_THINKING, 0]);
    while (machine.hint() == STILL_THINKING);
    play(position.moves.first);
    machine.takeBack(true);
    settle();
    solve(game);
    expect(game.outcome()).toBe(Grade.InPar);
    game.par--;
    expect(game.outcome()).toBe(Grade.Solved);
    game.tally.moves = 9;
    game.tally.bestChain = 1;
    game.par = 4;
    expect(said(game.corner(game.score))).toBe("NO. 20");
    expect(said(game.panel(machine.report))).toBe("CLEAR EVERY PIECE MOVES 9 PAR 4");
    expect(said(game.summary(Text.NOTHING))).toBe("PUZZLE 20 MOVES 9 PAR 4 LONGEST CHAIN 1");
  });

  it("say when they are stuck, and can be undone move by move", () => {
    const game = started(puzzles(block), 60);
    const boards = [rowsOf(8).join("")];
    let reports: i32[] = [];
    while (position.moves.first != NO_CELL) {
      reports = play(position.moves.first);
      boards.push(rowsOf(8).join(""));
    }
    expect(reports.pop()).toBe(Step.Stuck);
    expect(hint()).toBe(NO_CELL);
    for (let count = game.tally.moves - 1; count >= 0; count--) {
      expect(machine.takeBack(false)).toBe(true);
      settle();
      expect(rowsOf(8).join("")).toBe(boards[count]);
    }
    expect(machine.takeBack(false)).toBe(false);
  });

  it("bring back what START OVER took, also from a save", () => {
    const game = started(puzzles(block), 60);
    play(position.moves.first);
    const rows = rowsOf(8);
    expect(machine.takeBack(true)).toBe(true);
    expect(game.isUnderWay()).toBe(false);
    const record = saved(game);
    expect(loads(puzzles(block), record)).toBe(true);
    resume(game);
    expect(machine.takeBack(false)).toBe(true);
    expect(rowsOf(8)).toStrictEqual(rows);
  });

  it("are hinted towards the shortest solution", () => {
    puzzles(block);
    lay(["2122....", "1211...."]);
    expect(hint()).toBe(cellAt(1, 6) + 256);
  });

  it("are saved as their moves, which end at anything that is no move", () => {
    let game = started(puzzles(block), 60);
    const fresh = rowsOf(8);
    play(hint());
    const after = rowsOf(8);
    const record = saved(game);
    game = puzzles(block);
    expect(loads(game, record)).toBe(true);
    resume(game);
    expect(rowsOf(8)).toStrictEqual(after);
    const places: u8[] = [0, 0x72, 0xff];
    for (let index = 0; index < places.length; index++) {
      game = puzzles(block);
      loads(game, withByte(withByte(record, 14, places[index]), 15, 0));
      resume(game);
      expect(rowsOf(8)).toStrictEqual(fresh);
    }
    expect(loads(puzzles(block), withByte(record, 0, 61))).toBe(false);
  });
});
