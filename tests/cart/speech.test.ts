import assert from "node:assert/strict";
import { test } from "node:test";
import { ScreenKind } from "../../build/generated/facts.ts";
import { SnapshotTaker } from "../../page/engine/snapshot.ts";
import { Narrator } from "../../page/features/reader/narrator.ts";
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
