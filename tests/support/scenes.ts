import { Button } from "../../tools/console/console.ts";
import { movesOf, swapsOf } from "../../tools/lib/grid.ts";
import { HEADER, type Section, toDisk } from "./disk.ts";
import { fullTables, LARGEST, largestGames, restingCells, stuckCells } from "./disks.ts";
import { cellSizeOf, homeRow, KEYS, rackTile } from "./places.ts";
import { Player, type PlayerOptions } from "./player.ts";
import { deadEnd, playPuzzle, solutionOf } from "./puzzles.ts";
import { chooseStage, openStage, playStage } from "./quest.ts";
import {
  gameSection,
  type Mode,
  resumeSection,
  scoresSection,
  type Settings,
  settingsSection,
  starsSection,
} from "./records.ts";
import { guessWord, playWord } from "./words.ts";

const { X, Z, Left, Right, Up, Down } = Button;

/** A screen of the cart, and how a player gets to it. A count of frames picks a moment of an animation. */
export interface Scene {
  name: string;
  disk: (settings: Settings) => Uint8Array;
  act: (player: Player) => unknown;
  brokenDisk?: boolean;
}

type Disk = Scene["disk"];

function holding(sections: Section[], extra: Settings = {}): Disk {
  return (settings) => toDisk([...sections, settingsSection({ ...settings, ...extra })]);
}

function playing(mode: Mode, changes = {}, extra: Settings = {}): Disk {
  const game = gameSection(mode, { ...LARGEST[mode], ...changes });
  return holding([...fullTables(), game, resumeSection(mode)], extra);
}

/** Saved just after the swap that made the line. */
const LINE_OF_FOUR = restingCells(3, 8).fill(7, 56, 60);

/** A bomb and a beam of each kind, and a prism, with plain pieces between them. */
const ALL_SPECIALS = stuckCells(8)
  .map((kind, at) => kind + [0, 8, 0, 0, 16, 0, 0, 0][at % 8])
  .with(62, 24);
const THREE_GROUNDS = Array.from({ length: 64 }, (_, at) => Math.floor(at / 24));

const SOME_STARS = [3, 2, 3, 1, 2, 2, 0, 1, 3, 1, 3, 2, 1];

const blank = holding([]);
const full = holding([...fullTables(), ...largestGames()]);
const ordinary = {
  code: 2026,
  score: 1284,
  level: 3,
  meter: 33_000,
  moves: 61,
  chain: 4,
  bestMove: 96,
};
const swapper = holding([
  scoresSection("Normal", [{ score: 2310, detail: 5, initials: "ABC" }]),
  gameSection("Normal", { ...LARGEST.Normal, ...ordinary }),
  resumeSection("Normal"),
]);

const newcomer: Disk = (settings) => {
  const section = settingsSection(settings);
  section.payload[6] = 0;
  return toDisk([section]);
};

const damaged: Disk = (settings) => {
  const tables = fullTables();
  const disk = toDisk([settingsSection(settings), ...tables, ...largestGames()]);
  for (let at = 30; at < disk.length; at += 44) disk[at] ^= 1;
  return disk;
};

function inQuest(stars: number[], changes = {}, losses = 0): Disk {
  const game = gameSection("Quest", { ...LARGEST.Quest, ...changes });
  return holding([starsSection(stars, losses), game, resumeSection("Quest")]);
}

const lastWin = (stars: number[]): Disk => inQuest(stars, { moves: 25, toGo: [0, 0] });

function watchEnding(player: Player): Player {
  return player.waitForDialog().press(X).waitFor("THANKS FOR PLAYING.");
}

/** A special of each sort on each kind. */
function withSpecials(cells: number[]): number[] {
  return cells.map((kind, at) =>
    at === 55 ? 24 : at % 7 === 0 ? kind + 8 : at % 9 === 0 ? kind + 16 : kind,
  );
}

/** A line of three that holds this special. */
function withLine(special: number): number[] {
  return restingCells(5, 10).with(42, 2).fill(1, 43, 46).with(44, special).with(46, 2);
}

