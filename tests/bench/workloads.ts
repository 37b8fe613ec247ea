import { Work } from "../../tools/bench/work.ts";
import { Button } from "../../tools/console/console.ts";
import {
  biggestMove,
  type Cell,
  linesOf,
  type Move,
  movesOf,
  swapped,
} from "../../tools/lib/grid.ts";
import { Random } from "../../tools/lib/random.ts";
import { Tag, toDisk } from "../support/disk.ts";
import { fullTables, largestGames, restingCells } from "../support/disks.ts";
import { fullestDisk } from "../support/fullest-disk.ts";
import { Monkey } from "../support/monkey.ts";
import { cellSizeOf, KEYS } from "../support/places.ts";
import { padRoute, Player } from "../support/player.ts";
import { playPuzzle, solutionOf } from "../support/puzzles.ts";
import { openStage, playStage } from "../support/quest.ts";
import {
  diskWith,
  hasLevels,
  hasWelcome,
  isWords,
  type Mode,
  MODES,
  resumeSection,
  settingsSection,
  starsSection,
} from "../support/records.ts";
import { SCENES, stage } from "../support/scenes.ts";
import { pairingsOf } from "../support/turns.ts";
import { playWord } from "../support/words.ts";

const { X, Z, Right, Down } = Button;
/** Codes whose deals have unusually many lines to break up. */
const HARD_DEALS = { Normal: 617_797, Endless: 751_277, Blitz: 234_671 };
const BOARD_MODES = MODES.filter((mode) => !isWords(mode));

/** The costliest disk to write: every table full, and every other mode saved. */
function crowdedDisk(except?: Mode): Uint8Array {
  const games = largestGames().filter((_, index) => MODES[index] !== except);
  return toDisk([...fullTables(), ...games, settingsSection()]);
}

function newGame(cart: WebAssembly.Module, mode: Mode, code: number, work = new Work()): Player {
  const player = new Player({ cart, disk: crowdedDisk(mode), watch: work.count }).openMenu(mode);
  if (hasLevels(mode)) player.press(X).ready().press(X);
  else player.enterCode(code);
  return (mode === "Duel" || hasWelcome(mode) ? player.ready().press(X) : player).ready();
}

/** Twenty untouched seconds of each board, music playing. Returns the costliest mode's mean. */
export function idleBoard(cart: WebAssembly.Module): Work {
  const works = BOARD_MODES.map((mode) => {
    const work = new Work();
    const player = newGame(cart, mode, 1);
    work.label = mode;
    // Past a clock's count-in.
    player.wait(120);
    player.watch = work.count;
    player.wait(20 * 60);
    return work;
  });
  return works.reduce((a, b) => (b.mean > a.mean ? b : a));
}

/** Games of Swapper Normal by pad, a random move every 120 frames. */
export function steadyPlay(cart: WebAssembly.Module, games: number): Work {
  const work = new Work();
  for (let code = 1; code <= games; code++) {
    const random = new Random(code);
    const player = newGame(cart, "Normal", code);
    let cursor: Cell = [3, 3];
    player.watch = work.count;
    for (let turn = 0; turn < 60 && player.hasSaved("Normal"); turn++) {
      const due = player.frame + 120;
      const move = random.pick(movesOf(player.grid("Normal")));
      player.press(...padRoute(cursor, move)).settle("Normal");
      player.wait(due - player.frame);
      cursor = move[1];
    }
  }
  return work;
}

/** Every screen, new games, whole word games and puzzles, and random input over all modes. */
export function everywhere(cart: WebAssembly.Module, effort: number): Work {
  const all = new Work();
  for (const scene of SCENES) {
    all.label = scene.name;
    stage(scene, {}, { cart, watch: all.count });
  }
  for (const [mode, code] of Object.entries(HARD_DEALS)) {
    all.label = `a hard deal of ${mode}`;
    newGame(cart, mode as Mode, code, all);
  }
  for (const mode of MODES) {
    for (let seed = 1; seed <= effort; seed++) {
      all.label = `dealing ${mode}`;
      for (let deal = 0; deal < 5; deal++) newGame(cart, mode, seed * 5 + deal, all);
      all.label = `random input from ${mode}`;
      const disk = toDisk([...fullTables(), ...largestGames(), resumeSection(mode)]);
      const monkey = new Monkey(seed);
      for (const player of [
        newGame(cart, mode, seed, all),
        new Player({ cart, disk, watch: all.count }),
      ]) {
        player.drawing.paints = false;
        while (player.frame < 1500) monkey.act(player);
      }
    }
  }
  for (let number = 60; number > 60 - 3 * effort; number--) {
    all.label = `puzzle ${number}`;
    const player = new Player({
      cart,
      disk: diskWith("Puzzles", { code: number }),
      watch: all.count,
    });
    playPuzzle(player.still().click(KEYS.puzzleHint), solutionOf(number).slice(0, -1));
    new Player({ cart, disk: player.disk, watch: all.count }).still().press(Z).still();
  }
  all.label = "the grid of solved puzzles";
  const solved = toDisk([{ tag: Tag.Progress, payload: Buffer.alloc(15, 0xff) }]);
  new Player({ cart, disk: solved, watch: all.count }).openMenu("Puzzles").press(X);
  for (let stage = 40; stage > 40 - 2 * effort; stage--) {
    all.label = `stage ${stage} of the Quest`;
    const disk = toDisk([starsSection(Array<number>(stage - 1).fill(3))]);
    playStage(openStage(new Player({ cart, disk, watch: all.count })).ready());
  }
  all.label = "Marathon";
  const player = newGame(cart, "Marathon", 1);
  player.drawing.paints = false;
  player.watch = all.count;
  // With an effort of 20, every word of the dictionary.
  for (let round = 0; round < effort * 160 && player.hasSaved("Marathon"); round++) {
    playWord(player.click(KEYS.mix), "Marathon");
  }
  return all;
}

