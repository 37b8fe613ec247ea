import { Text } from "../../../../build/generated/text";
import { Tune } from "../../../../build/generated/tunes";
import { QUESTION_MARK } from "../../../core/ascii";
import { NO_LEVEL } from "../../../core/game";
import { smaller } from "../../../core/numbers";
import { item } from "../../../core/texts";
import { STAGES, STAGES_PER_CHAPTER } from "../../../games/quest/stages";
import { Thing } from "../../../games/quest/things";
import { Special } from "../../../match3/piece";
import { box, Box } from "../../../ui/box";
import { card, fill, outline, Shade } from "../../../ui/canvas";
import { ask, carryOn } from "../../../ui/dialog";
import { print, printLetter, printMark, Style } from "../../../ui/font";
import { drawPiece, SMALL_CELL } from "../../../ui/pieces";
import { part } from "../../../ui/redraw";
import { drawTitle, PAGE, TITLE_BAR } from "../../../ui/screen";
import { play, playHigher } from "../../../ui/sound";
import { open } from "../../../ui/stack";
import { gradeOf, isOpen, lastOpen } from "../../save/grades";
import { session } from "../../session";
import { LevelGrid, startLevel } from "../level-grid";
import { countStars, describePart, isMended, PARTS } from "./parts";

const DISPLAY = box(8, 15, 144, 22);
const FIRST_KEY = box(5, 39, 15, 26);
const LABEL_HEIGHT: i32 = 8;
const FIRST_PART = DISPLAY.inset(0, 3).column(16, 16);
const PART_PITCH: i32 = 32;
/** What each chapter's part looks like. */
const PART_ICONS = memory.data<u8>([
  <u8>Special.Prism,
  <u8>Thing.DeadPixel,
  <u8>Thing.StuckKey,
  <u8>Thing.Battery,
]);

/** A part that has just been mended lights up in so many steps. */
const MENDING_STEPS: i32 = 3;
const STEP_FRAMES: i32 = 20;

/** The calculator: a row of keys for each chapter, and in its display the parts that are mended. */
class QuestMap extends LevelGrid {
  private newPart: i32;
  private stepsToGo: i32;

  begin(): void {
    this.setUp(FIRST_KEY, smaller(lastOpen(session.mode), STAGES - 1));
  }

  mend(part: i32): void {
    this.newPart = part;
    this.stepsToGo = MENDING_STEPS;
  }

  update(): void {
    if (this.stepsToGo > 0 && this.age % STEP_FRAMES == 0) {
      this.stepsToGo--;
      playHigher(this.stepsToGo > 0 ? Tune.CLEAR : Tune.FANFARE, -2 * this.stepsToGo);
    }
    super.update();
  }

  draw(): void {
    const stage = this.cursor;
    if (part(stage, TITLE_BAR)) {
      const name = isOpen(session.mode, stage) ? item(Text.STAGE_NAMES, stage) : Text.LOCKED;
      drawTitle(name, Text.starCount(countStars()));
    }
    if (part(this.stepsToGo, PAGE)) {
      fill(PAGE, Shade.Ink);
      card(DISPLAY, Shade.Light, Shade.Mid);
      for (let index = 0; index < PARTS; index++) this.drawPart(index);
    }
    this.drawCells();
  }

  protected choose(stage: i32): void {
    if (isOpen(session.mode, stage)) super.choose(stage);
    else sayLocked(stage + 1);
  }

  /** A key that is still locked has no number. */
  protected drawCell(stage: i32, cell: Box, highlighted: bool): void {
    const key = cell.inset(1, 0).strip(LABEL_HEIGHT, cell.height - LABEL_HEIGHT - 1);
    const isPlayable = isOpen(session.mode, stage);
    const stars = gradeOf(session.mode, stage);
    if (highlighted) outline(key.inset(-1, -1), Shade.Paper);
    fill(key, isPlayable ? (highlighted ? Shade.Paper : Shade.Light) : Shade.Mid);
    if (isPlayable) print(Text.number(stage + 1), key.moved(0, 2), Shade.Ink | Style.Centre);
    if (!this.markIfUnderWay(stage, key, Shade.Ink) && stars > 0) {
      printMark(Text.STAR_MARKS, 0, key.x + 2, key.y + 10, Shade.Ink);
      printMark(Text.STAR_MARKS, stars, key.x + 8, key.y + 10, Shade.Ink);
    }
  }

  private drawPart(index: i32): void {
    const stepsToGo = index == this.newPart ? this.stepsToGo : 0;
    const label = FIRST_KEY.moved(2, index * FIRST_KEY.height + 1).column(0, 146);
    const tile = FIRST_PART.moved(index * PART_PITCH, 0);
    print(stepsToGo > 0 ? item(Text.PARTS, index) : describePart(index), label, Shade.Paper);
    if (isMended(index)) {
      fill(tile, Shade.Paper + stepsToGo);
      drawPiece(load<u8>(PART_ICONS + index), tile.x + 2, tile.y + 2, SMALL_CELL, stepsToGo);
    } else printLetter(QUESTION_MARK, tile, Shade.Ink);
  }
}

function sayLocked(stage: i32): void {
  play(Tune.WRONG);
  ask(Text.LOCKED, Text.lockedWhy(stage, lastOpen(session.mode) + 1), Text.OK, carryOn);
}

function openMap(): QuestMap {
  const map = open<QuestMap>();
  map.begin();
  return map;
}

/** Starts the stage with this number if it is open, or else shows the map. */
export function startStage(stage: i32): void {
  if (isOpen(session.mode, stage - 1)) startLevel(stage);
  else {
    openMap();
    if (stage != NO_LEVEL) sayLocked(stage);
  }
}

/** After a chapter's last stage is won. */
export function showMending(): void {
  session.leave();
  openMap().mend(session.screen.game.level / STAGES_PER_CHAPTER - 1);
}
