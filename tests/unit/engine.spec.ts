import { NO_LEVEL, GAME_SIZE, makeGame, POSITION_AT } from "../../assembly/core/game";
import { OBJECT_HEADER } from "../../assembly/core/memory";
import { blitz } from "../../assembly/games/blitz/blitz";
import { endless } from "../../assembly/games/jewels/jewels";
import { MAX_MOVES } from "../../assembly/games/puzzles/levels";
import { RACK_SIZE } from "../../assembly/games/scramble/rack";
import { normal } from "../../assembly/games/swapper/swapper";
import { BoardGame, NO_GAUGE, OWN_ARRAYS_AT } from "../../assembly/match3/board-game";
import { cellAt, DOWNWARD, NO_CELL } from "../../assembly/match3/cell";
import { fall, fill } from "../../assembly/match3/gravity";
import { Main } from "../../assembly/match3/machine";
import { findMoves } from "../../assembly/match3/moves";
import { Report, REPORT_SIZE, Step } from "../../assembly/match3/report";
import {
  block,
  board,
  bytesAt,
  lay,
  loads,
  machine,
  makeSwap,
  on,
  position,
  resume,
  rowsOf,
  saved,
  settle,
  sparse,
  started,
  step,
  stuckRows,
  swap,
} from "./support";

const report = changetype<Report>(memory.data(REPORT_SIZE, 4));
const lines = report.lines;
const drops = report.drops;

/** A game of a third size, with no rules of its own. */
class Narrow extends BoardGame {
  protected transferRest(): void {
    this.transferBoard();
  }
}

function narrow(): BoardGame {
  const game = makeGame<Narrow>(block);
  game.position.setUp(6, 9, 3, 1);
  return game;
}

function lineLengths(rows: string[]): i32[] {
  board.resize(8, 8, 0);
  lay(rows);
  const lengths: i32[] = [];
  for (let index = 0, count = lines.find(board); index < count; index++)
    lengths.push(lines.at(index).length);
  return lengths;
}

/** Whether a swap makes a line, found by making it. */
function makesLine(a: i32, b: i32): bool {
  if (board[a] == 0 || board[b] == 0) return false;
  board.swap(a, b);
  const found = lines.find(board) > 0;
  board.swap(a, b);
  return found;
}

function expectRestingBoard(): void {
  expect(lines.find(board)).toBe(0, "a line stands");
  expect(
    rowsOf(board.height + board.hidden)
      .join("")
      .includes("."),
  ).toBe(false, "a cell is empty");
  let count = 0;
  let agreed = true;
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    agreed = agreed && position.moves.has(cell) == makesLine(cell, cell + 1);
    agreed = agreed && position.moves.has(cell + DOWNWARD) == makesLine(cell, cell + 16);
    count += i32(position.moves.has(cell)) + i32(position.moves.has(cell + DOWNWARD));
  }
  expect(agreed).toBe(true, "the bit masks and trying each swap disagree");
  expect(count).toBe(position.moves.count);
  expect(count).toBeGreaterThan(0);
}

function expectSoundGames(make: () => BoardGame): void {
  for (let code = 1; code <= 25; code++) {
    let game = started(make(), code * 39_119);
    for (let turn = 0; turn < 12 && !game.over; turn++) {
      expectRestingBoard();
      makeSwap(position.moves.first);
      step();
      const justSwapped = saved(game);
      settle();
      const atRest = saved(game);
      game = make();
      expect(loads(game, justSwapped)).toBe(true);
      resume(game);
      expect(saved(game).join(",")).toBe(atRest.join(","), "a loaded move ends differently");
    }
  }
}

describe("lines", () => {
  it("are longest runs, each listed once", () => {
    expect(lineLengths(["11122223", "44444566", "77777777"])).toStrictEqual([3, 4, 5, 8]);
  });

  it("are listed rows first, and report where they cross", () => {
    expect(lineLengths([".1......", "1111....", "213....."])).toStrictEqual([4, 3]);
    expect(lines.crossings.count).toBe(1);
    expect(lines.crossings.first).toBe(cellAt(1, 6));
  });

  it("don't run from the end of one row into the next", () => {
    expect(lineLengths(["23456711", "11234567"]).length).toBe(0);
  });

  it("are not made of empty cells or prisms", () => {
    expect(lineLengths(["***....."]).length).toBe(0);
  });

  it("count for nothing while their pieces are in the air", () => {
    const game = sparse(normal(block), ["..2.....", "221.....", "341.....", "5631...."]);
    swap(2, 7, 3, 7);
    settle();
    expect(game.score).toBe(2);
    expect(rowsOf(3)).toStrictEqual(["22......", "34......", "5623...."]);
  });
});

