// The day's games in the real cart.

import assert from "node:assert/strict";
import { test } from "node:test";
import { reword } from "../../page/engine/wording.ts";
import { hintsIn } from "../../page/games/move-numbers.ts";
import { playBack } from "../../page/games/playback.ts";
import { Recorder } from "../../page/storage/recorder.ts";
import { ownGames, sideGames } from "../../page/storage/under-way.ts";
import { Button } from "../../tools/console/console.ts";
import { Tag } from "../support/disk.ts";
import { look } from "../support/observed.ts";
import { KEYS } from "../support/places.ts";
import { solutionOf, solutionOn } from "../support/puzzles.ts";
import { assertHides, assertShows } from "../support/reading.ts";
import { diskWith } from "../support/records.ts";
import { deal, SideGame } from "../support/side-games.ts";
import { atHome } from "../support/situations.ts";
import { narrate } from "../support/speech.ts";
import { startGame } from "../support/turns.ts";
import { ladderWords, marathonWords, playWord } from "../support/words.ts";

test("while the day's puzzle is in the cart, the player's own puzzle 60 is still itself", () => {
  const observer = look(new SideGame(deal.Puzzle(270104)).player);
  assert.equal(observer.game.deal, 270104);
  const moves = solutionOf(60).map(([from, to]) => ({ act: "Swap", from, to }));
  const { game } = observer.replay(deal.Puzzles(60), moves);
  assert.deepEqual([game.level, game.variant, game.outcome], [60, 0, 3]);
  const { saved } = observer
    .progressOn(diskWith("Puzzles", { code: 60 }))
    .find(({ tag }) => tag === Tag.Puzzles);
  assert.deepEqual([saved.level, saved.variant], [60, 0]);
});

test("the day's puzzle shows no number, and its hints lead to a solution in par", () => {
  const game = new SideGame(deal.Puzzle(270110));
  const { player } = game;
  reword(player.memory, "dayPuzzle");
  assertShows(player.wait(1), "DAILY PUZZLE");
  assertHides(player, "NO.", "60");
  while (!game.isOver) {
    player.still().click(KEYS.puzzleHint).wait(100);
    player.dragMove(look(player).game.board.hint).wait(200);
  }
  assert.deepEqual(
    [game.entry.outcome, game.entry.turns, hintsIn(game.entry.moves)],
    [2, solutionOn("2027-01-10").length, 8],
  );
});

test("a hint in Blitz or a stage is on record at once, and asking again adds none", () => {
  for (const start of [deal.Blitz(5), deal.Quest(12)]) {
    const game = new SideGame(start);
    game.player.wait(200).hold(Button.Z, 25).wait(30);
    assert.equal(
      hintsIn(sideGames.of(start).moves),
      0,
      "a slow press may have been meant for CLEAR",
    );
    game.player.press(Button.Z).wait(30).press(Button.Z).wait(2);
    game.reload();
    assert.equal(hintsIn(sideGames.of(start).moves), 1);
  }
});

test("a side game shows no best score, the price of a hint, and no star that a hint has lost", () => {
  for (const start of [deal.Blitz(5), deal.Quest(12), deal.Ladder(5)]) {
    const { player } = new SideGame(start);
    reword(player.memory, "starAtStake");
    assertShows(player.wait(1), "HINT -★");
    assertHides(player, "FREE", "BEST");
  }
  const { player } = new SideGame(deal.Quest(12));
  const worth = () =>
    narrate(player).narrator.view.figures.find(({ name }) => name === "Worth").value;
  assert.equal(worth(), "3 stars");
  reword(player.memory, "starLost");
  assertHides(player.wait(1), "★★★");
  assert.equal(worth(), "2 stars");
});

test("a Ladder's record gives its words and the guesses, and a Marathon's entry the words that it missed", () => {
  const game = new SideGame(deal.Ladder(13));
  const words = ladderWords(13);
  const backwards = [...words[1]].reverse().join("");
  for (const guess of words.with(1, backwards)) game.player.type(`${guess}\n`).wait(300);
  assert.deepEqual(
    playBack(look(atHome()), game.entry, game.entry.moves).verdicts,
    words.map((word, at) => ({ word, guess: at === 1 ? backwards : word, isRight: at !== 1 })),
  );

  let entry;
  const [player, recorder] = [atHome(), new Recorder(ownGames, (filed) => (entry = filed))];
  const observer = look(player);
  player.beforeUpdate = () => recorder.hear(observer.foresee(player.memory, player.disk), observer);
  startGame(player, "Marathon", 9);
  for (const isRight of [false, true, false, false]) playWord(player, "Marathon", isRight);
  assert.deepEqual(
    entry.missed,
    [0, 2, 3].map((round) => marathonWords(9)[round]),
  );
});
