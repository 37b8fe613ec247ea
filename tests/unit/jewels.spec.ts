import { endless } from "../../assembly/games/jewels/jewels";
import { Step } from "../../assembly/match3/report";
import { Text } from "../../build/generated/text";
import { block, machine, resume, said, settle, sparse, started, swap } from "./support";

describe("Jewels Endless", () => {
  it("pays five times Swapper's points, and counts lines, moves and the longest chain", () => {
    const game = sparse(endless(block), ["..2.3....5", "1121233556"]);
    swap(2, 9, 3, 9);
    settle();
    expect([game.score, game.scoreDetail()]).toStrictEqual([60, 2]);
    expect(said(game.corner(game.score))).toBe("60");
    expect(said(game.panel(machine.report))).toBe("LINES 3 OPEN MOVES 1 CHAIN 2");
    expect(said(game.summary(Text.OK))).toBe(
      "SCORE 60 MOVES MADE 1 LONGEST CHAIN 2 BEST MOVE 60 OK",
    );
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
