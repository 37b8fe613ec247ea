// Games beside the player's own, on the headless console, opened and recorded as the page does it.

import { dayOfCode } from "../../page/games/days.ts";
import { setupOf } from "../../page/games/deals.ts";
import { sideDisk } from "../../page/session/side-disk.ts";
import { Viewer } from "../../page/session/viewer.ts";
import { Recorder } from "../../page/storage/recorder.ts";
import { sideGames } from "../../page/storage/under-way.ts";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { Random } from "../../tools/lib/random.ts";
import { Tag, toDisk } from "./disk.ts";
import { look } from "./observed.ts";
import { cellSizeOf, KEYS } from "./places.ts";
import { solutionOf, solutionOn } from "./puzzles.ts";
import { settingsSection } from "./records.ts";
import { atHome } from "./situations.ts";
import { pairingsOf } from "./turns.ts";
import { Order, Typist } from "./typist.ts";
import { rackOf, targetOf } from "./words.ts";

export const OWN_DISK = toDisk([settingsSection()]);

export const deal = {
  Blitz: (code) => ({ tag: Tag.Blitz, level: 0, deal: code, variant: 0 }),
  Ladder: (code) => ({ tag: Tag.Marathon, level: 0, deal: code, variant: 1 }),
  Quest: (stage, seed = 7) => ({ tag: Tag.Quest, level: stage, deal: seed, variant: 0 }),
  Puzzles: (number) => ({ tag: Tag.Puzzles, level: number, deal: 0, variant: 0 }),
  Puzzle: (code) => ({ tag: Tag.Puzzles, level: 0, deal: code, variant: 1 }),
};

export class SideGame {
  constructor(start) {
    this.start = start;
    this.mode = Object.keys(Tag).find((name) => Tag[name] === start.tag);
    sideGames.drop(start);
    this.reload();
  }

  /** As a power cut would, at any frame. */
  reload() {
    const disk = this.player && Buffer.from(this.player.disk).toString("base64");
    const player = (this.player = new Typist({ disk: OWN_DISK }));
    const observer = look(player);
    const recorder = new Recorder(sideGames, (entry) => (this.entry = entry));
    const opened = observer.writer.open(
      player.memory,
      sideDisk(OWN_DISK, { ...this.start, disk }),
      setupOf(this.start),
      0,
    );
    player.disk = opened.disk;
    recorder.hear(opened.events, observer);
    player.beforeUpdate = () =>
      recorder.hear(observer.foresee(player.memory, player.disk), observer);
    player.wait(1);
    if (look(player).screen === "Dialog") player.wait(50).press(Button.X);
    else if (look(player).game.board?.clock?.isPaused) player.press(Button.X);
    player.wait(disk ? 1 : 60);
  }

  get isOver() {
    return this.entry !== undefined;
  }
}

function swapAtRandom({ player, mode }, random) {
  if (!player.hasSaved(mode)) return;
  const grid = player.grid(mode);
  const moves = [...movesOf(grid), ...pairingsOf(grid)];
  if (moves.length > 0) player.dragMove(random.pick(moves), cellSizeOf(mode));
}

function playOnBoard(game, random) {
  const whim = random.below(10);
  if (whim === 0) game.player.wait(25).press(Button.Z);
  else if (whim === 1)
    game.player.send({ order: Order.Pause }).wait(random.below(90)).press(Button.X, Button.Z);
  // The second is entered while the first is played out.
  else for (let swaps = whim === 2 ? 2 : 1; swaps > 0; swaps--) swapAtRandom(game, random);
  game.player.wait(1 + random.below(80));
}

function playOnRack({ player }, random) {
  const whim = random.below(8);
  const { word } = targetOf(rackOf(player.saved("Marathon")));
  player.type("\b".repeat(10)).wait(50);
  const { hints } = player.saved("Marathon");
  if (whim === 0) player.click(KEYS.hint);
  else if (whim === 1) player.click(KEYS.mix).type(word.at(-1));
  else if (whim === 2) player.click(KEYS.pass);
  else if (whim === 3) player.type(`${[...word.slice(hints)].reverse().join("")}\n`);
  else player.type(`${word.slice(hints)}\n`);
}

/** It strays, undoes, starts over and asks for hints, and so comes to the solution in the end. */
function playPuzzle({ player, start }, random) {
  const solution = start.level ? solutionOf(start.level) : solutionOn(dayOfCode(start.deal));
  const { moves } = player.still().saved("Puzzles");
  const whim = random.below(8);
  player.wait(50);
  if (whim === 0) player.press(Button.Z);
  else if (whim === 1) player.click(KEYS.puzzleHint).wait(300);
  else if (whim === 2 && moves === 1) player.click(KEYS.restart);
  else player.dragMove(solution[moves]);
  player.wait(1 + random.below(200));
}

/** Plays a game to its end with hints, queued swaps, pauses, undos and reloads. Its `entry` is then the journal's. */
export function playSideGame(start, seed) {
  const game = new SideGame(start);
  const random = new Random(seed);
  const play = { Marathon: playOnRack, Puzzles: playPuzzle }[game.mode] ?? playOnBoard;
  for (let turn = 0; !game.isOver; turn++) {
    if (turn === 2000) throw new Error("the game never ends");
    if (random.below(8) === 0) game.reload();
    if (game.mode === "Puzzles") game.player.wait(200);
    if (!game.isOver) play(game, random);
  }
  return game;
}

/** A cart that shows a record, while somebody leans on its buttons. */
export function watching(start, moves, settings = {}) {
  const player = atHome();
  const viewer = new Viewer(start, moves);
  const { writer } = look(player);
  const random = new Random(1);
  player.beforeUpdate = () => {
    player.pads[0] = random.below(256);
    if (viewer.needsSeek)
      player.disk = viewer.seek(player.memory, writer, toDisk([settingsSection(settings)]));
    viewer.beforeFrame(player.memory, writer);
  };
  const seen = () => {
    const { exports } = look(player).copy;
    return {
      score: exports.score(),
      outcome: exports.outcome(),
      turns: exports.turns(),
      isOver: exports.isOver() === 1,
    };
  };
  return { player, viewer, seen };
}
