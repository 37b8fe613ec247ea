import { Blitz, blitz } from "../../assembly/games/blitz/blitz";
import { cellAt, NO_CELL } from "../../assembly/match3/cell";
import { Special } from "../../assembly/match3/piece";
import { Step } from "../../assembly/match3/report";
import {
  block,
  board,
  loads,
  machine,
  on,
  position,
  resume,
  rowsOf,
  said,
  saved,
  settle,
  sparse,
  started,
  step,
  stuckRows,
  swap,
  withByte,
} from "./support";

/** The floor after one wave. */
function afterWave(rows: string[], ax: i32, ay: i32, bx: i32, by: i32): string {
  sparse(blitz(block), rows);
  swap(ax, ay, bx, by);
  while (step() != Step.Fell);
  return rowsOf(1)[0];
}

/** A full board with no other move, with these pieces in row 4 from column 2. */
function withPieces(pieces: string): Blitz {
  const rows = stuckRows(10, 10);
  rows[4] = rows[4].substr(0, 2) + pieces + rows[4].substr(2 + pieces.length);
  return on(blitz(block), rows);
}

/** What goes when the piece at (3, 4) is moved to (4, 4), drawn with # and dots. */
function blast(pieces: string): string[] {
  withPieces(pieces);
  swap(3, 4, 4, 4);
  step();
  expect(step()).toBe(Step.Matched);
  const rows: string[] = [];
  for (let row = 0; row < 10; row++) {
    let text = "";
    for (let column = 0; column < 10; column++)
      text += position.doomed.has(cellAt(column, row)) ? "#" : ".";
    rows.push(text);
  }
  return rows;
}

describe("Blitz leaves", () => {
  it("a bomb where the player's piece joined a line of 4", () => {
    expect(afterWave([".1........", "1211......"], 1, 8, 1, 9)).toBe(".a........");
  });

  it("a beam where two lines cross, and nothing more for a line of 4 among them", () => {
    expect(afterWave([".1........", ".1........", ".1........", "1211......"], 0, 9, 1, 9)).toBe(
      "2A........",
    );
  });

  it("a prism for a line of 5", () => {
    expect(afterWave(["..1.......", "11211....."], 2, 8, 2, 9)).toBe("..*.......");
  });

  it("a bomb in the middle of a line made by falling", () => {
    sparse(blitz(block), [".22.......", "11212....."]);
    swap(2, 9, 3, 9);
    for (let falls = 0; falls < 2;) falls += i32(step() == Step.Fell);
    expect(rowsOf(1)[0]).toBe("...b......");
  });
});

// prettier-ignore
describe("Blitz's blasts", () => {
  it("a bomb in a line takes 3×3", () => {
    expect(blast("1d744")).toStrictEqual([
      "..........", "..........", "..........", "...###....", "...####...",
      "...###....", "..........", "..........", "..........", ".........."]);
  });

  it("a beam in a line takes its row and column, and sets off what it hits", () => {
    expect(blast("1D7446g")).toStrictEqual([
      "....#.....", "....#.....", "....#.....", "....#..###", "##########",
      "....#..###", "....#.....", "....#.....", "....#.....", "....#....."]);
  });

  it("bomb and bomb take 5×5", () => {
    expect(blast("1bc")).toStrictEqual([
      "..........", "..........", "..#####...", "..#####...", "..#####...",
      "..#####...", "..#####...", "..........", "..........", ".........."]);
  });

  it("bomb and beam take three rows and three columns, either way round", () => {
    const expected = [
      "...###....", "...###....", "...###....", "##########", "##########",
      "##########", "...###....", "...###....", "...###....", "...###...."];
    expect(blast("1bC")).toStrictEqual(expected);
    expect(blast("1Bc")).toStrictEqual(expected);
  });

  it("beam and beam take all eight directions", () => {
    expect(blast("1BC")).toStrictEqual([
      "#...#...#.", ".#..#..#..", "..#.#.#...", "...###....", "##########",
      "...###....", "..#.#.#...", ".#..#..#..", "#...#...#.", "....#....#"]);
  });

  it("a prism takes every piece of the kind it is swapped with, and itself", () => {
    const expected = [
      "..#......#", "......#...", "...#......", "#......#..", "...##.....",
      ".#......#.", ".....#....", "..#......#", "......#...", "...#......"];
    expect(blast("1*3")).toStrictEqual(expected);
  });

  it("prism and bomb set off every piece of the kind as a bomb", () => {
    expect(blast("1*c")).toStrictEqual([
      ".###.#####", ".#########", "#########.", "#####.###.", "#####.####",
      "##########", "##########", ".#########", ".#########", "..######.."]);
  });

  it("prism and beam set off every piece of the kind as a beam", () => {
    sparse(blitz(block), ["....3.....", "1245645...", "2*C1212121"]);
    swap(1, 9, 2, 9);
    while (step() != Step.Fell);
    expect(rowsOf(2)).toStrictEqual(["..........", "1.45.45..."]);
  });

  it("prism and prism take the whole board", () => {
    expect(blast("1**").join("")).toBe("#".repeat(100));
  });

  it("a prism that is hit takes the commonest kind left", () => {
    sparse(blitz(block), ["..*.......", "1a21567667"]);
    swap(2, 9, 3, 9);
    while (step() != Step.Fell);
    expect(rowsOf(1)[0]).toBe("...25.7..7");
  });
});

