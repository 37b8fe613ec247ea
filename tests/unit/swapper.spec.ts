import { MAX_SCORE } from "../../assembly/core/game";
import { normal, Swapper, timed } from "../../assembly/games/swapper/swapper";
import { cellAt, NO_CELL, swapBetween } from "../../assembly/match3/cell";
import { Step } from "../../assembly/match3/report";
import { Text } from "../../build/generated/text";
import {
  block,
  landMove,
  lay,
  loads,
  machine,
  on,
  position,
  review,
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

const THREE = ["1121...."];

/** Swaps the floor cell of a column with its neighbour to the right, or above. */
function play(
  rows: string[],
  column: i32,
  upward: bool,
  level: i32 = 1,
  isTimed: bool = false,
): Swapper {
  const game = sparse(isTimed ? timed(block) : normal(block), rows);
  position.level = level;
  swap(column, 7, upward ? column : column + 1, upward ? 6 : 7);
  landMove(game);
  return game;
}

function ticks(count: i32): void {
  while (count-- > 0) machine.tick();
}

describe("Swapper's points", () => {
  it("are 2, 4, 6 for a line of 3, 4, 5", () => {
    expect(play(THREE, 2, false).score).toBe(2);
    expect(play(["..1.....", "1121...."], 2, true).score).toBe(4);
    expect(play(["..1.....", "11211..."], 2, true).score).toBe(6);
  });

  it("are 2, 3, 4 at levels 1, 2, 3", () => {
    for (let level = 1; level <= 3; level++)
      expect(play(THREE, 2, false, level).score).toBe(level + 1);
  });

  it("are 4 in Timed", () => {
    expect(play(THREE, 2, false, 1, true).score).toBe(4);
  });

  it("are 8 for two lines from one swap, apart or as an L", () => {
    expect(play(["212.....", "121....."], 1, true).score).toBe(8);
    expect(play([".1......", ".1......", "1211...."], 0, false).score).toBe(8);
  });

  it("are 18 for three lines from one swap", () => {
    expect(play(["21......", "21......", "1211...."], 0, false).score).toBe(18);
  });

  it("are 2 + 4 + 6 for two more lines from falling, in one wave or two", () => {
    expect(play(["..3.....", "..233...", "11212..."], 2, false).score).toBe(12);
    const game = play(["..2.3...", "1121233."], 2, false);
    expect(said(game.panel(machine.report))).toBe("LEVEL 1");
    expect(said(game.summary(Text.OK))).toBe(
      "SCORE 12 SCORE *5 60 LEVEL 1 MOVES MADE 1 LONGEST CHAIN 2 BEST MOVE 12 OK",
    );
    expect([game.tally.moves, game.tally.bestChain, game.tally.bestMove]).toStrictEqual([1, 2, 12]);
  });

  it("are 20 + 12 for lines of 4 and 3 at level 2, Timed", () => {
    expect(play(["212.....", "1211...."], 1, true, 2, true).score).toBe(32);
  });

  it("stop at 9,999,999", () => {
    const game = sparse(normal(block), THREE);
    game.score = MAX_SCORE - 1;
    swap(2, 7, 3, 7);
    settle();
    expect(game.score).toBe(MAX_SCORE);
  });
});

describe("the bonus meter", () => {
  it("gains 1500 for each piece of a line but one", () => {
    expect(play(["212.....", "1211...."], 1, true).meter).toBe(3000 + 4500);
  });

  it("when full at rest, raises the level and takes 16 pieces for no points", () => {
    const game = started(normal(block));
    game.meter = 60_000;
    expect(review(game)).toBe(Step.LevelUp);
    expect([game.scoreDetail(), game.meter, game.score, position.doomed.count]).toStrictEqual([
      2, 0, 0, 16,
    ]);
  });

  it("is checked before moves are, and the level stops at 255", () => {
    const game = started(normal(block));
    lay(stuckRows(8, 8));
    position.level = 255;
    game.meter = 60_000;
    expect(review(game)).toBe(Step.LevelUp);
    expect(position.level).toBe(255);
  });
});

describe("Timed", () => {
  it("starts half full and drains 10 + 10 × level a frame, unless full", () => {
    const game = started(timed(block));
    ticks(10);
    expect(game.gauge()).toBe(30_000 - 200);
    position.level = 4;
    ticks(1);
    expect(game.meter).toBe(29_750);
    game.meter = 60_000;
    ticks(5);
    expect(game.meter).toBe(60_000);
  });

  it("asks to be saved once a second", () => {
    const game = started(timed(block));
    saved(game);
    game.needsSaving = false;
    ticks(59);
    expect(game.needsSaving).toBe(false);
    ticks(1);
    expect(game.needsSaving).toBe(true);
  });

  it("deals again when stuck, and holds the meter until the new board has landed", () => {
    const game = started(timed(block));
    ticks(1);
    lay(stuckRows(8, 8));
    expect(review(game)).toBe(Step.Stuck);
    ticks(50);
    expect(step()).toBe(Step.Dealt);
    ticks(50);
    expect(game.meter).toBe(29_980);
  });

  it("holds the meter during a level-up, and restarts it half full", () => {
    const game = started(timed(block));
    ticks(1);
    game.meter = 60_000;
    review(game);
    ticks(50);
    expect(game.meter).toBe(30_000);
  });

  it("ends at 0, before any swap", () => {
    const game = on(timed(block), THREE);
    game.meter = 20;
    ticks(1);
    swap(2, 7, 3, 7);
    expect(settle()).toStrictEqual([Step.Decided]);
    expect(said(game.verdict())).toBe("TIME UP");
    expect(game.over).toBe(true);
  });

  it("is rescued by a move under way", () => {
    const game = sparse(timed(block), ["11213343"]);
    game.meter = 40;
    ticks(1);
    swap(2, 7, 3, 7);
    step();
    ticks(6);
    settle();
    expect(game.over).toBe(false);
    expect(game.meter).toBe(3000);
  });
});

describe("hints", () => {
  it("show the first piece, row by row, that can be moved into a line", () => {
    on(normal(block), ["......3.", "11213343"]);
    expect(machine.hint()).toBe(swapBetween(cellAt(6, 6), cellAt(6, 7)));
    on(normal(block), THREE);
    expect(machine.hint()).toBe(swapBetween(cellAt(2, 7), cellAt(3, 7)));
  });

  it("cost 2 × (level + 1) points, down to 0, once a board", () => {
    const game = sparse(normal(block), ["11213343"]);
    position.level = 3;
    game.score = 9;
    expect(game.hintPrice()).toBe(8);
    machine.hint();
    machine.hint();
    expect([game.score, game.hintPrice()]).toStrictEqual([1, 0]);
    swap(2, 7, 3, 7);
    settle();
    machine.hint();
    expect(game.score).toBe(0);
  });

  it("cost 3,000 of Timed's meter, never taking it below 1,000 or raising it", () => {
    const before = [30_000, 3500, 500];
    const after = [27_000, 1000, 500];
    for (let index = 0; index < before.length; index++) {
      const game = started(timed(block));
      game.meter = before[index];
      expect(game.hintPrice()).toBe(5);
      machine.hint();
      expect(game.meter).toBe(after[index]);
    }
  });

  it("do nothing and cost nothing during a cascade or after game over", () => {
    const game = sparse(normal(block), THREE);
    game.score = 100;
    swap(2, 7, 3, 7);
    step();
    expect(machine.hint()).toBe(NO_CELL);
    settle();
    expect(game.over).toBe(true);
    expect([machine.hint(), game.score]).toStrictEqual([NO_CELL, 102]);
  });
});

describe("a saved Swapper", () => {
  it("loads without its tally, and ignores unknown flags", () => {
    const record = withByte(saved(started(normal(block))), 15, 0xfe).slice(0, 48);
    const game = normal(block);
    expect(loads(game, record)).toBe(true);
    expect(game.hintPaid).toBe(false);
  });

  it("is refused with any value out of range", () => {
    const record = saved(started(normal(block)));
    const places = [0, 2, 11, 12, 14, 16, 47];
    const values: u8[] = [0, 16, 1, 0, 235, 0x10, 0x81];
    for (let index = 0; index < places.length; index++) {
      expect(loads(normal(block), withByte(record, places[index], values[index]))).toBe(false);
    }
    expect(loads(normal(block), record.slice(0, 47))).toBe(false);
    const game = started(normal(block));
    position.rng.state = 0;
    expect(loads(game, saved(game))).toBe(false);
  });

  it("that is ended in mid-move keeps that move's points", () => {
    const game = sparse(normal(block), ["11213343"]);
    swap(2, 7, 3, 7);
    step();
    game.resign();
    expect(settle()).toContain(Step.Over);
    expect(game.score).toBe(2);
  });
});
