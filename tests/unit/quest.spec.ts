import { spareRng } from "../../assembly/core/rng";
import { Quest, quest } from "../../assembly/games/quest/quest";
import { GOALS } from "../../assembly/games/quest/goals";
import { STAGES } from "../../assembly/games/quest/stages";
import { Thing } from "../../assembly/games/quest/things";
import { cellAt, columnOf, NO_CELL, ROW, rowOf } from "../../assembly/match3/cell";
import { hasLine } from "../../assembly/match3/look-ahead";
import { EMPTY, isFixture } from "../../assembly/match3/piece";
import { Step } from "../../assembly/match3/report";
import { Text } from "../../build/generated/text";
import {
  block,
  board,
  landMove,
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
  step,
  swap,
  withByte,
} from "./support";

/** Stages whose first goal is each of these. */
const COLLECTING = 1;
const PIXELS = 11;
const KEYS = 21;
const BATTERIES = 31;

/** A stage on these rows, with no new pieces and no dead pixels. */
function onStage(stage: i32, rows: string[]): Quest {
  const game = started(quest(block), stage, 1);
  lay(rows);
  memory.fill(position.deadPixels.address, 0, 128);
  position.refills = false;
  resume(game);
  return game;
}

function countOf(piece: i32): i32 {
  let count = 0;
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) count += i32(board[cell] == piece);
  return count;
}

function deadCount(): i32 {
  let count = 0;
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell))
    count += i32(position.deadPixels[cell] > 0);
  return count;
}

function move(game: Quest, ax: i32, ay: i32, bx: i32, by: i32): void {
  swap(ax, ay, bx, by);
  landMove(game);
}

describe("the Quest's cells", () => {
  it("pieces are collected from lines and from blasts", () => {
    const game = onStage(COLLECTING, ["1.......", "a1213456"]);
    move(game, 2, 7, 3, 7);
    expect(game.goals.toGo[0]).toBe(game.stage.goals.toGo[0] - 4);
  });

  it("a dead pixel goes with a piece that is cleared on it, and a dark one with the second", () => {
    const game = onStage(PIXELS, ["11213456"]);
    position.deadPixels[cellAt(0, 7)] = 1;
    position.deadPixels[cellAt(1, 7)] = 2;
    position.deadPixels[cellAt(3, 7)] = 1;
    move(game, 2, 7, 3, 7);
    expect([
      position.deadPixels[cellAt(0, 7)],
      position.deadPixels[cellAt(1, 7)],
      position.deadPixels[cellAt(3, 7)],
    ]).toStrictEqual([0, 1, 1]);
    expect(game.goals.toGo[0]).toBe(game.stage.goals.toGo[0] - 1);
  });

  it("a key breaks beside a line but not at its corner, and pieces drop past one", () => {
    const game = onStage(KEYS, ["5.......", "#.......", "4#.#....", "11213456"]);
    move(game, 2, 7, 3, 7);
    expect(rowsOf(4)).toStrictEqual(["........", "#.......", "5..#....", "4..23456"]);
    expect(game.goals.toGo[0]).toBe(game.stage.goals.toGo[0] - 1);
  });

  it("a key is never swapped, not even with a prism", () => {
    const game = started(quest(block), KEYS, 1);
    lay(["..1.....", "11#*%..."]);
    game.listMoves();
    expect(position.moves.count).toBe(0);
  });

  it("a blast breaks a key and spares a battery", () => {
    const game = onStage(KEYS, [".%......", ".#......", "3456....", "1A21...."]);
    move(game, 2, 7, 3, 7);
    expect(game.goals.toGo[0]).toBe(game.stage.goals.toGo[0] - 1);
    expect(position.doomed.has(cellAt(1, 7)) && board[cellAt(1, 7)] == Thing.Battery).toBe(true);
  });

  it("batteries never match, but swap and fall, and are delivered on the bottom row", () => {
    const game = onStage(BATTERIES, ["%%%.....", "2345...."]);
    expect(hasLine(board)).toBe(false);
    lay(["11%1....", "2345...."]);
    resume(game);
    move(game, 2, 6, 3, 6);
    expect(rowsOf(2)).toStrictEqual(["...%....", "2345...."]);
    lay(["%.......", "1121...."]);
    resume(game);
    swap(2, 7, 3, 7);
    settle();
    expect([countOf(Thing.Battery), game.goals.toGo[0]]).toStrictEqual([0, 1]);
  });

  it("a stuck board is dealt again with its keys, batteries and dead pixels", () => {
    const game = started(quest(block), 40, 1);
    const before = [countOf(Thing.Battery), countOf(Thing.StuckKey), deadCount()];
    for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
      if (!isFixture(board[cell])) board[cell] = 1 + ((columnOf(cell) + 3 * rowOf(cell)) % 7);
    }
    expect(resume(game)).toStrictEqual([Step.Stuck, Step.Dealt, Step.Rested]);
    expect([countOf(Thing.Battery), countOf(Thing.StuckKey), deadCount()]).toStrictEqual(before);
  });
});

