import gifenc from "gifenc";
import { Button } from "../../tools/console/console.ts";
import { SIZE } from "../../tools/console/drawing.ts";
import { enlarge, type Picture } from "../../tools/console/picture.ts";
import { biggestMove, type Cell, type Move } from "../../tools/lib/grid.ts";
import { toDisk } from "../support/disk.ts";
import { rackTile } from "../support/places.ts";
import { padRoute, Player } from "../support/player.ts";
import { solutionOf } from "../support/puzzles.ts";
import { openStage } from "../support/quest.ts";
import { diskWith, type Mode, settingsSection, starsSection } from "../support/records.ts";
import { rackOf, targetOf, tilesFor } from "../support/words.ts";

const SCALE = 2;
/** One picture in three is kept: 20 a second. */
const FRAMES_PER_PICTURE = 3;
const DELAY_MS = 50;

function playSlowly(player: Player, cursor: Cell, move: Move): Cell {
  for (const button of padRoute(cursor, move))
    player.press(button).wait(button === Button.X ? 12 : 3);
  return move[1];
}

function playBestMoves(player: Player, mode: Mode, count: number): void {
  let cursor: Cell = [3, 3];
  while (count-- > 0) {
    cursor = playSlowly(player, cursor, biggestMove(player.grid(mode)));
    player.settle(mode);
    player.wait(12);
  }
}

function tour(watch: (player: Player) => void): void {
  const disk = toDisk([settingsSection()]);
  const begin = (mode: Mode, code: number): Player => {
    const player = new Player({ disk }).openMenu(mode).enterCode(code);
    player.watch = watch;
    return player.ready();
  };
  new Player({ disk, watch }).wait(70).press(Button.X).wait(20).press(Button.X).wait(50);
  playBestMoves(begin("Normal", 3), "Normal", 4);
  const quest = openStage(new Player({ disk: toDisk([starsSection(Array<number>(39).fill(2))]) }));
  quest.watch = watch;
  playBestMoves(quest, "Quest", 4);
  playBestMoves(begin("Blitz", 4), "Blitz", 5);

  const puzzle = new Player({ disk: diskWith("Puzzles", { code: 10 }), watch }).wait(50);
  let cursor: Cell = [3, 7];
  for (const move of solutionOf(10)) {
    cursor = playSlowly(puzzle, cursor, move);
    puzzle.wait(70);
  }

  const words = begin("Marathon", 3).press(Button.X).ready();
  const rack = rackOf(words.saved("Marathon"));
  for (const tile of tilesFor(targetOf(rack).word, rack))
    words.click(rackTile(tile, rack.length)).wait(20);
  words.press(Button.X).wait(80);
}

/** An animated GIF of the built cart being played. */
export function recordTour(): Uint8Array {
  const pictures: Picture[] = [];
  tour((player) => player.frame % FRAMES_PER_PICTURE === 1 && pictures.push(player.picture));
  const gif = gifenc.GIFEncoder();
  for (let first = 0, end = 1; first < pictures.length; first = end++) {
    const { shades, palette } = pictures[first];
    while (end < pictures.length && Buffer.from(shades).equals(pictures[end].shades)) end++;
    gif.writeFrame(enlarge(shades, SCALE), SIZE * SCALE, SIZE * SCALE, {
      palette: palette.map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]),
      delay: (end - first) * DELAY_MS,
    });
  }
  gif.finish();
  return gif.bytes();
}
