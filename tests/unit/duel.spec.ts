import { Figure, figures } from "../../assembly/core/figures";
import { gameRng } from "../../assembly/core/game";
import { duel, Opponent, Outcome, SECOND_STARTS } from "../../assembly/games/duel/duel";
import { board } from "../../assembly/match3/board";
import { cellAt, DOWNWARD, firstOf, NO_CELL, secondOf } from "../../assembly/match3/cell";
import { computer, Strength } from "../../assembly/match3/computer";
import { moves, Report } from "../../assembly/match3/machine";
import { lay, loads, saved, settle, sparse, started, swap, withByte } from "./support";

function choice(strength: Strength): i32 {
  computer.consider(board, strength);
  let chosen = NO_CELL;
  while (chosen == NO_CELL) chosen = computer.think();
  return chosen;
}

describe("a duel", () => {
  it("passes the turn after a line of 3, and scores it for the mover", () => {
    const game = sparse(duel(), ["5565....", "11213343"]);
    swap(game, 6, 7, 7, 7);
    settle(game);
    expect([game.side, game.movesLeft(0), game.movesLeft(1)]).toStrictEqual([1, 14, 15]);
    swap(game, 2, 6, 3, 6);
    settle(game);
    game.describe();
    expect([game.side, game.scoreOf(0), game.scoreOf(1), figures[Figure.Rival]]).toStrictEqual([
      0, 2, 2, 2,
    ]);
  });

  it("gives an extra move for a line of 4", () => {
    const game = sparse(duel(), ["..1.....", "11213343"]);
    swap(game, 2, 6, 2, 7);
    expect(settle(game)).toContain(Report.ExtraMove);
    expect([game.side, game.movesLeft(0)]).toStrictEqual([0, 15]);
  });

  it("keeps the turn after an invalid swap", () => {
    const game = sparse(duel(), ["11213343"]);
    swap(game, 0, 7, 1, 7);
    settle(game);
    expect(game.turns).toBe(0);
  });

  it("ends after 15 turns each, and a rematch swaps who starts", () => {
    const game = started(duel(), 5, Opponent.SamePad + SECOND_STARTS);
    expect(game.side).toBe(1);
    while (!game.over) {
      game.select(firstOf(moves.first));
      game.select(secondOf(moves.first));
      settle(game);
    }
    expect([game.turns, game.movesLeft(0), game.movesLeft(1)]).toStrictEqual([30, 0, 0]);
    expect(game.nextOption()).toBe(Opponent.SamePad);
  });

  it("names the winner", () => {
    const game = started(duel(), 1, Opponent.SecondPad);
    expect(game.outcome()).toBe(Outcome.Draw);
    game.rivalScore = 1;
    expect(game.outcome()).toBe(Outcome.SecondWins);
    game.option = Opponent.Hard;
    expect(game.outcome()).toBe(Outcome.ComputerWins);
    game.score = 2;
    expect(game.outcome()).toBe(Outcome.PersonWins);
  });

  it("is saved whole, and refused with an unknown opponent", () => {
    const record = saved(started(duel(), 9, Opponent.Hard + SECOND_STARTS));
    const game = duel();
    expect(loads(game, record)).toBe(true);
    expect(saved(game)).toStrictEqual(record);
    expect(loads(duel(), withByte(record, 16, 5))).toBe(false);
  });
});

describe("the computer", () => {
  it("neither reads nor draws from the game's generator", () => {
    for (let strength = Strength.Easy; strength <= Strength.Hard; strength++) {
      for (let code = 1; code <= 5; code++) {
        started(duel(), code);
        const chosen = choice(strength);
        expect(moves.has(chosen)).toBe(true);
        gameRng.state = 12345;
        expect(choice(strength)).toBe(chosen);
        expect(gameRng.state).toBe(12345);
      }
    }
  });

  it("at Medium takes the longest line", () => {
    started(duel());
    lay(["..1.....", "11213343"]);
    expect(choice(Strength.Medium)).toBe(cellAt(2, 6) + DOWNWARD);
  });
});
