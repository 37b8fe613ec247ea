import assert from "node:assert/strict";
import { test } from "node:test";
import { glyphCode, readFont } from "../../tools/assets/fonts.ts";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { readDisk, Tag, toDisk } from "../support/disk.ts";
import { LARGEST, letters, restingCells } from "../support/disks.ts";
import { AREAS, cellArea, cellCentre } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { playPuzzle, solutionOf } from "../support/puzzles.ts";
import { assertHides, assertShows, region, shows, showsDialog } from "../support/reading.ts";
import {
  gameSection,
  hasLevels,
  MODES,
  resumeSection,
  scoresSection,
  settingsSection,
} from "../support/records.ts";
import {
  assertSaved,
  atHome,
  BOTTOM_MOVE,
  CORNERS,
  cursorOf,
  inGame,
  newGame,
  onTwoMoves,
  TOP_MOVE,
  TWO_MOVES,
} from "../support/situations.ts";
import { guessWord } from "../support/words.ts";

const { X, Z, Left, Down } = Button;

/** The moves of `CORNERS`, none of which disturbs another when they are played in this order. */
const [FIRST, ...LATER] = [
  [
    [2, 0],
    [3, 0],
  ],
  [
    [6, 0],
    [7, 0],
  ],
  [
    [0, 7],
    [1, 7],
  ],
  [
    [5, 7],
    [4, 7],
  ],
];
const onCorners = (settings) => inGame("Normal", { rng: 7, cells: CORNERS }, settings);
const withBombs = (settings) => {
  const cells = restingCells(5, 10).map((kind, at) => (at === 54 || at === 55 ? kind + 8 : kind));
  return inGame("Blitz", { frames: 5400, cells }, settings).press(X).wait(1);
};
const PAIRING = [
  [5, 5],
  [4, 5],
];
const frames = (player, count, area = AREAS.board) =>
  Array.from({ length: count }, () => region(player.wait(1), area));

test("three swaps wait, marked, and are played in order; a fourth is refused visibly", () => {
  const player = onCorners({ speed: 2 }).dragMove(FIRST);
  const patient = onCorners().dragMove(FIRST).still();
  for (const move of LATER) {
    const before = region(player, cellArea(move[0]));
    assert.notEqual(region(player.dragMove(move), cellArea(move[0])), before);
    patient.dragMove(move).still();
  }
  assertSaved(player.still(), "Normal", { moves: 4 });
  assert.deepEqual(player.saved("Normal"), patient.saved("Normal"));

  const flooded = inGame("Normal", { meter: 60_000, cells: CORNERS }, { speed: 2 })
    .reboot()
    .wait(1);
  for (const move of [...LATER, FIRST]) flooded.dragMove(move);
  assertShows(flooded, "3 ARE WAITING");
});

test("a waiting swap whose pieces have moved is refused visibly", () => {
  const player = onTwoMoves()
    .dragMove(TOP_MOVE)
    .dragMove([
      [1, 0],
      [1, 1],
    ])
    .waitFor("PIECES MOVED");
  assertSaved(player.still(), "Normal", { moves: 1 });
});

test("while a swap waits, animation runs at least two and a half times as fast, at every speed", () => {
  for (const speed of [0, 1, 2]) {
    const started = () => onTwoMoves({}, "Normal", { speed }).dragMove(TOP_MOVE);
    const alone = started().wait(1).settle("Normal");
    const hurried = started()
      .point(cellCentre(BOTTOM_MOVE[0], 16), true)
      .point(cellCentre(BOTTOM_MOVE[1], 16), true);
    const waited = hurried.until(() => hurried.saved("Normal").moves === 2);
    assert.ok(waited * 2.5 <= alone, `${waited} frames against ${alone}`);
  }
});

test("a clock waits for the count-in, which a first move cuts short", () => {
  const player = atHome().openMenu("Blitz").enterCode(4).waitFor("READY... 1");
  assertShows(player, "90", "PAUSE");
  assert.ok(
    player.until(() => shows(player, "GO!")) > 20 && player.until(() => shows(player, "89")) > 55,
  );
  const eager = newGame("Timed", 3);
  eager.dragMove(movesOf(eager.grid("Timed"))[0]).settle("Timed");
  assert.ok(eager.saved("Timed").meter < 30000 + 3000 - 400);
});

test("each of Blitz's last ten seconds is heard, and seen on the board's frame", () => {
  const player = inGame("Blitz", { frames: 630, cells: restingCells(5, 10) })
    .press(X)
    .wait(10);
  player.tones = [];
  const looks = frames(player, 600, AREAS.frameEdge);
  assert.equal(looks.filter((look, at) => at > 0 && look !== looks[at - 1]).length, 20);
  assert.equal(player.tones.filter(({ channel }) => channel === 1).length, 10);
});

