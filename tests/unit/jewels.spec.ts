import { Figure, figures } from "../../assembly/core/figures";
import { jewels } from "../../assembly/games/jewels/jewels";
import { Report } from "../../assembly/match3/machine";
import { settle, sparse, started, swap } from "./support";

describe("Jewels Endless", () => {
  it("pays five times Swapper's points, and counts lines, moves and the longest chain", () => {
    const game = sparse(jewels(), ["..2.3....5", "1121233556"]);
    swap(game, 2, 9, 3, 9);
    settle(game);
    game.describe();
    expect(game.score).toBe(60);
    expect([figures[Figure.Lines], figures[Figure.Choices], game.scoreDetail()]).toStrictEqual([
      3, 1, 2,
    ]);
  });

  it("gives hints for nothing", () => {
    const game = started(jewels());
    game.score = 10;
    game.hint();
    expect(game.score).toBe(10);
  });

  it("ends when the player says so", () => {
    const game = started(jewels());
    game.resign();
    expect(settle(game)).toStrictEqual([Report.Over]);
  });
});
