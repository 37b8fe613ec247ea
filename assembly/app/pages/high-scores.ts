import { Text } from "../../../build/generated/text";
import { Bytes } from "../../core/arrays";
import { wrap } from "../../core/numbers";
import { textAt } from "../../core/texts";
import { Wording } from "../../screens/play-screen";
import { fill, Shade } from "../../ui/canvas";
import { print, Style } from "../../ui/font";
import { PAGE_BODY, Pager } from "../../ui/pager";
import { drawTitle } from "../../ui/screen";
import { open } from "../../ui/stack";
import { Mode, scoredModes } from "../mode";
import { detailOf, INITIALS, scoreRow, TABLE_ROWS, UNRANKED } from "../save/scores";

const ROW_PITCH: i32 = 23;

const initials = Bytes.over(memory.data(INITIALS + 1), INITIALS + 1);

/** A page for each mode's table. */
class HighScores extends Pager {
  /** The row that was just earned, if any. */
  private newMode: Mode | null;
  private newRank: i32;

  begin(mode: Mode | null, rank: i32): void {
    this.newMode = mode;
    this.newRank = rank;
    const count = scoredModes.count;
    let page = scoredModes.indexOf(mode);
    // If no table has a score, this comes round to where it began.
    for (
      let turn = 0;
      turn < count && scoreRow(scoredModes.at(page).scoreTag, 0).score == 0;
      turn++
    )
      page = wrap(page + 1, count);
    this.page = page;
    this.paginate(count);
    if (rank != UNRANKED) this.lastPage = page;
  }

  protected drawPage(): void {
    const mode = scoredModes.at(this.page);
    drawTitle(mode.text(Wording.Title), Text.BEST_CORNER);
    for (let rank = 0; rank < TABLE_ROWS; rank++) {
      const row = scoreRow(mode.scoreTag, rank);
      const area = PAGE_BODY.strip(rank * ROW_PITCH, ROW_PITCH - 1);
      const isNew = mode == this.newMode && rank == this.newRank;
      const inside = area.inset(3, 3);
      fill(isNew ? area : area.strip(ROW_PITCH - 1, 1), isNew ? Shade.Ink : Shade.Light);
      if (row.score == 0) {
        print(Text.emptyScoreRow(rank + 1), inside, Shade.Light | Style.Large);
        continue;
      }
      memory.copy(initials.address, row.initials, INITIALS);
      const name = initials[0] == 0 ? Text.NO_INITIALS : textAt(initials.address);
      const shade = isNew ? Shade.Paper : Shade.Ink;
      print(Text.scoreRow(rank + 1, name, row.score), inside, shade | Style.Large);
      const detail = mode.describeScore(detailOf(mode.scoreTag, rank), row.score);
      print(detail, inside.strip(10, 5), isNew ? Shade.Light : Shade.Mid);
    }
  }
}

/** Opens at a mode's table, or else at one that has a score, and marks a rank in it. */
export function openHighScores(mode: Mode | null, rank: i32): void {
  open<HighScores>().begin(mode, rank);
}
