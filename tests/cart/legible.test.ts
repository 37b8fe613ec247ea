// Nothing hides or disguises a piece.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readPalettes } from "../../tools/assets/art.ts";
import { Button } from "../../tools/console/console.ts";
import { BATTERY, STUCK_KEY } from "../../tools/lib/grid.ts";
import { stuckCells } from "../support/disks.ts";
import { AREAS, cellArea, cellCentre, cellSizeOf } from "../support/places.ts";
import { region } from "../support/reading.ts";
import { BOTTOM_MOVE, inGame, TOP_MOVE, TWO_MOVES } from "../support/situations.ts";

const { X, Z, Left, Down } = Button;
const KINDS = [1, 2, 3, 4, 5, 6, 7];
const SPECIALS = [...KINDS.map((kind) => kind + 8), ...KINDS.map((kind) => kind + 16)];
const PRISM = 24;
const EVERY_PLACING = [
  ...[...KINDS, ...SPECIALS, PRISM].map((piece) => [piece, "Blitz", 0]),
  ...[...KINDS, ...SPECIALS, PRISM, STUCK_KEY, BATTERY].flatMap((piece) =>
    [0, 1, 2].map((ground) => [piece, "Quest", ground]),
  ),
];
/** From where the cursor starts to the piece of `lookOf`. */
const TO_PIECE = [Down, Down, Left, Left, Left, Left];

const onGround = (ground, cells = TWO_MOVES) =>
  inGame(
    "Quest",
    { code: 20, rng: 7, toGo: [9, 0], cells, dead: Array(64).fill(ground) },
    { reduced: 1 },
  );

/** The cell of a piece that stands alone on the right edge, after these presses, as a list of rows. */
function lookOf(piece, mode, ground = 0, presses = []) {
  const size = cellSizeOf(mode);
  const side = mode === "Quest" ? 8 : 10;
  const cells = stuckCells(side)
    .with(6 * side - 1, piece)
    .with(0, PRISM);
  const player =
    mode === "Quest"
      ? onGround(ground, cells)
      : inGame(mode, { frames: 5400, cells }, { reduced: 1 }).press(X).ready();
  player.press(...presses);
  return region(player, [2 + (side - 1) * size, 15 + 5 * size, size, size]).split("\n");
}

/** A bold dead pixel is speckled. */
const groundsAt = (x, y) => ((x + y) % 2 ? "011" : "012");

/** A piece on each ground, and the pixels that show the ground, with a margin round the cell. */
function onEachGround(piece) {
  const looks = [0, 1, 2].map((ground) => lookOf(piece, "Quest", ground));
  const shadesAt = (x, y) => looks.map((rows) => rows[y]?.[x]).join("");
  const outside = new Set();
  const flood = (x, y) => {
    const isMargin = Math.max(Math.abs(x - 7.5), Math.abs(y - 7.5)) === 8.5;
    if (outside.has(`${x},${y}`) || !(isMargin || shadesAt(x, y) === groundsAt(x, y))) return;
    outside.add(`${x},${y}`);
    for (const step of [-1, 1]) {
      flood(x + step, y);
      flood(x, y + step);
    }
  };
  flood(-1, -1);
  return { shadesAt, outside };
}

const PIXELS = Array.from({ length: 256 }, (_, at) => [at % 16, at >> 4]);

test("a piece is opaque: its ground shows round it, and never through it", () => {
  for (const piece of [...KINDS, ...SPECIALS, PRISM, STUCK_KEY, BATTERY]) {
    const { shadesAt, outside } = onEachGround(piece);
    assert.ok(outside.size > 68 + 12, `the ground of piece ${piece} can't be seen`);
    for (const [x, y] of PIXELS)
      if (!outside.has(`${x},${y}`))
        assert.match(shadesAt(x, y), /^(.)\1\1$/, `piece ${piece} at ${x},${y}`);
  }
});