describe("every stage, played at random", () => {
  it("loses a battery, key or pixel only by its rule, leaves no gap, and ends every move", () => {
    for (let round = 0; round < 3 * STAGES; round++) {
      const game = started(quest(block), 1 + (round % STAGES), 2 * round + 1);
      const goals = game.stage.goals.what;
      spareRng.seed(round + 1);
      while (!game.over) {
        let chosen = position.moves.first;
        for (let skip = spareRng.below(position.moves.count); skip > 0; skip--)
          chosen = position.moves.after(chosen);
        makeSwap(round < STAGES ? machine.hint() : chosen);
        let batteries = countOf(Thing.Battery);
        let keys = countOf(Thing.StuckKey);
        let isSound = true;
        for (let steps = 0; step() != Step.Waiting; steps++) {
          isSound = isSound && steps < 500;
          if (machine.report.step == Step.Fell) {
            isSound =
              isSound &&
              countOf(EMPTY) == 0 &&
              countOf(Thing.Battery) == batteries &&
              countOf(Thing.StuckKey) == keys;
          }
          if (machine.report.step != Step.Matched) continue;
          const cells = machine.report.lines.cells;
          for (
            let cell = position.doomed.first;
            cell != NO_CELL;
            cell = position.doomed.after(cell)
          ) {
            if (board[cell] == Thing.Battery && rowOf(cell) == 7) batteries--;
            if (board[cell] != Thing.StuckKey) continue;
            keys--;
            const isBeside =
              cells.has(cell + 1) ||
              cells.has(max(cell - 1, 0)) ||
              cells.has(cell + ROW) ||
              (cell >= ROW && cells.has(cell - ROW));
            isSound = isSound && (isBeside || position.spent.count > 0);
          }
        }
        for (let goal = 0; goal < GOALS; goal++) {
          const left = goals[goal] == Thing.DeadPixel ? deadCount() : countOf(goals[goal]);
          isSound = isSound && (goals[goal] < Thing.StuckKey || game.goals.toGo[goal] == left);
        }
        if (!isSound) expect(round).toBe(-1, "this round broke a rule");
      }
      expect(game.limit.isReached).toBe(true);
    }
  });
});

describe("a stage", () => {
  it("is saved whole, and refused with an unknown number or cell", () => {
    const record = saved(started(quest(block), 40, 5));
    const game = quest(block);
    expect(loads(game, record)).toBe(true);
    expect(saved(game)).toStrictEqual(record);
    expect(loads(quest(block), withByte(record, 0, 41))).toBe(false);
    expect(loads(quest(block), withByte(record, 22, 33))).toBe(false);
  });

  it("is hinted towards its goal", () => {
    onStage(COLLECTING, ["11212232"]);
    expect(machine.hint()).toBe(cellAt(2, 7));
  });

  it("opens on its goals in words, and lists only the unfinished ones after a loss", () => {
    expect(said(started(quest(block), KEYS, 1).welcome(false)).endsWith("OR A BLAST.")).toBe(true);
    const game = started(quest(block), 40, 1);
    game.goals.toGo[0] = 0;
    expect(said(game.summary(Text.OK))).toBe("STILL TO GO: PDEAD PIXELS TO CLEAR 14 OK");
  });

  it("says how it stands", () => {
    const game = started(quest(block), 10, 1);
    expect(said(game.corner(0))).toBe("NO. 10");
    expect(said(game.panel(machine.report)).startsWith("MOVES")).toBe(true);
    expect(said(game.summary(Text.NOTHING)).startsWith("STILL TO GO")).toBe(true);
    expect(game.outcome()).toBe(0);
    expect(said(game.title(Text.NOTHING))).toBe("TOTAL RECALL");
    expect(said(game.welcome(false))).toBe(
      "#DIAMONDS TO COLLECT 36 $TRIANGLES TO COLLECT 36 MOVES 30 SPARE MOVES FOR ## 3 SPARE MOVES FOR ### 7",
    );
    game.goals.toGo[0] = 0;
    game.goals.toGo[1] = 0;
    expect(said(game.verdict())).toBe("OUT OF MOVES");
    expect(resume(game)[0]).toBe(Step.Decided);
    expect(said(game.verdict())).toBe("GOAL MET!");
    expect(said(game.panel(machine.report)).startsWith("SPARE 30")).toBe(true);
    expect(game.outcome()).toBe(3);
    expect(said(game.summary(Text.NOTHING)).startsWith("SCORE")).toBe(true);
    expect(game.rng.state).not.toBe(game.deal);
  });
});
