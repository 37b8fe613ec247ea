import { Text } from "../../build/generated/text";
import {
  anyPress,
  DOUBLE_CLICK_FRAMES,
  input,
  muteInput,
  pad,
  pointer,
  secondPad,
} from "../console/input";
import { mailbox, Order } from "../console/mailbox";
import { Gesture } from "../console/pointer";
import { SPACE } from "../core/ascii";
import { reset, single } from "../core/memory";
import { Opening } from "../screens/play-screen";
import { Box, box, NOWHERE } from "../ui/box";
import { border, SCREEN, Shade } from "../ui/canvas";
import { ask, carryOn } from "../ui/dialog";
import { Menu } from "../ui/menu";
import { music } from "../ui/music";
import { part, redraw } from "../ui/redraw";
import { Screen } from "../ui/screen";
import { clickSoftKeys, drawSoftKeys, watchSoftKeys } from "../ui/soft-keys";
import { mixer, runSound } from "../ui/sound";
import { closeAll, top } from "../ui/stack";
import { isPointedAt } from "../ui/touch";
import { fillModeTable } from "./mode-table";
import { followOrder } from "./orders";
import { openHome, openMenusTo } from "./pages/home";
import { erase } from "./pages/settings";
import { archive, Disk } from "./save/archive";
import { lossReport } from "./save/loss-report";
import { lastMode, unsignedRank } from "./save/resume";
import { UNRANKED } from "./save/scores";
import { checkSection } from "./save/sections";
import { loadSettings } from "./save/settings";
import { kindOfScreen } from "./screen-kind";
import { session } from "./session";

/** The disk is checked this often, and before every write. */
const DISK_CHECK_FRAMES: i32 = 128;
const MOST_TAPS: i32 = 3;
/** Round a point, and wide enough to be seen beside a finger. */
const RING = box(-11, -11, 23, 23);

@unmanaged
class App {
  frame: i32;
  home: Menu;
  /** Round a press that was refused, for as long as it is held. */
  ring: Box;
  /** The player is told of each of these once. */
  toldCannotSave: bool;
  toldDiskFull: bool;
}

const app = single<App>();

// This runs when the cart is built, so the release holds the finished table and not its code.
fillModeTable();
// The compiler numbers classes as it meets them. This has it meet them in the observer's order.
kindOfScreen(null);

export function powerOn(): void {
  archive.read(checkSection);
  loadSettings();
}

/** Starts again from the disk that is there now. */
export function restart(): void {
  reset(app);
  session.playing = false;
  mixer.muted = false;
  powerOn();
}

export function runFrame(): void {
  if (app.frame % DISK_CHECK_FRAMES == 0) archive.checkDisk();
  if (archive.isReplaced) {
    restart();
    return;
  }
  input.poll(app.frame);
  const hasPage = mailbox.order != Order.NoPage;
  if (app.frame++ == 0) openFirstScreen();
  else {
    if (hasPage) followOrder(app.home);
    updateScreen();
  }
  tellOfSavingTrouble();
  runSound();
  music.run(top().pace);
  redraw(drawTop, top().isAsleep);
  if (hasPage) mailbox.empty();
}

function updateScreen(): void {
  const screen = top();
  screen.age++;
  if (!input.isQuiet) filterInput(screen);
  if (!session.isPlayedOn(screen)) screen.update();
  else if (session.play()) session.mode.showResults();
}

/** Drops what was not meant for this screen, and adds what stands for the first pad. */
function filterInput(screen: Screen): void {
  if (anyPress()) {
    session.pressTiming = session.pressTiming * 31 + app.frame;
    music.isWanted = true;
  }
  // A letter or a digit is no slip of the hand that a guard should catch.
  if (mailbox.typed > SPACE) screen.ignoresInputUntil = 0;
  const isPress = pointer.gesture == Gesture.Press;
  if (screen.age <= screen.ignoresInputUntil) muteInput();
  if (isPress && pointer.echoes > 0) dropEcho(screen);
  if (isPress && !pointer.isDown && isPointedAt(SCREEN))
    app.ring = RING.moved(pointer.x, pointer.y);
  if (!pointer.buttonHeld) app.ring = NOWHERE;
  clickSoftKeys(screen);
  if (session.hasSecondPlayer && !session.isPlayedOn(screen)) pad.pressed |= secondPad.pressed;
}

/**
 * A double or triple tap does what one tap does: the rest of it was not aimed at what is there now. A longer run
 * is meant, and all its further taps count.
 */
function dropEcho(screen: Screen): void {
  const isSlip = screen.isOnTheWay ? screen.age < DOUBLE_CLICK_FRAMES : pointer.echoes < MOST_TAPS;
  if (isSlip) pointer.mute();
  else if (screen.isOnTheWay) pointer.echoes = 0;
}

function tellOfSavingTrouble(): void {
  if (archive.failed && !app.toldCannotSave) {
    app.toldCannotSave = true;
    interrupt(Text.CANNOT_SAVE, Text.CANNOT_SAVE_WHY);
  } else if (archive.overflowed && !app.toldDiskFull) {
    app.toldDiskFull = true;
    interrupt(Text.DISK_FULL, Text.DISK_FULL_WHY);
  }
}

function interrupt(heading: Text, body: Text): void {
  ask(heading, body, Text.OK, carryOn).followsPlay();
}

function drawTop(): void {
  const screen = top();
  watchSoftKeys(screen);
  screen.draw();
  drawSoftKeys(screen);
  if (part(0, app.ring)) border(app.ring, 2, Shade.Mid);
}

function openFirstScreen(): void {
  closeAll();
  app.home = openHome();
  if (archive.disk != Disk.Ours) {
    const owner = archive.disk == Disk.Newer ? Text.NEWER_SWAPPER : Text.ANOTHER_CART;
    ask(Text.DISK_IN_USE, Text.diskInUseWhy(owner), Text.DISK_ANSWERS, erase);
  } else if (archive.isDamaged) {
    ask(Text.DAMAGED, Text.damagedWhy(lossReport()), Text.OK, (): void => resumeLastGame());
  } else resumeLastGame();
}

/** A game that ended with its score unsigned leads to its menu, where that can still be done. */
function resumeLastGame(): void {
  const mode = lastMode();
  if (!mode) return;
  const isSaved = archive.has(mode.tag);
  if (isSaved || unsignedRank(mode) != UNRANKED) openMenusTo(app.home, mode);
  if (isSaved) session.resume(Opening.PoweredOn);
}
