import { Text } from "../../build/generated/text";
import { Tune } from "../../build/generated/tunes";
import { anyPress, muteInput, pollInput } from "../console/input";
import { single } from "../core/memory";
import { Opening } from "../screens/play-screen";
import { ask, carryOn, GUARD_FRAMES } from "../ui/dialog";
import { item } from "../ui/phrase";
import { redraw } from "../ui/redraw";
import { clickSoftKeys, drawSoftKeys, watchSoftKeys } from "../ui/soft-keys";
import { play, runSound } from "../ui/sound";
import { top } from "../ui/stack";
import { fillModeTable } from "./mode-table";
import { openHome, openMenusTo } from "./pages/home";
import { showResults } from "./pages/results";
import { archive, Disk } from "./save/archive";
import { modeToResume } from "./save/games";
import { checkSection, lossReport } from "./save/sections";
import { loadSettings } from "./save/settings";
import { session } from "./session";

@unmanaged
class App {
  frame: i32;
  /** Whether the player has been told that the console stores nothing. */
  warned: bool;
}

const app = single<App>();

export function powerOn(): void {
  fillModeTable();
  archive.read(checkSection);
  loadSettings();
}

export function runFrame(): void {
  pollInput();
  if (app.frame++ == 0) openFirstScreen();
  else updateScreen();
  if (archive.failed && !app.warned) {
    app.warned = true;
    ask(Text.CANNOT_SAVE, Text.CANNOT_SAVE_WHY, Text.OK, carryOn).ignoresInputUntil = GUARD_FRAMES;
  }
  runSound(top().pace);
  redraw(drawTop, top().isUnchanged);
}

function updateScreen(): void {
  const screen = top();
  if (anyPress()) session.pressTiming = session.pressTiming * 31 + app.frame;
  if (screen.age++ < screen.ignoresInputUntil) muteInput();
  clickSoftKeys(screen);
  if (session.screen != screen) screen.update();
  else if (session.play()) showResults();
}

function drawTop(): void {
  const screen = top();
  watchSoftKeys(screen);
  screen.draw();
  drawSoftKeys(screen);
}

function openFirstScreen(): void {
  openHome();
  if (archive.disk != Disk.Ours) {
    const owner = item(Text.DISK_OWNERS, archive.disk - Disk.Foreign);
    ask(Text.DISK_IN_USE, Text.diskInUseWhy(owner), Text.DISK_ANSWERS, (erase: i32): void => {
      if (erase) archive.erase();
    });
  } else if (archive.lost != 0) {
    ask(Text.DAMAGED, Text.damagedWhy(lossReport()), Text.OK, resumeLastGame);
  } else resumeLastGame(0);
}

function resumeLastGame(_answer: i32): void {
  const mode = modeToResume();
  if (!mode) play(Tune.HOME);
  else {
    openMenusTo(mode);
    session.resume(Opening.PoweredOn);
  }
}