export function startUp(cart: WebAssembly.Module): number {
  const work = new Work();
  new Player({ cart, disk: fullestDisk(cart), watch: work.count });
  return work.atStart;
}

/** The most frames between a button going down and the picture changing, in any mode or menu. */
export function pressDelay(cart: WebAssembly.Module): number {
  const screens = [
    () => new Player({ cart }).press(X),
    ...MODES.map((mode) => () => newGame(cart, mode, 1)),
  ];
  const delays = screens.flatMap((open) =>
    [X, Z, Down, Right].map((button, index) => {
      const [player, untouched] = [open(), open()];
      // A menu has only one column.
      player.pads[0] = index === 3 && open === screens[0] ? Down : button;
      const differs = (): boolean => !Buffer.from(player.framebuffer).equals(untouched.framebuffer);
      player.watch = () => untouched.wait(1);
      return player.until(differs) - 1;
    }),
  );
  return Math.max(...delays);
}

/** The most frames from a swap to rest, among moves that make one wave. */
export function plainMove(cart: WebAssembly.Module, boards: number): number {
  let longest = 0;
  for (const [mode, side, hidden] of [
    ["Normal", 8, 0],
    ["Endless", 10, 10],
  ] as const) {
    for (let seed = 1; seed <= boards; seed++) {
      const disk = diskWith(mode, { rng: seed, cells: restingCells(seed, side, hidden) });
      const player = new Player({ cart, disk }).wait(1);
      player.dragMove(biggestMove(player.grid(mode)), cellSizeOf(mode));
      // The swap was accepted two frames ago, counting its own.
      const frames = 2 + player.settle(mode);
      if (player.saved(mode).chain === 0) longest = Math.max(longest, frames);
    }
  }
  return longest;
}

/** A move on the board as it will come to rest, among pieces that the move under way leaves alone. */
function foreseenMove(player: Player, random: Random): Move | undefined {
  const now = player.grid("Blitz");
  const ahead = new Player({ cart: player.cart, memory: player.memory.slice(), disk: player.disk });
  ahead.drawing.paints = false;
  ahead.settle("Blitz");
  if (!ahead.hasSaved("Blitz")) return undefined;
  const later = ahead.grid("Blitz");
  const stays = ([x, y]: Cell): boolean =>
    now.slice(y).every((row, below) => row[x] === later[y + below][x]);
  const moves = movesOf(later).filter((move) =>
    [...move, ...linesOf(swapped(later, move)).flat()].every(stays),
  );
  return moves.length > 0 ? random.pick(moves) : undefined;
}

/**
 * A player of Blitz who finds a move half a second after the last, or once that one has started if that is later.
 * Returns the percentage of the clock between finding a move and its start.
 */
export function keptWaiting(cart: WebAssembly.Module, games: number): number {
  let [waiting, all] = [0, 0];
  for (let code = 1; code <= games; code++) {
    const random = new Random(code);
    const player = newGame(cart, "Blitz", code);
    player.drawing.paints = false;
    while (player.hasSaved("Blitz") && player.saved("Blitz").frames > 200) {
      const { moves } = player.saved("Blitz");
      const isStarted = (): boolean =>
        !player.hasSaved("Blitz") || player.saved("Blitz").moves > moves;
      const [found, foreseen] = [player.frame, foreseenMove(player, random)];
      if (foreseen) player.dragMove(foreseen, 13);
      // One that was refused after all, or never seen, is made once the board is at rest.
      while (!isStarted()) {
        player.until(() => isStarted() || !player.saved("Blitz").moving);
        player.wait(1);
        if (isStarted()) break;
        const open = movesOf(player.grid("Blitz"));
        player.dragMove(random.pick(open.length > 0 ? open : pairingsOf(player.grid("Blitz"))), 13);
      }
      waiting += player.frame - found;
      all += player.wait(Math.max(0, found + 30 - player.frame)).frame - found;
    }
  }
  return Math.round((100 * waiting) / all);
}
