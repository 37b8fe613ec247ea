import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Code, ScreenKind, Tag, TEXTS_AT } from "../../build/generated/facts.ts";
import { readPuzzles } from "../../tools/assets/puzzle-file.ts";
import { placeTexts } from "../../tools/assets/text.ts";
import { Button } from "../../tools/console/console.ts";
import { Player } from "../support/player.ts";
import { diskWith, gridOf, MODES, savedGame } from "../support/records.ts";
import { sceneNamed, SCENES, stage } from "../support/scenes.ts";
import { newGame, onTwoMoves, TOP_MOVE } from "../support/situations.ts";
import { GOLDEN_SPEECH, narrate, speechOf } from "../support/speech.ts";

test("every screen is told in plain words, with a name for each button and at most one highlighted", () => {
  const kinds = new Set();
  for (const scene of SCENES) {
    const { narrator, screen, heard } = narrate(stage(scene));
    kinds.add(screen);
    if (screen === "Demo") {
      assert.deepEqual([narrator.view, heard()], [undefined, []]);
      continue;
    }
    const { title, board = [], controls, keys } = narrator.view;
    const all = [...board.flat(), ...controls, ...keys];
    assert.ok(title && keys.length > 0 && all.every(({ name }) => name), scene.name);
    assert.ok(all.filter(({ isCurrent }) => isCurrent).length <= 1, scene.name);
    const words = [...heard(), ...all.map(({ name }) => name)]
      .join(" ")
      .replace(/CPU|LCD|OK|TI-/g, "x");
    assert.doesNotMatch(words, /[A-Z]{2}|[a-z]'[A-Z]|[★✓▶◀●[\t\n\f]|undefined/, scene.name);
    assert.doesNotMatch(words, /(^|[.!?] )[:,.]|\d\/\d|\bstars? \d/, scene.name);
  }
  assert.deepEqual([...kinds].sort(), Object.keys(ScreenKind).sort());
});

test("every screen is told in the words that tests/golden/speech.txt has for it", () => {
  assert.deepEqual(SCENES.map(speechOf), readFileSync(GOLDEN_SPEECH, "utf8").trimEnd().split("\n"));
});

const KINDS = ["Empty", "Circle", "Square", "Diamond", "Triangle", "Plus", "Cross", "Heart"];

test("in every game at rest, the figures and the cells that are told are those on the disk", () => {
  const modes = new Set();
  for (const scene of SCENES) {
    const player = stage(scene).wait(600);
    const { narrator, game } = narrate(player);
    const mode = game && MODES.find((each) => Tag[each] === game.tag);
    const saved = mode && savedGame(player.disk, mode);
    if (!saved || game.isOver) continue;
    modes.add(mode);
    const { figures, board } = narrator.view;
    const onDisk = {
      Score: saved.score,
      Level: saved.level,
      Lines: saved.lines,
      Stage: saved.code,
      Puzzle: saved.code,
      "Moves made": saved.moves,
      "Your score": saved.score,
      "CPU's score": saved.rival,
    };
    for (const { name, value } of figures.filter(({ name }) => name in onDisk))
      assert.equal(value.replaceAll(",", ""), String(onDisk[name]), `${scene.name}: ${name}`);
    if (!board || !["Normal", "Timed", "Duel", "Endless"].includes(mode)) continue;
    assert.deepEqual(
      board.map((cells) => cells.map(({ name }) => KINDS.indexOf(name.split(",")[0]))),
      gridOf(saved, mode),
      scene.name,
    );
  }
  assert.equal(modes.size, MODES.length);
});

test("every puzzle opens with its goal, its pieces and its par, new or saved", () => {
  const opening = (number) => {
    const { par, columns } = readPuzzles()[number - 1];
    return `Swapper puzzles. Clear every piece. Puzzle ${number}, pieces left ${columns.flat().length}, moves made 0, par ${par}.`;
  };
  for (let number = 1; number <= 60; number++) {
    const player = new Player({ disk: diskWith("Puzzles", { code: number }) });
    const { heard } = narrate(player);
    player.wait(60);
    assert.deepEqual(heard(), [opening(number)]);
  }
  const player = new Player({ disk: sceneNamed("quest-menu").disk({}) }).openMenu("Puzzles");
  const { heard } = narrate(player);
  player.press(Button.X).ready().press(Button.X).wait(60);
  assert.equal(heard().at(-1), opening(1));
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
