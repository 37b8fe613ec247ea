import { gameRng } from "../../assembly/core/game";
import { fresh } from "../../assembly/core/memory";
import { jewels } from "../../assembly/games/jewels/jewels";
import { swapper } from "../../assembly/games/swapper/swapper";
import { board } from "../../assembly/match3/board";
import { BoardGame, NO_GAUGE, Price } from "../../assembly/match3/board-game";
import { cellAt, DOWNWARD, firstOf, NO_CELL, secondOf } from "../../assembly/match3/cell";
import { drops, fall, fill } from "../../assembly/match3/gravity";
import { crossings, lines } from "../../assembly/match3/lines";
import { Main, moves, Report } from "../../assembly/match3/machine";
import { findMoves } from "../../assembly/match3/moves";
import { lay, loads, on, rowsOf, saved, settle, sparse, started, stuckRows, swap } from "./support";

/** A game of a third size, with no rules of its own. */
class Narrow extends BoardGame {
  transfer(): void {
    super.transfer();
    this.transferBoard();
  }
}

function narrow(): BoardGame {
  const game = fresh<Narrow>();
  game.setUp(6, 11, 3);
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
    agreed = agreed && moves.has(cell) == makesLine(cell, cell + 1);
    agreed = agreed && moves.has(cell + DOWNWARD) == makesLine(cell, cell + 16);
    count += i32(moves.has(cell)) + i32(moves.has(cell + DOWNWARD));
  }
  expect(agreed).toBe(true, "the bit masks and trying each swap disagree");
  expect(count).toBe(moves.count);
  expect(count).toBeGreaterThan(0);
}

function expectSoundGames(make: () => BoardGame): void {
  for (let code = 1; code <= 25; code++) {
    let game = started(make(), code * 39_119);
    for (let turn = 0; turn < 12 && !game.over; turn++) {
      expectRestingBoard();
      game.select(firstOf(moves.first));
      game.select(secondOf(moves.first));
      game.advance();
      const justSwapped = saved(game);
      settle(game);
      const atRest = saved(game);
      game = make();
      expect(loads(game, justSwapped)).toBe(true);
      settle(game);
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
    expect(crossings.count).toBe(1);
    expect(crossings.first).toBe(cellAt(1, 6));
  });

  it("don't run from the end of one row into the next", () => {
    expect(lineLengths(["23456711", "11234567"]).length).toBe(0);
  });

  it("are not made of empty cells or prisms", () => {
    expect(lineLengths(["***....."]).length).toBe(0);
  });

  it("count for nothing while their pieces are in the air", () => {
    const game = sparse(swapper(false), ["..2.....", "221.....", "341.....", "5631...."]);
    swap(game, 2, 7, 3, 7);
    settle(game);
    expect(game.score).toBe(2);
    expect(rowsOf(3)).toStrictEqual(["22......", "34......", "5623...."]);
  });
});

describe("moves", () => {
  it("include a swap where only the other piece lands in a line", () => {
    const game = sparse(swapper(false), ["1121...."]);
    swap(game, 2, 7, 3, 7);
    expect(settle(game)).toContain(Report.Matched);
  });

  it("don't include two equal pieces, or a swap with no line, which slides back", () => {
    const game = sparse(swapper(false), ["11213..."]);
    const before = saved(game);
    swap(game, 0, 7, 1, 7);
    expect(settle(game)).toStrictEqual([Report.Swapped, Report.Undone]);
    swap(game, 3, 7, 4, 7);
    expect(settle(game)).toStrictEqual([Report.Swapped, Report.Undone]);
    expect(saved(game)).toStrictEqual(before);
  });

  it("don't include pushing a piece into an empty cell", () => {
    const game = sparse(swapper(false), ["11.12322"]);
    swap(game, 3, 7, 2, 7);
    expect(settle(game)).toStrictEqual([Report.Swapped, Report.Undone]);
  });

  it("are found in the bottom row and in the right column", () => {
    expect(on(swapper(false), ["....1121"]).over).toBe(false);
    expect(on(swapper(false), [".......1", ".......2", ".......1", ".......1"]).over).toBe(false);
    expect(on(swapper(false), stuckRows(8, 8)).over).toBe(true);
  });

  it("need two neighbours", () => {
    const game = started(swapper(false));
    game.select(cellAt(7, 0));
    expect(game.state).toBe(Main.SELECT_2);
    game.select(cellAt(0, 1));
    expect(game.state).toBe(Main.SELECT_1);
  });
});

describe("hidden rows", () => {
  it("form no line and no move, so such a board is dealt again", () => {
    const game = started(jewels());
    game.score = 70;
    // A line and a move in the hidden rows, and a column of three that reaches into them.
    lay(["1111121345", "1234563712"].concat(stuckRows(10, 10)));
    expect(lines.find(board)).toBe(0);
    findMoves(board, moves);
    expect(moves.count).toBe(0);
    game.state = Main.HAS_POSSIBLE_MATCH3;
    expect(settle(game)).toStrictEqual([Report.Stuck, Report.Dealt, Report.Rested]);
    expect(game.score).toBe(70);
  });

  it("feed the visible ones, and new pieces come from the lowest gap up", () => {
    board.resize(2, 3, 2);
    lay(["12", "34", ".5", ".6", "7."]);
    fall(board);
    expect(rowsOf(5)).toStrictEqual(["..", ".2", "14", "35", "76"]);
    expect([drops[cellAt(0, 0)], drops[cellAt(0, 2)], drops[cellAt(1, 2)]]).toStrictEqual([
      2, 0, 1,
    ]);
    gameRng.state = 1;
    fill(board, gameRng);
    expect(rowsOf(5)).toStrictEqual(["15", "12", "14", "35", "76"]);
  });
});

describe("seeded games: deals and rests are full, with a move and no line; saves load the same", () => {
  it("on 8×8", () => expectSoundGames((): BoardGame => swapper(false)));
  it("on 10×10 under 10", () => expectSoundGames((): BoardGame => jewels()));
  it("on 6×11 under 3", () => expectSoundGames(narrow));

  it("never show a deal that has no move", () => {
    for (let code = 1; code <= 40; code++) {
      const game = fresh<Narrow>();
      game.setUp(3, 3, 0);
      game.start(code, 0);
      expect(settle(game)).toStrictEqual([Report.Dealt, Report.Rested]);
    }
  });
});

describe("a game with no rules of its own", () => {
  it("has no gauge, no clock and free hints", () => {
    const game = started(narrow());
    expect(game.gauge()).toBe(NO_GAUGE);
    expect(game.tick()).toBe(false);
    expect(game.price()).toBe(Price.Free);
    expect(game.hint()).not.toBe(NO_CELL);
    expect([game.outcome(), game.nextOption()]).toStrictEqual([0, 0]);
  });
});
