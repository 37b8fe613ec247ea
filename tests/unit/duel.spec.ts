import { GAME_SIZE, NO_COUNTER } from "../../assembly/core/game";
import { duel, Opponent, Outcome, SECOND_STARTS } from "../../assembly/games/duel/duel";
import { cellAt, DOWNWARD, NO_CELL } from "../../assembly/match3/cell";
import { computer, Strength } from "../../assembly/match3/computer";
import { MACHINE_SIZE } from "../../assembly/match3/machine";
import { Step } from "../../assembly/match3/report";
import { Text } from "../../build/generated/text";
import {
  block,
  bytesAt,
  lay,
  loads,
  machine,
  makeSwap,
  position,
  said,
  saved,
  settle,
  sparse,
  started,
  swap,
  withByte,
} from "./support";

function choice(strength: Strength): i32 {
  computer.consider(position, strength);
  let chosen = NO_CELL;
  while (chosen == NO_CELL) chosen = computer.think();
  return chosen;
}

describe("a duel", () => {
  it("passes the turn after a line of 3, and scores it for the mover", () => {
    const game = sparse(duel(block), ["5565....", "11213343"]);
    swap(6, 7, 7, 7);
    settle();
    expect([game.side, game.movesLeft(0), game.movesLeft(1)]).toStrictEqual([1, 14, 15]);
    swap(2, 6, 3, 6);
    settle();
    expect([game.side, game.scoreOf(0), game.scoreOf(1)]).toStrictEqual([0, 2, 2]);
    expect(said(game.summary(Text.NOTHING))).toBe("YOU 2 CPU 2 CODE 1");
    expect(said(game.corner(game.score))).toBe("");
  });

  it("gives an extra move for a line of 4", () => {
    const game = sparse(duel(block), ["..1.....", "11213343"]);
    swap(2, 6, 2, 7);
    expect(settle()).toContain(Step.ExtraMove);
    expect([game.side, game.movesLeft(0)]).toStrictEqual([0, 15]);
  });

  it("keeps the turn after an invalid swap", () => {
    const game = sparse(duel(block), ["11213343"]);
    swap(0, 7, 1, 7);
    settle();
    expect(game.limit.used).toBe(0);
  });

  it("ends after 15 turns each, and a rematch swaps who starts", () => {
    const game = started(duel(block), 5, Opponent.SamePad + SECOND_STARTS);
    expect(game.side).toBe(1);
    while (!game.over) {
      makeSwap(position.moves.first);
      settle();
    }
    expect([game.limit.used, game.movesLeft(0), game.movesLeft(1)]).toStrictEqual([30, 0, 0]);
    expect(game.nextVariant()).toBe(Opponent.SamePad);
  });

  it("names the winner", () => {
    const game = started(duel(block), 1, Opponent.SecondPad);
    expect(game.outcome()).toBe(Outcome.Unfinished);
    expect(game.isWon()).toBe(false);
    game.limit.used = 30;
    expect(game.outcome()).toBe(Outcome.Draw);
    game.rivalScore = 1;
    expect(game.outcome()).toBe(Outcome.SecondWins);
    game.variant = Opponent.Hard;
    expect(game.outcome()).toBe(Outcome.ComputerWins);
    game.score = 2;
    expect(game.outcome()).toBe(Outcome.PersonWins);
  });

  it("counts wins and losses against each strength of the computer, and against nobody else", () => {
    const game = started(duel(block), 1, Opponent.Easy);
    expect(game.counter()).toBe(NO_COUNTER);
    game.limit.used = 30;
    game.score = 1;
    expect(game.counter()).toBe(0);
    game.variant = Opponent.Hard;
    game.rivalScore = 2;
    expect(game.counter()).toBe(5);
    game.variant = Opponent.SecondPad;
    expect(game.counter()).toBe(NO_COUNTER);
  });

  it("is saved whole, and refused with an unknown opponent", () => {
    const record = saved(started(duel(block), 9, Opponent.Hard + SECOND_STARTS));
    const game = duel(block);
    expect(loads(game, record)).toBe(true);
    expect(saved(game)).toStrictEqual(record);
    expect(loads(duel(block), withByte(record, 16, 5))).toBe(false);
  });
});

describe("the computer", () => {
  it("leaves the position that it is shown, and the machine's report, as they are", () => {
    started(duel(block), 3);
    makeSwap(position.moves.first);
    settle();
    const before = [bytesAt(block, GAME_SIZE), bytesAt(changetype<usize>(machine), MACHINE_SIZE)];
    choice(Strength.Hard);
    expect(bytesAt(block, GAME_SIZE)).toBe(before[0]);
    expect(bytesAt(changetype<usize>(machine), MACHINE_SIZE)).toBe(before[1]);
  });

  it("neither reads nor draws from the game's generator", () => {
    for (let strength = Strength.Easy; strength <= Strength.Hard; strength++) {
      for (let code = 1; code <= 5; code++) {
        started(duel(block), code);
        const chosen = choice(strength);
        expect(position.moves.has(chosen)).toBe(true);
        position.rng.state = 12345;
        expect(choice(strength)).toBe(chosen);
        expect(position.rng.state).toBe(12345);
      }
    }
  });

  it("at Medium takes the longest line", () => {
    started(duel(block));
    lay(["..1.....", "11213343"]);
    expect(choice(Strength.Medium)).toBe(cellAt(2, 6) + DOWNWARD);
  });
});