describe("what went off in a cell", () => {
  it("is the bomb or the beam that stood in the line", () => {
    blast("1d744");
    expect(position.firedAt(cellAt(4, 4))).toBe(Special.Bomb);
    blast("1D744");
    expect(position.firedAt(cellAt(4, 4))).toBe(Special.Beam);
  });

  it("is still that, when the wave leaves the other kind there", () => {
    sparse(blitz(block), [".A........", "1211......"]);
    swap(1, 8, 1, 9);
    while (step() != Step.Matched);
    expect(rowsOf(1)[0].charAt(1)).toBe("a");
    expect(position.firedAt(cellAt(1, 9))).toBe(Special.Beam);
    sparse(blitz(block), [".1........", ".1........", "a211......"]);
    swap(0, 9, 1, 9);
    while (step() != Step.Matched);
    expect(rowsOf(1)[0].charAt(1)).toBe("A");
    expect(position.firedAt(cellAt(1, 9))).toBe(Special.Bomb);
  });

  it("is nothing, for the plain half of a pairing", () => {
    blast("1*3");
    expect(position.firedAt(cellAt(3, 4))).toBe(Special.None);
    expect(position.firedAt(cellAt(4, 4))).toBe(Special.Prism);
  });
});

describe("a game of Blitz", () => {
  it("adds 5 points for each piece blasted outside the lines", () => {
    const game = withPieces("1d744");
    swap(3, 4, 4, 4);
    step();
    step();
    expect(game.score).toBe(10 + 7 * 5);
  });

  it("counts pairings as moves, and hints at them", () => {
    withPieces("1bc");
    expect(machine.hint()).toBe(cellAt(3, 4));
  });

  it("lasts 90 seconds, and then sets off what is left", () => {
    const game = withPieces("1*3");
    let seconds = 0;
    for (let frame = 1; frame < 5400; frame++) seconds += i32(machine.tick());
    expect([seconds, settle().length]).toStrictEqual([89, 0]);
    expect(said(game.panel(machine.report))).toBe("TIME 1");
    machine.tick();
    const reports = settle();
    expect([reports[0], reports[1], reports.pop()]).toStrictEqual([
      Step.Decided,
      Step.Matched,
      Step.Over,
    ]);
    expect(game.score).toBeGreaterThanOrEqual(15 * 5);
    for (let cell = 0; cell != NO_CELL; cell = board.after(cell))
      expect(board[cell]).toBeLessThan(Special.Bomb);
  });

  it("that is saved just after a pairing plays it when loaded", () => {
    let game = withPieces("1*c");
    swap(3, 4, 4, 4);
    step();
    const record = saved(game);
    settle();
    const atRest = saved(game);
    game = blitz(block);
    expect(loads(game, record)).toBe(true);
    resume(game);
    expect(saved(game)).toStrictEqual(atRest);
  });

  it("is refused with a special of no kind, or a move that is none", () => {
    const record = saved(started(blitz(block)));
    expect(loads(blitz(block), record)).toBe(true);
    expect(loads(blitz(block), withByte(record, 17, (record[17] & 0xe0) | 8))).toBe(false);
    expect(loads(blitz(block), withByte(withByte(record, 14, 1), 16, 1))).toBe(false);
  });
});
