import { Button } from "../../tools/console/console.ts";
import { BATTERY, movesOf, swapsOf } from "../../tools/lib/grid.ts";
import { cellSizeOf, KEYS } from "./places.ts";
import { playPuzzle, solutionOf } from "./puzzles.ts";
import { hasLevels, hasWelcome, isWords } from "./records.ts";
import { GUARD_FRAMES, playWord } from "./words.ts";

const PRISM = 24;

/** Starts a game from a home screen that has just opened. With levels, the code is the level. */
export function startGame(player, mode, code) {
  player.openMenu(mode);
  if (hasLevels(mode)) {
    const buttons = [
      ...Array((code - 1) % 10).fill(Button.Right),
      ...Array(Math.floor((code - 1) / 10)).fill(Button.Down),
    ];
    player
      .press(Button.X, ...buttons)
      .ready()
      .press(Button.X);
  } else player.enterCode(code);
  if (mode === "Duel") player.choose("FRIEND, SAME PAD");
  if (hasWelcome(mode)) player.press(Button.X);
  return player.ready();
}

/** Plays one move or word of the game on screen, to its end. `random` chooses which. */
export function playTurn(player, mode, random) {
  const game = player.saved(mode);
  if (isWords(mode)) {
    if (random.below(4) === 0) player.wait(GUARD_FRAMES).click(KEYS.hint);
    playWord(player, mode, player.saved(mode).hints > 0 || random.below(8) > 0);
  } else if (mode === "Puzzles") playPuzzle(player, [solutionOf(game.code)[game.moves]]);
  else {
    const grid = player.grid(mode);
    const moves = [...movesOf(grid), ...pairingsOf(grid)];
    player.dragMove(random.pick(moves), cellSizeOf(mode)).settle(mode);
    player.ready();
  }
}

/** The swaps of Blitz that are moves with or without a line. */
export function pairingsOf(grid) {
  return swapsOf(grid).filter((swap) => {
    const pieces = swap.map(([x, y]) => grid[y][x]);
    if (pieces.includes(BATTERY)) return false;
    return pieces.includes(PRISM) || pieces.every((piece) => piece > 7);
  });
}
