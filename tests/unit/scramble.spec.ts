import { Bytes } from "../../assembly/core/arrays";
import { GAME_SIZE, NO_LEVEL } from "../../assembly/core/game";
import { OBJECT_HEADER } from "../../assembly/core/memory";
import { spareRng } from "../../assembly/core/rng";
import { classic } from "../../assembly/games/scramble/classic";
import { holdsBlockedWord } from "../../assembly/games/scramble/dictionary";
import { LADDER, marathon } from "../../assembly/games/scramble/marathon";
import { Move, WORD_REPORT_SIZE, WordReport } from "../../assembly/games/scramble/move";
import { Scramble } from "../../assembly/games/scramble/scramble";
import { Text } from "../../build/generated/text";
import { WORD_TOTAL } from "../../build/generated/words";
import { block, bytesAt, loads, said, saved, withByte } from "./support";

const report = changetype<WordReport>(memory.data(WORD_REPORT_SIZE, 4));
const rack = changetype<Scramble>(block + OBJECT_HEADER).rack;
const word = rack.entry.word;
const letters = rack.letters;
const guess = rack.guess;

function hint(game: Scramble): bool {
  return game.play(Move.Hint, 0, report);
}

function judge(game: Scramble): bool {
  expect(game.play(Move.Guess, 0, report)).toBe(true);
  return report.wasRight;
}

function text(bytes: Bytes): string {
  return String.UTF8.decodeUnsafe(bytes.address, rack.length);
}

function dealt(game: Scramble, code: i32 = 1): Scramble {
  game.start(NO_LEVEL, code, 0);
  return game;
}

function spell(answer: string): void {
  while (rack.placed < answer.length) {
    // The last tile that fits: equal letters must be interchangeable.
    let tile = rack.length - 1;
    while (letters[tile] != answer.charCodeAt(rack.placed) || !rack.pick(tile)) tile--;
  }
}

function answer(game: Scramble, right: bool): bool {
  spell(text(right ? word : letters));
  return judge(game);
}

describe("Classic", () => {
  it("deals the five fruits in order, for 50 points", () => {
    const game = dealt(classic(block));
    const words: string[] = [];
    while (!game.over) {
      words.push(text(word));
      expect(answer(game, true)).toBe(true);
    }
    expect(words).toStrictEqual(["APPLE", "BANANA", "GRAPE", "ORANGE", "STRAWBERRY"]);
    expect([game.score, game.scoreDetail(), game.bestStreak]).toStrictEqual([50, 5, 5]);
  });

  it("gives nothing for a wrong guess, and takes PAGER for GRAPE", () => {
    const game = dealt(classic(block));
    expect(answer(game, false)).toBe(false);
    answer(game, false);
    spell("PAGER");
    expect(judge(game)).toBe(true);
    expect(said(game.status())).toBe("WORD 4 OF 5 WORTH 10");
    expect(said(game.summary(Text.OK))).toBe(
      "FINAL SCORE 10 WORDS RIGHT 1 OF 3 LONGEST STREAK 1 OK",
    );
  });

  it("can be ended by the player", () => {
    const game = dealt(classic(block));
    game.resign();
    expect(game.over).toBe(true);
  });
});

describe("a move", () => {
  it("that is made asks for a save, and one that is refused changes nothing", () => {
    const game = dealt(classic(block));
    game.needsSaving = false;
    const before = bytesAt(block, GAME_SIZE);
    expect(game.play(Move.Guess, 0, report)).toBe(false);
    expect(game.play(Move.TakeBack, 0, report)).toBe(false);
    expect(game.play(Move.Pick, 5, report)).toBe(false);
    expect(bytesAt(block, GAME_SIZE)).toBe(before);
    expect(game.play(Move.Pick, 4, report)).toBe(true);
    expect(game.needsSaving).toBe(true);
  });

  it("is reported: where mixed tiles came from, and what a guess was at", () => {
    const game = dealt(classic(block));
    const before = text(letters);
    expect(game.play(Move.Mix, 7, report)).toBe(true);
    for (let tile = 0; tile < rack.length; tile++)
      expect(before.charCodeAt(report.cameFrom[tile])).toBe(letters[tile]);
    hint(game);
    answer(game, true);
    expect(String.UTF8.decodeUnsafe(report.word.address, 11, true)).toBe("APPLE");
    expect(report.points).toBe(8);
  });
});

describe("a hint", () => {
  it("puts the tiles back, locks the next letter and costs 2 points", () => {
    const game = dealt(classic(block));
    spell("EL");
    hint(game);
    hint(game);
    expect([rack.placed, letters[guess[0]], letters[guess[1]]]).toStrictEqual([2, 65, 80]);
    expect(rack.takeBack(1)).toBe(false);
    answer(game, true);
    expect(game.score).toBe(6);
  });

  it("is given at most min(4, length − 2) times", () => {
    const game = dealt(classic(block));
    const counts: i32[] = [];
    while (!game.over) {
      while (hint(game));
      counts.push(rack.locked);
      answer(game, true);
    }
    expect(counts).toStrictEqual([3, 4, 3, 4, 4]);
  });
});

