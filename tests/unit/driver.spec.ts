import { NO_LEVEL } from "../../assembly/core/game";
import { blitz } from "../../assembly/games/blitz/blitz";
import { endless } from "../../assembly/games/jewels/jewels";
import { puzzles } from "../../assembly/games/puzzles/puzzles";
import { normal } from "../../assembly/games/swapper/swapper";
import { BoardGame, STILL_THINKING } from "../../assembly/match3/board-game";
import { cellAt, firstOf, secondOf } from "../../assembly/match3/cell";
import { Driver, DRIVER_SIZE, Tick } from "../../assembly/match3/driver";
import { Step } from "../../assembly/match3/report";
import { block, lay, on, rowsOf, sparse, started, stuckRows } from "./support";

const driver = changetype<Driver>(memory.data(DRIVER_SIZE, 4));

/** Returns how many of its steps dropped a swap. */
function playOn(): i32 {
  let dropped = 0;
  while (!driver.isIdle) dropped += i32(driver.waiting.dropDisturbed(driver.advance()));
  return dropped;
}

function drive(game: BoardGame): void {
  driver.run(game);
  playOn();
}

function ticksUntil(tick: Tick): i32 {
  let frames = 1;
  while (driver.tick() != tick) frames++;
  return frames;
}

describe("the driver", () => {
  it("plays three waiting swaps in order, and takes no fourth", () => {
    const game = sparse(normal(block), ["56756...", "11213343"]);
    drive(game);
    const waiting = driver.waiting;
    expect(waiting.add(cellAt(0, 6), cellAt(0, 7))).toBe(true);
    expect(waiting.add(cellAt(6, 7), cellAt(7, 7))).toBe(true);
    expect(waiting.add(cellAt(1, 6), cellAt(1, 7))).toBe(true);
    expect(waiting.add(cellAt(2, 7), cellAt(3, 7))).toBe(false);
    expect([driver.advance().step, driver.advance().step]).toStrictEqual([
      Step.Swapped,
      Step.Undone,
    ]);
    expect([playOn(), game.tally.moves]).toStrictEqual([0, 1]);
    expect(rowsOf(1)).toStrictEqual(["11216..4"]);
  });

  it("drops a swap whose pieces have gone, or fallen", () => {
    for (let row = 6; row <= 7; row++) {
      const game = sparse(normal(block), ["67......", "56......", "11213343"]);
      drive(game);
      driver.waiting.add(cellAt(2, 7), cellAt(3, 7));
      driver.waiting.add(cellAt(0, row), cellAt(1, row));
      driver.advance();
      expect(driver.machine.report.disturbs(cellAt(3, 7))).toBe(true);
      expect(playOn()).toBe(1);
    }
  });

  it("drops every swap when a stuck board is dealt again, or a move is taken back", () => {
    const stuck = on(endless(block), ["1121"]);
    lay(stuckRows(10, 10));
    driver.run(stuck);
    driver.waiting.add(0, 1);
    const report = driver.advance();
    expect([report.step, i32(driver.waiting.dropDisturbed(report))]).toStrictEqual([Step.Stuck, 1]);
    const puzzle = started(puzzles(block), 60);
    drive(puzzle);
    const swap = puzzle.position.moves.first;
    driver.waiting.add(firstOf(swap), secondOf(swap));
    playOn();
    expect(report.disturbs(0)).toBe(false);
    expect(driver.machine.takeBack(false) && report.disturbs(0)).toBe(true);
  });

  it("forgets a hint that was being thought of", () => {
    drive(started(puzzles(block), 60));
    const machine = driver.machine;
    expect(machine.hint() == STILL_THINKING && machine.isThinking).toBe(true);
    machine.stopThinking();
    expect(machine.isThinking).toBe(false);
  });

  it("counts a clock in, unless a swap cuts that short, and stops it while paused", () => {
    const game = blitz(block);
    game.start(NO_LEVEL, 1, 0);
    drive(game);
    driver.startCountIn();
    expect([ticksUntil(Tick.Count), driver.count]).toStrictEqual([1, 3]);
    expect([ticksUntil(Tick.Figure), game.framesLeft]).toStrictEqual([150, 5340]);
    expect(driver.pause() && driver.isPaused).toBe(true);
    expect([driver.tick(), game.framesLeft]).toStrictEqual([Tick.Nothing, 5340]);
    driver.resume();
    driver.startCountIn();
    driver.waiting.add(0, 1);
    expect(ticksUntil(Tick.Figure)).toBe(60);
  });

  it("has nothing to pause in a game with no clock", () => {
    drive(sparse(normal(block), ["11213343"]));
    expect(driver.pause()).toBe(false);
  });
});