test("the cursor hides no pixel of any piece, and is put away for the pointer", () => {
  const player = onTwoMoves();
  const withCursor = region(player, AREAS.board);
  const without = region(
    player.click(cellCentre([6, 5], 16)).click(cellCentre([6, 5], 16)),
    AREAS.board,
  );
  assert.ok(
    withCursor !== without &&
      [...without].every((shade, at) => shade === "0" || withCursor[at] === shade),
  );
  assert.deepEqual([cursorOf(player), cursorOf(player.press(Left))], [[], [5, 5]]);
});

test("a hint frames both cells of its swap, and marks nothing else", () => {
  const [plain, hinted] = [onTwoMoves(), onTwoMoves().press(Z)].map((p) => p.picture.shades);
  const changed = [...plain.keys()].filter(
    (at) => at >= 160 * AREAS.score[3] && at < 160 * AREAS.clearKey[1] && plain[at] !== hinted[at],
  );
  const [xs, ys] = [changed.map((at) => at % 160), changed.map((at) => Math.floor(at / 160))];
  const [x, y] = cellArea(TOP_MOVE[0]);
  assert.deepEqual(
    [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
    [x - 2, y - 2, x + 33, y + 17],
  );
});

test("the score rolls up, and a special glints now and then", () => {
  assert.ok(new Set(frames(withBombs().dragMove(PAIRING, 13), 40, AREAS.score)).size > 5);
  assert.ok(new Set(frames(withBombs().ready(), 200)).size > 2);
});

test("a big blast shakes the board, but not with reduced flashing", () => {
  const corner = (reduced) =>
    new Set(frames(withBombs({ reduced }).dragMove(PAIRING, 13), 22, [106, 119, 26, 26])).size;
  assert.deepEqual([corner(0) > 1, corner(1)], [true, 1]);
});

test("passing the best score is marked as it happens, once, and at the end", () => {
  const best = (mode, score) => scoresSection(mode, [{ score, detail: 1, initials: "AAA" }]);
  const open = (mode, game, score) =>
    new Player({
      disk: toDisk([
        best(mode, score),
        gameSection(mode, game),
        resumeSection(mode),
        settingsSection(),
      ]),
    }).ready();
  const player = open("Normal", { score: 100, cells: CORNERS, rng: 7 }, 101)
    .dragMove(FIRST)
    .waitFor("NEW BEST!")
    .still();
  assertHides(player.dragMove(LATER[2]).waitFor("+2"), "NEW BEST!");
  assertShows(player.still().endGame().waitForDialog(), "NEW BEST!");
  const words = open("Classic", { word: 2, score: 20, rack: letters("EPRAG") }, 25);
  guessWord(words, "Classic", "GRAPE");
  assertShows(words, "NEW BEST!");
});

test("from the results, one press plays again and another choice replays the deal, in every mode with codes", () => {
  for (const mode of MODES.filter((each) => !hasLevels(each))) {
    const ended = () => inGame(mode, LARGEST[mode]).endGame().waitForDialog();
    const again = ended().press(X).ready();
    assert.ok(again.saved(mode).code !== 999_999 && !showsDialog(again), mode);
    assertSaved(ended().press(Down, X).ready(), mode, { code: 999_999, score: 0 });
  }
});

test("Duel counts wins and losses against each strength, and no unfinished game", () => {
  let counts = [];
  for (const [option, score, rival] of [
    [10, 100, 0],
    [10, 100, 0],
    [8, 0, 100],
  ]) {
    const game = gameSection("Duel", { option, score, rival, turns: 29, rng: 7, cells: TWO_MOVES });
    const { disk } = new Player({ disk: toDisk([...counts, game, resumeSection("Duel")]) })
      .ready()
      .dragMove(TOP_MOVE)
      .waitForDialog();
    counts = readDisk(disk).sections.filter(({ tag }) => tag === Tag.DuelCounters);
  }
  const player = new Player({ disk: toDisk(counts) })
    .openMenu("Duel")
    .choose("NEW GAME", "CPU, HARD")
    .ready();
  assertShows(player.endGame().waitForDialog().choose("MENU", "NEW GAME"), "W 2  L 0", "W 0  L 1");
});

test("the last puzzle ends in a finale, and then the grid", () => {
  const player = playPuzzle(inGame("Puzzles", { code: 60 }), solutionOf(60));
  assertShows(player, "PERFECT!", "THE LAST PUZZLE!", "CHOOSE ANOTHER");
  assertShows(player.press(X), "1/60");
});

test("in the small font, X is far from H, and 0 from 8 and O", () => {
  const font = readFont("small");
  const pixels = (character) => font.get(glyphCode(character)).join("");
  for (const [a, b] of ["XH", "80", "0O"]) {
    assert.ok([...pixels(a)].filter((pixel, at) => pixel !== pixels(b)[at]).length > 3, a + b);
  }
});