describe("the rack", () => {
  it("closes up when a tile is taken back", () => {
    dealt(classic(block));
    rack.pick(4);
    rack.pick(2);
    rack.pick(0);
    expect(rack.pick(2)).toBe(false);
    rack.takeBack(1);
    expect([rack.placed, guess[0], guess[1]]).toStrictEqual([2, 4, 0]);
  });

  it("mixes only the unplaced tiles, and leaves the game's generator alone", () => {
    dealt(classic(block));
    rack.pick(1);
    const before = text(letters);
    const state = rack.rng.state;
    spareRng.seed(1);
    expect(rack.mix(spareRng, report.cameFrom)).toBe(true);
    expect(text(letters)).not.toBe(before);
    expect(letters[1]).toBe(before.charCodeAt(1));
    expect(rack.rng.state).toBe(state);
  });

  it("stays as it is when there is nothing to mix", () => {
    dealt(classic(block));
    const before = text(letters);
    for (let tile = 0; tile < 4; tile++) rack.pick(tile);
    expect(rack.mix(spareRng, report.cameFrom)).toBe(false);
    expect(text(letters)).toBe(before);
  });

  it("knows a blocked word at its start, middle or end", () => {
    const racks = ["DAMNXXX", "XDAMNXX", "XXXDAMN", "XDAMXNX"];
    for (let index = 0; index < racks.length; index++) {
      for (let at = 0; at < 7; at++) letters[at] = racks[index].charCodeAt(at);
      expect(holdsBlockedWord(letters, 7)).toBe(index < 3);
    }
  });
});

describe("Marathon", () => {
  it("grows by a letter every five words, and deals every word once before it ends", () => {
    const game = dealt(marathon(block), 77);
    const seen = new Set<string>();
    while (!game.over) {
      if (game.round < 60) expect(rack.length).toBe(min(10, 4 + game.round / 5));
      seen.add(text(word));
      answer(game, true);
    }
    expect([seen.size, game.score]).toStrictEqual([WORD_TOTAL, 10 * WORD_TOTAL]);
  });

  it("ends at the third miss", () => {
    const game = dealt(marathon(block));
    answer(game, false);
    answer(game, true);
    answer(game, false);
    expect(said(game.status())).toBe("WORD 4 ; LIVES 1 WORTH 10");
    expect(game.over).toBe(false);
    answer(game, false);
    expect(game.over).toBe(true);
  });
});

describe("Ladder", () => {
  it("has a word of each length whatever is missed, and loads as a Ladder", () => {
    let game = marathon(block);
    game.start(NO_LEVEL, 77, LADDER);
    expect(said(game.welcome(true)).includes("SEVEN WORDS")).toBe(true);
    for (let length = 4; length <= 10; length++) {
      const record = saved(game);
      game = marathon(block);
      expect(loads(game, record)).toBe(true);
      expect(game.variant).toBe(LADDER);
      expect([rack.length, i32(game.over)]).toStrictEqual([length, 0]);
      expect(said(game.status())).toBe(`WORD ${length - 3} OF 7 WORTH 10`);
      answer(game, length == 10);
      expect(said(game.missCost())).toBe("NO POINTS");
    }
    expect([game.score, i32(game.over), i32(game.isWon())]).toStrictEqual([10, 1, 0]);
  });

  it("leaves Marathon its own welcome and lives", () => {
    const game = dealt(marathon(block));
    answer(game, false);
    expect(said(game.welcome(false)).includes("THREE LIVES")).toBe(true);
    expect(said(game.missCost())).toBe("A LIFE IS GONE: 2 LEFT");
  });
});

describe("a saved word game", () => {
  it("loads as the same game", () => {
    for (let code = 1; code <= 20; code++) {
      let game = dealt(code % 2 ? <Scramble>marathon(block) : <Scramble>classic(block), code);
      answer(game, code % 3 == 0);
      hint(game);
      rack.pick(3);
      const record = saved(game);
      dealt(marathon(block), 999);
      game = code % 2 ? <Scramble>marathon(block) : <Scramble>classic(block);
      expect(loads(game, record)).toBe(true);
      expect(saved(game)).toStrictEqual(record);
    }
  });

  it("is refused with any value out of range", () => {
    const game = dealt(classic(block));
    rack.pick(0);
    rack.pick(1);
    const record = saved(game);
    expect(loads(classic(block), record.slice(0, 35))).toBe(true);
    // The word, hints above placed, placed above the length, the rack, its padding, the guess twice.
    const places = [12, 13, 14, 15, 20, 26, 26];
    const values: u8[] = [5, 3, 6, 90, 65, 0, 5];
    for (let index = 0; index < places.length; index++) {
      expect(loads(classic(block), withByte(record, places[index], values[index]))).toBe(false);
    }
  });
});

describe("a stuck player", () => {
  it("gets a hint that keeps the right letters, wherever they are", () => {
    const game = dealt(classic(block));
    spell("AEPLP");
    expect(hint(game)).toBe(true);
    expect(rack.locked).toBe(2);
    expect(rack.spellsAnswer).toBe(true);
    expect(game.worth).toBe(8);
  });

  it("can pass, which is a miss", () => {
    const game = dealt(marathon(block));
    expect(game.play(Move.Pass, 0, report)).toBe(true);
    expect(said(game.missCost())).toBe("A LIFE IS GONE: 2 LEFT");
  });
});

describe("a welcome", () => {
  it("speaks of typing only where that works", () => {
    const typing = (game: Scramble, canType: bool): bool =>
      said(game.welcome(canType)).includes("TYPE");
    expect([typing(classic(block), true), typing(classic(block), false)]).toStrictEqual([
      true,
      false,
    ]);
    expect([typing(marathon(block), true), typing(marathon(block), false)]).toStrictEqual([
      true,
      false,
    ]);
  });
});
