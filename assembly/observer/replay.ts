import { ownerOf } from "../app/mode";
import { Tag } from "../app/save/tags";
import { session } from "../app/session";
import { MAX_CODE, NO_LEVEL } from "../core/game";
import { isIndex } from "../core/numbers";
import { Act } from "../core/observed";
import { SCRATCH } from "../core/scratch";
import { Move, WordReport } from "../games/scramble/move";
import { Scramble } from "../games/scramble/scramble";
import { BoardGame } from "../match3/board-game";
import { columnOf, rowOf, swapBetween } from "../match3/cell";
import { driver } from "../screens/board/in-play";
import { GAME_IN_PLAY, gameInPlay } from "../screens/play-screen";
import { hasBoard, modeOfDeal } from "./game";
import { levelInCart } from "./guest";

// Plays a list of acts by the cart's own rules, with no screen. It takes the place of the game in play.

/**
 * Returns false if there is no such game. Timed is refused too: its meter drains while pieces fall, so
 * what its moves come to depends on how long they took.
 */
export function startReplay(tag: i32, level: i32, deal: i32, variant: i32): bool {
  const mode = ownerOf(tag);
  if (!mode || mode.tag != tag || tag == Tag.Timed) return false;
  level = levelInCart(tag, level, variant);
  const isDealt =
    mode.levels > 0
      ? isIndex(level - 1, mode.levels)
      : level == NO_LEVEL && isIndex(deal - 1, MAX_CODE);
  if (!isDealt) return false;
  const game = mode.makeGame(GAME_IN_PLAY);
  session.mode = modeOfDeal(tag, variant);
  game.start(level, deal, variant);
  if (hasBoard()) driver.run(changetype<BoardGame>(game));
  return true;
}

/** A swap is not played out until the next act, or `settle`. Returns false if the rules refuse. */
export function replayAct(act: Act, first: i32, second: i32, clockReading: i32): bool {
  if (!(isEnding(act) && first)) settle();
  const game = gameInPlay();
  if (game.over) return false;
  if (act == Act.Resign) game.resign();
  if (!hasBoard()) return actOnRack(changetype<Scramble>(game), act, first);
  return actOnBoard(changetype<BoardGame>(game), act, first, second, clockReading);
}

/** Plays out the move under way and the swaps that wait, as the screen would. */
export function settle(): void {
  while (hasBoard() && !gameInPlay().over && !driver.isIdle) {
    driver.waiting.dropDisturbed(driver.machine.report);
    driver.advance();
  }
}

function isEnding(act: Act): bool {
  return act == Act.TimeUp || act == Act.Resign;
}

function actOnBoard(game: BoardGame, act: Act, from: i32, to: i32, clockReading: i32): bool {
  const machine = driver.machine;
  if (game.clock.isTaken) {
    while (game.gauge() > (act == Act.TimeUp ? 0 : max(clockReading, 1))) game.spendFrame();
  } else if (act == Act.TimeUp) return false;
  if (act == Act.Swap) return swap(game, from, to);
  if (act == Act.Undo || act == Act.StartOver) return machine.takeBack(act == Act.StartOver);
  // Which swap a hint showed changes nothing, and a puzzle's can take long to find.
  if (act == Act.Hint) game.payForHint();
  else if (isEnding(act)) machine.run(game);
  else return false;
  return true;
}

function swap(game: BoardGame, from: i32, to: i32): bool {
  const position = game.position;
  const board = position.board;
  const isOnBoard =
    isIndex(rowOf(from), board.height) &&
    isIndex(rowOf(to), board.height) &&
    max(columnOf(from), columnOf(to)) < board.width;
  if (!isOnBoard || swapBetween(from, to) < 0) return false;
  driver.waiting.add(from, to);
  driver.advance();
  return position.moving;
}

function actOnRack(game: Scramble, act: Act, number: i32): bool {
  const report = changetype<WordReport>(SCRATCH);
  if (act == Act.Pick) return game.play(Move.Pick, game.rack.looseTileOf(number), report);
  if (act == Act.TakeBack) return game.play(Move.TakeBack, number, report);
  if (act == Act.Hint) return game.play(Move.Hint, 0, report);
  if (act == Act.Pass) return game.play(Move.Pass, 0, report);
  return act == Act.Guess ? game.play(Move.Guess, 0, report) : act == Act.Resign;
}