/** As WCAG defines it. */
function luminance(colour) {
  const [red, green, blue] = [16, 8, 0].map((shift) => {
    const share = ((colour >> shift) & 255) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test("every piece's outline has a contrast of 3 to 1 with every ground, in every palette", () => {
  for (const piece of [...KINDS, ...SPECIALS, PRISM, STUCK_KEY, BATTERY]) {
    const { shadesAt, outside } = onEachGround(piece);
    const isOutside = (x, y) => outside.has(`${x},${y}`);
    const touches = (x, y) =>
      [-1, 1].some((step) => isOutside(x + step, y) || isOutside(x, y + step));
    const outline = PIXELS.filter(([x, y]) => !isOutside(x, y) && touches(x, y));
    const round = PIXELS.filter(([x, y]) => isOutside(x, y));
    for (const [number, palette] of readPalettes().entries())
      for (const ground of [0, 1, 2]) {
        const [a, b] = [outline, round].map(
          (pixels) =>
            pixels.reduce((sum, [x, y]) => sum + luminance(palette[shadesAt(x, y)[ground]]), 0) /
              pixels.length +
            0.05,
        );
        const contrast = Math.max(a / b, b / a);
        assert.ok(contrast >= 3, `piece ${piece} on ${ground}, palette ${number}: ${contrast}`);
      }
  }
});

test("in both sizes, a special has a darker rim than any plain piece, and like no other special", () => {
  for (const mode of ["Quest", "Blitz"]) {
    const pixels = (piece) => [...lookOf(piece, mode).join("")];
    const size = cellSizeOf(mode);
    const isRim = (at) => [at % size, Math.floor(at / size)].some((to) => to < 3 || to > size - 5);
    const ink = (look) => look.filter((shade, at) => shade === "3" && isRim(at)).length;
    const darkestPlain = Math.max(...KINDS.map(pixels).map(ink));
    const looks = SPECIALS.map(pixels);
    looks.forEach((look, index) => {
      const label = `${mode}, piece ${SPECIALS[index]}`;
      assert.ok(ink(look) > darkestPlain, label);
      assert.ok(!look.includes("1"), `${label} has a grey ground`);
      for (const other of looks.slice(index + 1))
        assert.ok(
          look.filter((shade, at) => shade !== other[at]).length >= 8,
          `${label} has a twin`,
        );
    });
  }
});

test("paper parts the cursor from its piece for over half the way round, on every piece and ground", () => {
  for (const [piece, mode, ground] of EVERY_PLACING) {
    const rows = lookOf(piece, mode, ground, TO_PIECE);
    const sides = rows.slice(1, -1).flatMap((row) => [row[0], row.at(-1)]);
    const edge = [...rows[0], ...rows.at(-1), ...sides];
    const paper = edge.filter((shade) => shade === "0").length;
    assert.ok(paper > edge.length / 2, `${mode}, piece ${piece} on ${ground}: ${paper} pixels`);
  }
});

test("selecting any piece changes an eighth of its cell or more", () => {
  for (const [piece, mode, ground] of EVERY_PLACING) {
    const pixels = (presses) => [...lookOf(piece, mode, ground, presses).join("")];
    const [before, after] = [pixels(TO_PIECE), pixels([...TO_PIECE, X])];
    const changed = after.filter((shade, at) => shade !== before[at]).length;
    assert.ok(
      changed >= after.length / 8,
      `${mode}, piece ${piece} on ${ground}: ${changed} pixels`,
    );
  }
});

test("a hint's frame is lined with paper on every ground", () => {
  const [x, y] = cellArea(BOTTOM_MOVE[1]);
  for (const ground of [0, 1, 2])
    assert.equal(region(onGround(ground).press(Z), [x, y - 1, 3, 2]), "333\n000");
});

test("a hint and a waiting swap neither fake a dead pixel nor wipe one out", () => {
  for (const ground of [0, 1, 2]) {
    const groundOf = (player, cell) => {
      const [x, y] = cellArea(cell);
      return region(player, [x + 1, y + 1, 1, 1]);
    };
    const hinted = onGround(ground).press(Z);
    assert.notEqual(region(hinted, AREAS.board), region(onGround(ground), AREAS.board));
    const waiting = onGround(ground).dragMove(TOP_MOVE).dragMove(BOTTOM_MOVE);
    for (const cell of [...TOP_MOVE, ...BOTTOM_MOVE])
      assert.equal(groundOf(hinted, cell), String(ground));
    for (const cell of BOTTOM_MOVE) assert.equal(groundOf(waiting, cell), String(ground));
  }
});

test("a selected plain piece keeps its own shades", () => {
  const middle = (player, cell) => region(player, [...cellCentre(cell, 16), 4, 4]);
  for (const column of [0, 1, 2, 3, 4, 5, 6]) {
    const selected = onGround(0).click(cellCentre([column, 5], 16));
    assert.notEqual(
      region(selected, cellArea([column, 5])),
      region(onGround(0), cellArea([column, 5])),
    );
    assert.equal(middle(selected, [column, 5]), middle(onGround(0), [column, 5]));
  }
});

test("stuck keys and batteries stand still through a new deal", () => {
  const cells = stuckCells(8).with(63, STUCK_KEY).with(56, STUCK_KEY).with(48, BATTERY);
  const player = inGame("Quest", { code: 34, rng: 7, toGo: [1, 2], cells }).reboot();
  const fixtures = () =>
    [
      [7, 7],
      [0, 6],
    ].map((cell) => region(player, cellArea(cell)));
  const [before, pieces] = [fixtures(), region(player, AREAS.boardTop)];
  player.watch = () => assert.deepEqual(fixtures(), before, `frame ${player.frame}`);
  assert.notEqual(region(player.still(), AREAS.boardTop), pieces);
});
