import { Text } from "../../../build/generated/text";
import { Grade } from "../../games/puzzles/puzzles";
import { box, Box } from "../../ui/box";
import { fill, SCREEN, Shade } from "../../ui/canvas";
import { CENTRED, print, printMark, Style } from "../../ui/font";
import { fixedPart } from "../../ui/redraw";
import { clearPage, drawTitle } from "../../ui/screen";
import { open } from "../../ui/stack";
import { gradeOf, isOpen } from "../save/grades";
import { session } from "../session";
import { LevelGrid, startLevel } from "./level-grid";

const LEGEND = box(0, 130, 160, 14);

/** Every puzzle, marked with how well it has been solved. Any of them may be played. */
class PuzzleGrid extends LevelGrid {
  private solved: i32;

  begin(): void {
    let firstUnsolved = 0;
    for (let index = session.mode.levels - 1; index >= 0; index--) {
      if (gradeOf(session.mode, index) == Grade.Unsolved) firstUnsolved = index;
      else this.solved++;
    }
    this.setUp(box(5, 14, 15, 19), firstUnsolved);
  }

  draw(): void {
    clearPage();
    if (fixedPart(SCREEN)) {
      drawTitle(Text.CHOOSE_PUZZLE, Text.solvedCount(this.solved, session.mode.levels));
      print(Text.GRADE_LEGEND, LEGEND, Shade.Ink | CENTRED);
    }
    this.drawCells();
  }

  protected drawCell(index: i32, cell: Box, highlighted: bool): void {
    const grade = gradeOf(session.mode, index);
    const face = cell.inset(1, 1);
    if (highlighted || grade != Grade.Unsolved) fill(face, highlighted ? Shade.Ink : Shade.Light);
    const shade = highlighted ? Shade.Paper : Shade.Ink;
    print(Text.number(index + 1), face.moved(0, 2), shade | Style.Centre);
    if (this.markIfUnderWay(index, face, shade) || grade == Grade.Unsolved) return;
    printMark(Text.GRADE_MARKS, grade - Grade.Solved, face.x + 4, face.y + 10, shade);
  }
}

/** Starts the level with this number, or lets the player choose one. */
export function startPuzzle(level: i32): void {
  if (isOpen(session.mode, level - 1)) startLevel(level);
  else open<PuzzleGrid>().begin();
}
