import { attach, session } from "../app/session";
import { mailbox } from "../console/mailbox";
import { GAMEPADS, MOUSE_BUTTONS } from "../console/registers";
import { Act } from "../core/observed";
import { Blitz, GAME_FRAMES } from "../games/blitz/blitz";
import { GAUGE_FULL } from "../match3/board-game";
import { cursor } from "../screens/board/cursor";
import { driver } from "../screens/board/in-play";
import { hint } from "../screens/board/marks";
import { motion } from "../screens/board/motion";
import { Button as PuzzleButton, PuzzleScreen } from "../screens/board/puzzle-screen";
import { gameInPlay, NO_BEST, Opening } from "../screens/play-screen";
import { Button as WordButton } from "../screens/words/focus";
import { GUARD_FRAMES, WordScreen } from "../screens/words/word-screen";
import { redrawAll } from "../ui/redraw";
import { closeAbove } from "../ui/stack";
import { hasBoard, hasClock, onBoard, withWords } from "./game";
import { settle } from "./replay";

// Shows a record's acts on the game's own screen. As in the demo, the session is not playing, so nothing
// is saved and no results follow.

/** After `openGame` and a replay of some acts: shows the game as they have left it. */
export function startWatching(): void {
  settle();
  closeAbove(session.screen);
  session.playing = false;
  attach(session.screen, session.mode, Opening.Continued);
  session.screen.best = NO_BEST;
  redrawAll();
}

/** Before each frame: takes the hands off the console, and keeps a clock from passing a reading. */
export function holdStill(clockReading: i32): void {
  store<u32>(GAMEPADS, 0);
  store<u8>(MOUSE_BUTTONS, 0);
  mailbox.empty();
  if (hasClock()) setClock(max(changetype<Blitz>(gameInPlay()).framesLeft, framesAt(clockReading)));
}

/** Whether the last act has been shown to its end. */
export function isReadyToAct(): bool {
  if (!hasBoard()) return !changetype<WordScreen>(session.screen).judged;
  return session.screen.isResting() && !motion.isBusy && !driver.machine.isThinking;
}

export function showAct(act: Act, first: i32, second: i32, clockReading: i32): void {
  session.screen.isAsleep = false;
  // The frame that follows takes the last of the time.
  if (hasClock() && act != Act.Resign) setClock(act == Act.TimeUp ? 1 : framesAt(clockReading));
  if (act == Act.Resign) resign();
  else if (hasBoard()) showOnBoard(act, first, second);
  else showOnRack(act, first);
}

function framesAt(clockReading: i32): i32 {
  return (clockReading * GAME_FRAMES + GAUGE_FULL - 1) / GAUGE_FULL;
}

function setClock(frames: i32): void {
  changetype<Blitz>(gameInPlay()).framesLeft = frames;
}

function resign(): void {
  gameInPlay().resign();
  if (hasBoard() && driver.machine.isResting) driver.machine.run(onBoard());
}

function showOnBoard(act: Act, from: i32, to: i32): void {
  if (act == Act.Swap) {
    cursor.cell = from;
    cursor.swapWith(to);
  } else if (session.screen instanceof PuzzleScreen) {
    const takeBack = act == Act.Undo ? PuzzleButton.Undo : PuzzleButton.Restart;
    changetype<PuzzleScreen>(session.screen).use(act == Act.Hint ? PuzzleButton.Hint : takeBack);
  } else if (act == Act.Hint) hint.show(driver.machine.hint(), onBoard().position);
}

function showOnRack(act: Act, number: i32): void {
  const screen = changetype<WordScreen>(session.screen);
  if (act == Act.Pick) screen.use(withWords().rack.looseTileOf(number));
  else if (act == Act.TakeBack) screen.takeBack(number);
  else if (act != Act.Hint) screen.use(act == Act.Pass ? WordButton.Pass : WordButton.Guess);
  else {
    // A hint is refused if it comes too soon after the last.
    screen.uncover();
    screen.age += GUARD_FRAMES;
    screen.use(WordButton.Hint);
  }
}