function move(player: Player, mode: Mode, size = cellSizeOf(mode)): Player {
  return player.dragMove(movesOf(player.grid(mode))[0], size);
}

function endGame(player: Player): Player {
  return player.press(X).endGame().waitForDialog();
}

function ladder(player: Player): Player {
  return player.choose("SCRAMBLE", "LADDER").enterCode(7);
}

function scene(name: string, disk: Disk, act: Scene["act"] = () => undefined): Scene {
  return { name, disk, act };
}

function helpPages(name: string, count: number, open: (player: Player) => Player): Scene[] {
  return Array.from({ length: count }, (_, page) =>
    scene(`help-${name}-${page + 1}`, blank, (player) =>
      open(player).press(...Array<number>(page).fill(X)),
    ),
  );
}

function modeHelp(mode: Mode, count: number): Scene[] {
  return helpPages(mode.toLowerCase(), count, (player) => player.openMenu(mode).press(Up, X));
}

const firstGame = (player: Player): Player => player.openMenu("Normal").enterCode(7).ready();

const firstMove = (player: Player): Player =>
  firstGame(player)
    .dragMove(movesOf(player.grid("Normal")).reverse()[0])
    .still();

export const SCENES: Scene[] = [
  scene("home", full),
  scene("family", full, (p) => p.choose("SWAPPER").press(Down)),
  scene("mode-menu", blank, (p) => p.openMenu("Marathon")),
  scene("mode-menu-saved", full, (p) => p.openMenu("Marathon")),
  scene("replace", full, (p) => p.openMenu("Normal").choose("NEW GAME").ready()),
  scene("end-game", full, (p) => p.openMenu("Normal").choose("END GAME")),
  scene("code", blank, (p) => p.openMenu("Normal").choose("FROM CODE").press(Right, X, Down, X)),
  scene("code-bad", blank, (p) => p.openMenu("Normal").enterCode(0)),
  scene("lesson-select", newcomer, firstGame),
  scene("lesson-swap", newcomer, (p) => firstGame(p).press(X)),
  scene("lesson-hint", newcomer, firstMove),
  scene("lesson-clear", newcomer, (p) => firstMove(p).press(Z).waitFor("TO SAVE AND LEAVE,")),
  scene("swapper", swapper),
  scene("swapper-largest", playing("Normal")),
  scene("swapper-hint", swapper, (p) => p.ready().press(Z)),
  scene("swapper-clearing", swapper, (p) => move(p, "Normal").wait(8)),
  scene("swapper-falling", swapper, (p) => move(p, "Normal").wait(17)),
  scene("swapper-invalid", swapper, (p) => p.dragMove(swapsOf(p.grid("Normal"))[70]).wait(6)),
  scene("swapper-clear-held", swapper, (p) => ((p.pads[0] = Z), p.wait(30))),
  scene("swapper-level-up", playing("Normal", { level: 254, meter: 60_000 }), (p) => p.wait(12)),
  scene("swapper-stuck", playing("Normal", { cells: stuckCells(8) }), (p) =>
    p.waitFor("NO MORE MOVES"),
  ),
  scene("swapper-over", playing("Normal", { cells: stuckCells(8) }), (p) => p.waitForDialog()),
  scene("swapper-unlisted", playing("Normal", { score: 5 }), endGame),
  scene("mode-menu-unsigned", playing("Normal"), (p) => endGame(p).choose("MENU")),
  scene("initials", playing("Normal"), (p) =>
    endGame(p).choose("SIGN YOUR SCORE").ready().press(X, Down, X),
  ),
  scene("new-score", playing("Normal"), (p) =>
    endGame(p).choose("SIGN YOUR SCORE").ready().press(X, X, X).ready().press(X),
  ),
  scene("timed-paused", playing("Timed")),
  scene("timed-low", playing("Timed", { ...ordinary, meter: 5000 }), (p) => p.press(X)),
  scene("timed-time-up", playing("Timed", { ...ordinary, meter: 100 }), (p) => p.press(X).wait(9)),
  scene("lcd", playing("Timed", ordinary, { ti89: 1 }), (p) => p.press(X)),
  scene(
    "lcd-largest",
    playing("Normal", {}, { ti89: 1 }),
    (p) => ((p.pads[0] = X | Left), p.wait(9)),
  ),
  scene("lcd-lesson", (settings) => newcomer({ ...settings, ti89: 1 }), firstGame),
  scene(
    "lcd-lesson-hint",
    (settings) => newcomer({ ...settings, ti89: 1 }),
    (p) => move(p.openMenu("Timed").enterCode(7).ready(), "Timed", 12).still(),
  ),
  ...Object.entries({ bomb: 8 + 7, beam: 16 + 3, prism: 24 }).map(([name, piece]) =>
    scene(
      `tip-${name}`,
      playing("Quest", { cells: LARGEST.Quest.cells.with(36, piece) }, { specialsTaught: 0 }),
      (p) => p.ready(),
    ),
  ),
  scene("jewels", playing("Endless", { score: 3150, lines: 112, bestChain: 4, chain: 4 }), (p) =>
    p.ready().press(Z),
  ),
  scene("jewels-largest", playing("Endless"), (p) => p.press(X)),
  scene("jewels-over", playing("Endless"), endGame),
  scene("blitz", playing("Blitz", { score: 1250, cells: withSpecials(restingCells(5, 10)) }), (p) =>
    p.press(X),
  ),
  scene("blitz-selected", playing("Blitz", { cells: restingCells(5, 10) }), (p) =>
    p.press(X).ready().press(Right, X),
  ),
  scene(
    "blitz-special-selected",
    playing("Blitz", { cells: withSpecials(restingCells(5, 10)) }),
    (p) => p.press(X).ready().press(Right, Right, Right, X),
  ),
  scene("blitz-blast", playing("Blitz", { cells: withSpecials(restingCells(5, 10)) }), (p) =>
    p
      .press(X)
      .dragMove(
        [
          [5, 5],
          [5, 4],
        ],
        13,
      )
      .wait(11),
  ),
  ...(["bomb", "beam"] as const).map((name, index) =>
    scene(
      `blitz-${name}`,
      playing("Blitz", { moving: 1, first: 0x44, second: 0x45, cells: withLine(9 + 8 * index) }),
      (p) => p.press(X).wait(17),
    ),
  ),
  scene("blitz-count-in", blank, (p) => p.openMenu("Blitz").enterCode(4).waitFor("READY... 2")),
  scene("blitz-last-seconds", playing("Blitz", { frames: 545 }), (p) =>
    p.press(X).waitFor("9 TO GO"),
  ),
  scene("swapper-waiting", swapper, (p) => {
    move(p, "Normal");
    for (const swap of swapsOf(p.grid("Normal")).filter((_, at) => at === 95 || at === 100))
      p.dragMove(swap);
  }),
  scene("jewels-menu", blank, (p) => p.choose("JEWELS")),
  scene("puzzle-last", playing("Puzzles"), (p) => playPuzzle(p, solutionOf(60))),
  scene("blitz-over", playing("Blitz", { frames: 1 }), (p) => p.press(X).waitForDialog()),
  scene("duel-opponents", blank, (p) => p.openMenu("Duel").press(X)),
  scene("duel", playing("Duel")),
  scene("duel-computer", playing("Duel", { turns: 3, score: 12, rival: 8 }), (p) => p.wait(75)),
  scene("duel-extra-move", playing("Duel", { cells: LINE_OF_FOUR }), (p) =>
    p.waitFor("EXTRA MOVE!").settle("Duel"),
  ),
  scene("duel-over", playing("Duel", { option: 3 }), endGame),
  scene("duel-pad-2", blank, (p) => p.openMenu("Duel").press(X, Up)),
  scene("puzzle-menu", full, (p) => p.openMenu("Puzzles")),
  scene("puzzle-grid", holding(fullTables()), (p) => p.openMenu("Puzzles").press(X)),
  scene("puzzle-grid-under-way", playing("Puzzles", { code: 24 }), (p) =>
    p.clear().choose("CHOOSE A PUZZLE").press(Right),
  ),
  scene("puzzle", playing("Puzzles"), (p) => p.ready().click(KEYS.puzzleHint).wait(90)),
  scene("puzzle-buttons", playing("Puzzles", { code: 23 }), (p) =>
    p.still().press(Left, Left, Left, Left, Down),
  ),
  scene("puzzle-stuck", playing("Puzzles", { code: 13 }), (p) => playPuzzle(p, deadEnd(13))),
  scene("puzzle-dead-end", playing("Puzzles", { code: 13 }), (p) =>
    playPuzzle(p, deadEnd(13)).click(KEYS.puzzleHint).waitFor("DEAD END: UNDO"),
  ),
  scene("puzzle-solved", playing("Puzzles", { code: 13 }), (p) => playPuzzle(p, solutionOf(13))),
  scene("scramble-welcome", blank, (p) => p.openMenu("Classic").enterCode(7)),
  scene("scramble", playing("Classic"), (p) =>
    p.ready().click(KEYS.hint).click(rackTile(6, 10)).still(),
  ),
  scene("scramble-right", playing("Classic"), (p) => guessWord(p, "Classic", "STRAWBERRY")),
  scene("scramble-wrong", playing("Classic"), (p) => guessWord(p, "Classic", "BERRYSTRAW")),
  scene("scramble-over", playing("Classic"), (p) => (playWord(p, "Classic"), p.waitForDialog())),
  scene("marathon-welcome", blank, (p) => p.openMenu("Marathon").enterCode(7)),
  scene("marathon-miss", playing("Marathon", { right: 40 }), (p) => p.ready().click(KEYS.pass)),
  scene("marathon", playing("Marathon"), (p) => p.still().press(Down)),
  scene(
    "marathon-over",
    playing("Marathon"),
    (p) => (playWord(p, "Marathon", false), p.waitForDialog()),
  ),
  scene("ladder-welcome", blank, ladder),
  scene("ladder", blank, (p) => (playWord(ladder(p).press(X).ready(), "Marathon"), p.ready())),
  scene("ladder-miss", blank, (p) => ladder(p).press(X).ready().click(KEYS.pass)),
  scene("ladder-menu", blank, (p) => ladder(p).press(X).clear()),
  scene("ladder-replace", full, (p) => p.choose("SCRAMBLE", "LADDER", "NEW GAME").ready()),
  scene("ladder-over", blank, (p) => {
    ladder(p).press(X);
    for (let word = 0; word < 7; word++) playWord(p.ready(), "Marathon", word !== 3);
    p.waitForDialog();
  }),
  scene("scramble-menu", blank, (p) => ladder(p).press(X).clear().press(Z)),
  scene("quest-menu", blank, (p) => p.openMenu("Quest")),
  scene("quest-map-new", blank, (p) => p.openMenu("Quest").choose("MAP")),
  scene("quest-map", holding([starsSection(SOME_STARS)]), (p) => p.openMenu("Quest").choose("MAP")),
  scene("quest-map-mended", holding([starsSection(Array(40).fill(3))]), (p) =>
    p.openMenu("Quest").choose("MAP"),
  ),
  ...[1, 11, 20, 21, 30, 31, 40].map((stage) =>
    scene(`quest-${stage}`, holding([starsSection(Array(stage - 1).fill(1))]), (p) => openStage(p)),
  ),
  ...[1, 11, 18, 34].map((stage) =>
    scene(`quest-welcome-${stage}`, holding([starsSection(Array(stage - 1).fill(1))]), chooseStage),
  ),
  scene("quest-specials", playing("Quest", { cells: ALL_SPECIALS, dead: THREE_GROUNDS })),
  scene("quest-hint", playing("Quest", { dead: THREE_GROUNDS }), (p) => p.ready().press(Z)),
  scene("quest-selected", playing("Quest", { dead: THREE_GROUNDS }), (p) => p.press(X)),
  scene("quest-goal-met", playing("Quest", { code: 31, moves: 2, toGo: [0, 0] }), (p) =>
    p.waitFor("GOAL MET!"),
  ),
  scene("quest-volley", playing("Quest", { code: 31, moves: 2, toGo: [0, 0] }), (p) => p.wait(70)),
  scene("quest-out-of-moves", playing("Quest", { moves: 28 }), (p) => p.waitFor("OUT OF MOVES")),
  scene("quest-won", holding([]), (p) => playStage(openStage(p)).still()),
  scene("quest-star-landing", playing("Quest", { code: 9, moves: 22, toGo: [0, 0] }), (p) =>
    p.waitFor("STAGE WON!").wait(37),
  ),
  scene("quest-mending", inQuest(Array(19).fill(2), { code: 20, moves: 25, toGo: [0, 0] }), (p) =>
    p.waitForDialog().press(X).wait(45),
  ),
  scene("quest-lost", inQuest([], { code: 1, toGo: [3, 0] }), endGame),
  scene("quest-third-loss", inQuest([1], { code: 2, toGo: [3, 12] }, 2), endGame),
  scene("quest-map-under-way", inQuest(SOME_STARS, { code: 9 }), (p) => p.clear().choose("MAP")),
  scene("quest-end-game", playing("Quest"), (p) => p.clear().choose("END GAME").ready()),
  scene("quest-locked", blank, (p) => p.openMenu("Quest").choose("MAP").press(Down, X)),
  scene("quest-last-won", lastWin(Array(39).fill(3)), (p) => p.waitForDialog().still()),
  scene("quest-ending", lastWin(Array(39).fill(3)), watchEnding),
  scene("quest-ending-unmended", lastWin(Array(39).fill(2).with(19, 0)), watchEnding),
  scene("scores", full, (p) => p.choose("HIGH SCORES")),
  scene("scores-marathon", full, (p) => p.choose("HIGH SCORES").press(Left)),
  scene("scores-empty", blank, (p) => p.choose("HIGH SCORES").press(Right)),
  scene("settings", blank, (p) => p.choose("SETTINGS").press(Down, Down)),
  scene("erase", blank, (p) => p.choose("SETTINGS").press(Up, X)),
  scene("erased", blank, (p) => p.choose("SETTINGS", "ERASE DATA", "ERASE IT ALL")),
  scene("tap-refused", blank, (p) => p.click(homeRow(2)).point(homeRow(2), true)),
  scene("quest-lesson", newcomer, openStage),
  ...helpPages("general", 3, (p) => p.choose("HELP")),
  ...modeHelp("Quest", 2),
  ...modeHelp("Normal", 2),
  ...modeHelp("Duel", 1),
  ...modeHelp("Puzzles", 1),
  ...modeHelp("Endless", 1),
  ...modeHelp("Blitz", 3),
  ...modeHelp("Classic", 2),
  scene("demo", blank, (p) => p.wait(1499).waitFor("DEMO").wait(1)),
  scene("disk-damaged", damaged),
  scene("disk-foreign", () => Buffer.from("another cart")),
  scene("disk-newer", () => Uint8Array.from([...HEADER.slice(0, 3), 2])),
  { ...scene("disk-broken", blank, firstGame), brokenDisk: true },
];

export function sceneNamed(name: string): Scene {
  const found = SCENES.find((each) => each.name === name);
  if (!found) throw new Error(`there is no scene called ${name}`);
  return found;
}

export function stage(scene: Scene, settings: Settings = {}, options: PlayerOptions = {}): Player {
  const player = new Player({
    disk: scene.disk(settings),
    brokenDisk: scene.brokenDisk,
    ...options,
  });
  scene.act(player);
  return player;
}
