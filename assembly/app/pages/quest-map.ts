import { Text } from "../../../build/generated/text";
import { QUESTION_MARK } from "../../core/ascii";
import { item } from "../../core/texts";
import { STAGES, STAGES_PER_CHAPTER } from "../../games/quest/stages";
import { Thing } from "../../games/quest/things";
import { Special } from "../../match3/piece";
import { Wording } from "../../screens/play-screen";
import { box, Box } from "../../ui/box";
import { card, fill, outline, SCREEN, Shade } from "../../ui/canvas";
import { print, printLetter, printMark, Style } from "../../ui/font";
import { drawPiece, Look, SMALL_CELL } from "../../ui/pieces";
import { fixedPart } from "../../ui/redraw";
import { drawTitle, PAGE } from "../../ui/screen";
import { open } from "../../ui/stack";
import { gradeOf, isOpen } from "../save/grades";
import { session } from "../session";
import { LevelGrid, startLevel } from "./level-grid";

const DISPLAY = box(8, 15, 144, 22);
const FIRST_KEY = box(5, 39, 15, 26);
const LABEL_HEIGHT: i32 = 8;
const CHAPTERS: i32 = STAGES / STAGES_PER_CHAPTER;
/** What each chapter's part looks like. */
const PART_ICONS = memory.data<u8>([
  <u8>Special.Prism,
  <u8>Thing.DeadPixel,
  <u8>Thing.StuckKey,
  <u8>Thing.Battery,
]);

/** The calculator: a row of keys for each chapter, and in its display the parts that are mended. */
class QuestMap extends LevelGrid {
  private stars: i32;

  begin(): void {
    this.beWary();
    this.arrange(STAGES, STAGES_PER_CHAPTER, FIRST_KEY);
    for (let index = 0; index < STAGES; index++) {
      this.stars += gradeOf(session.mode, index);
      if (isOpen(session.mode, index)) this.cursor = index;
    }
  }

  draw(): void {
    if (fixedPart(SCREEN)) {
      drawTitle(session.mode.text(Wording.Title), Text.starCount(this.stars));
      fill(PAGE, Shade.Ink);
      card(DISPLAY, Shade.Light, isMended(CHAPTERS - 1) ? Shade.Paper : Shade.Mid);
      for (let chapter = 0; chapter < CHAPTERS; chapter++) {
        const name = item(Text.PARTS, chapter);
        const label = FIRST_KEY.moved(2, chapter * FIRST_KEY.height + 1).column(0, 146);
        print(isMended(chapter) ? Text.chapterMended(name) : name, label, Shade.Paper);
        if (isMended(chapter))
          drawPiece(load<u8>(PART_ICONS + chapter), 26 + 32 * chapter, 20, SMALL_CELL, Look.Solid);
        else printLetter(QUESTION_MARK, DISPLAY.column(18 + 32 * chapter, SMALL_CELL), Shade.Ink);
      }
    }
    this.drawCells();
  }

  /** A key that is still locked has no number. */
  protected drawCell(index: i32, cell: Box, highlighted: bool): void {
    const key = cell.inset(1, 0).strip(LABEL_HEIGHT, cell.height - LABEL_HEIGHT - 1);
    const isPlayable = isOpen(session.mode, index);
    if (highlighted) outline(key.inset(-1, -1), Shade.Paper);
    fill(key, isPlayable ? (highlighted ? Shade.Paper : Shade.Light) : Shade.Mid);
    if (isPlayable) print(Text.number(index + 1), key.moved(0, 2), Shade.Ink | Style.Centre);
    const stars = gradeOf(session.mode, index);
    if (stars == 0) return;
    printMark(Text.STAR_MARKS, 0, key.x + 2, key.y + 10, Shade.Ink);
    printMark(Text.STAR_MARKS, stars, key.x + 8, key.y + 10, Shade.Ink);
  }
}

function isMended(chapter: i32): bool {
  return gradeOf(session.mode, (chapter + 1) * STAGES_PER_CHAPTER - 1) > 0;
}

/** Starts the stage with this number if it is open, or else shows the map. */
export function startStage(stage: i32): void {
  if (isOpen(session.mode, stage - 1)) startLevel(stage);
  else open<QuestMap>().begin();
}
