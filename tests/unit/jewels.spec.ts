import { Figure, figures } from "../../assembly/core/figures";
import { endless } from "../../assembly/games/jewels/jewels";
import { Step } from "../../assembly/match3/report";
import { block, machine, resume, settle, sparse, started, swap } from "./support";

describe("Jewels Endless", () => {
  it("pays five times Swapper's points, and counts lines, moves and the longest chain", () => {
    const game = sparse(endless(block), ["..2.3....5", "1121233556"]);
    swap(2, 9, 3, 9);
    settle();
    game.describe();
    expect(game.score).toBe(60);
    expect([figures[Figure.Lines], machine.report.choices, game.scoreDetail()]).toStrictEqual([
      3, 1, 2,
    ]);
  });

  it("gives hints for nothing", () => {
    const game = started(endless(block));
    game.score = 10;
    machine.hint();
    expect(game.score).toBe(10);
  });

  it("ends when the player says so", () => {
    const game = started(endless(block));
    game.resign();
    expect(resume(game)).toStrictEqual([Step.Over]);
  });
});