describe("moves", () => {
  it("include a swap where only the other piece lands in a line", () => {
    sparse(normal(block), ["1121...."]);
    swap(2, 7, 3, 7);
    expect(settle()).toContain(Step.Matched);
  });

  it("don't include two equal pieces, or a swap with no line, which slides back", () => {
    const game = sparse(normal(block), ["11213..."]);
    const before = saved(game);
    swap(0, 7, 1, 7);
    expect(settle()).toStrictEqual([Step.Swapped, Step.Undone]);
    swap(3, 7, 4, 7);
    expect(settle()).toStrictEqual([Step.Swapped, Step.Undone]);
    expect(saved(game)).toStrictEqual(before);
  });

  it("don't include pushing a piece into an empty cell", () => {
    sparse(normal(block), ["11.12322"]);
    swap(3, 7, 2, 7);
    expect(settle()).toStrictEqual([Step.Swapped, Step.Undone]);
  });

  it("are found in the bottom row and in the right column", () => {
    expect(on(normal(block), ["....1121"]).over).toBe(false);
    expect(on(normal(block), [".......1", ".......2", ".......1", ".......1"]).over).toBe(false);
    expect(on(normal(block), stuckRows(8, 8)).over).toBe(true);
  });

  it("need two neighbours", () => {
    started(normal(block));
    machine.select(cellAt(7, 0));
    expect(machine.state).toBe(Main.SELECT_2);
    machine.select(cellAt(0, 1));
    expect(machine.state).toBe(Main.SELECT_1);
  });
});

describe("hidden rows", () => {
  it("form no line and no move, so such a board is dealt again", () => {
    const game = started(endless(block));
    game.score = 70;
    // A line and a move in the hidden rows, and a column of three that reaches into them.
    lay(["1111121345", "1234563712"].concat(stuckRows(10, 10)));
    expect(lines.find(board)).toBe(0);
    findMoves(position);
    expect(position.moves.count).toBe(0);
    expect(resume(game)).toStrictEqual([Step.Stuck, Step.Dealt, Step.Rested]);
    expect(game.score).toBe(70);
  });

  it("feed the visible ones, and new pieces come from the lowest gap up", () => {
    board.resize(2, 3, 2);
    lay(["12", "34", ".5", ".6", "7."]);
    fall(board, drops);
    expect(rowsOf(5)).toStrictEqual(["..", ".2", "14", "35", "76"]);
    expect([drops[cellAt(0, 0)], drops[cellAt(0, 2)], drops[cellAt(1, 2)]]).toStrictEqual([
      2, 0, 1,
    ]);
    position.rng.state = 1;
    fill(position, drops);
    expect(rowsOf(5)).toStrictEqual(["15", "12", "14", "35", "76"]);
  });
});

describe("seeded games: deals and rests are full, with a move and no line; saves load the same", () => {
  it("on 8×8", () => expectSoundGames((): BoardGame => normal(block)));
  it("on 10×10 under 10", () => expectSoundGames((): BoardGame => endless(block)));
  it("on 6×9 under 3", () => expectSoundGames(narrow));

  it("never show a deal that has no move", () => {
    for (let code = 1; code <= 40; code++) {
      const game = makeGame<Narrow>(block);
      game.position.setUp(3, 3, 0, 1);
      game.start(NO_LEVEL, code, 0);
      machine.run(game);
      while (step() == Step.Misdealt) expect(rowsOf(3).join("")).toBe(".........");
      expect(machine.report.step).toBe(Step.Dealt);
      expect(settle()).toStrictEqual([Step.Rested]);
    }
  });
});

describe("a game with no rules of its own", () => {
  it("has no gauge, no clock and free hints", () => {
    const game = started(narrow());
    expect(game.gauge()).toBe(NO_GAUGE);
    expect(machine.tick()).toBe(false);
    expect(game.hintPrice()).toBe(0);
    expect(machine.hint()).not.toBe(NO_CELL);
    expect([game.outcome(), game.nextVariant()]).toStrictEqual([0, 0]);
    expect(machine.takeBack(true)).toBe(false);
  });
});

describe("a game is one value", () => {
  it("so a copy of its block plays on alike, and leaves the first as it was", () => {
    const other = memory.data(GAME_SIZE, 8);
    const game = started(blitz(block), 4);
    const before = bytesAt(block, GAME_SIZE);
    memory.copy(other, block, GAME_SIZE);
    const games: BoardGame[] = [changetype<BoardGame>(other + OBJECT_HEADER), game];
    for (let index = 0; index < games.length; index++) {
      expect(bytesAt(block, GAME_SIZE)).toBe(before);
      resume(games[index]);
      for (let turn = 0; turn < 20; turn++) {
        makeSwap(games[index].position.moves.first);
        settle();
      }
    }
    expect(game.score).toBeGreaterThan(0);
    expect(bytesAt(other, GAME_SIZE)).toBe(bytesAt(block, GAME_SIZE));
  });

  it("and the largest fits its block", () => {
    expect(OBJECT_HEADER + OWN_ARRAYS_AT + MAX_MOVES * 4).toBeLessThanOrEqual(GAME_SIZE);
    expect(OBJECT_HEADER + POSITION_AT + RACK_SIZE).toBeLessThanOrEqual(GAME_SIZE);
  });
});
