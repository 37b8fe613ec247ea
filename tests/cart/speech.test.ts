import assert from "node:assert/strict";
import { test } from "node:test";
import { Code, ScreenKind, TEXTS_AT } from "../../build/generated/facts.ts";
import { SnapshotTaker } from "../../page/engine/snapshot.ts";
import { Narrator } from "../../page/features/reader/narrator.ts";
import { placeTexts } from "../../tools/assets/text.ts";
import { Button } from "../../tools/console/console.ts";
import { look } from "../support/observed.ts";
import { sceneNamed, SCENES, stage } from "../support/scenes.ts";
import { newGame, onTwoMoves, TOP_MOVE } from "../support/situations.ts";

/** Follows a console as the page does, and collects what is said. */
function narrate(player) {
  const [narrator, taker, said] = [new Narrator(), new SnapshotTaker(), []];
  let snapshot;
  player.beforeUpdate = () => {
    const next = taker.take(player.memory, look(player), snapshot);
    if (next) said.push(narrator.see((snapshot = next)));
  };
  player.wait(1);
  return { narrator, screen: snapshot.screen, heard: () => said.splice(0).filter(Boolean) };
}

test("every screen is told in plain words, with a name for each button and at most one highlighted", () => {
  const kinds = new Set();
  for (const scene of SCENES) {
    const { narrator, screen, heard } = narrate(stage(scene));
    const { title, board = [], controls, keys } = narrator.view;
    const all = [...board.flat(), ...controls, ...keys];
    kinds.add(screen);
    assert.ok(title && keys.length > 0 && all.every(({ name }) => name), scene.name);
    assert.ok(all.filter(({ isCurrent }) => isCurrent).length <= 1, scene.name);
    const words = [...heard(), ...all.map(({ name }) => name)]
      .join(" ")
      .replace(/CPU|LCD|OK|TI-/g, "");
    assert.doesNotMatch(words, /[A-Z]{2}|[a-z]'[A-Z]|[★✓▶◀●[\t\n\f]|undefined/, scene.name);
  }
  assert.deepEqual([...kinds].sort(), Object.keys(ScreenKind).sort());
});

/** Every letter of the cart's texts becomes an I, as if they were in another language. */
function garble(memory) {
  for (const { offset, bytes } of placeTexts())
    bytes.forEach((byte, at) => {
      const isArgument = bytes[at - 1] >= Code.Icon && bytes[at - 1] <= Code.Piece;
      if (!isArgument && /[A-Z]/.test(String.fromCharCode(byte)))
        memory[TEXTS_AT + offset + at] = "I".charCodeAt(0);
    });
}

test("figures, hints and levels are told alike, whatever the cart's captions say", () => {
  const told = (player) => {
    const { figures, lines, controls } = narrate(player).narrator.view;
    return [
      ...figures.map(({ name, value }) => `${name} ${value}`),
      ...lines.map(({ text }) => text).filter((text) => text.startsWith("Hint")),
      ...controls.filter(({ id }) => /^(Levels|Pages)/.test(id)).map(({ name }) => name),
    ].join("; ");
  };
  for (const [player, words] of [
    [onTwoMoves().press(Button.Z), /^Score 96; Level 1; Best 0; Meter \d+%; Hint: swap the /],
    [newGame("Endless", 3), /^Score 0; Lines 0; Open moves \d+; Chain 0; Best 0$/],
    [stage(sceneNamed("duel")), /^Your score \d+; Your moves left \d+; CPU's score \d+; CPU's/],
    [
      stage(sceneNamed("quest-21")),
      /^Stage 21; Score 0; Moves left \d+; Stuck keys to go \d+; Worth 3/,
    ],
    [stage(sceneNamed("puzzle-grid")), /^Puzzle 1 of 60, in par with no hint; Puzzle 2 of 60, /],
    [stage(sceneNamed("quest-map")), /^Stage 1, \d stars?; .*; Stage 40, locked$/],
    [stage(sceneNamed("scores")), /^Previous page; Next page$/],
  ]) {
    const inEnglish = told(player);
    assert.match(inEnglish, words);
    garble(player.memory);
    assert.equal(told(player), inEnglish);
  }
});

test("a cell names its piece, its special and its ground", () => {
  const namesIn = (name) =>
    narrate(stage(sceneNamed(name)))
      .narrator.view.board.flat()
      .map((cell) => cell.name)
      .join("\n");
  assert.match(namesIn("blitz"), /^Prism, row 6, column 6$/m);
  assert.match(namesIn("blitz"), /^\w+ bomb, row 1, column 1$/m);
  assert.match(namesIn("quest-20"), /^\w+, on a bold dead pixel, row/m);
  assert.match(namesIn("quest-21"), /^Stuck key, row/m);
});

test("a move is one sentence, a slip is told each time, and a clock says only that time is up", () => {
  const player = onTwoMoves();
  const { heard } = narrate(player);
  heard();
  player.dragMove(TOP_MOVE).wait(200);
  assert.deepEqual(heard(), ["2 points: Score 102."]);
  for (let slips = 0; slips < 2; slips++)
    player
      .dragMove([
        [0, 7],
        [1, 7],
      ])
      .wait(30);
  assert.deepEqual(heard(), ["Invalid move.", "Invalid move."]);
  const blitz = newGame("Blitz", 3).wait(200).press(Button.Down);
  const clock = narrate(blitz);
  clock.heard();
  blitz.wait(5400);
  assert.deepEqual(
    clock.heard().map((said) => said.split(".")[0]),
    ["Time up", "Game over"],
  );
});
