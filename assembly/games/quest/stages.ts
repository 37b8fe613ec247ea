import { QUEST_STAGES, STAGE_COUNT } from "../../../build/generated/stages";
import { Text } from "../../../build/generated/text";
import { bytesInside, inside } from "../../core/memory";
import { smaller } from "../../core/numbers";
import { columnOf, NO_CELL, rowOf } from "../../match3/cell";
import { isFixture } from "../../match3/piece";
import { Position } from "../../match3/position";
import { Goals, GOALS_SIZE } from "./goals";

export const SIDE: i32 = 8;
export const STAGES: i32 = STAGE_COUNT;
export const STAGES_PER_CHAPTER: i32 = 10;

const GOALS_AT: i32 = <i32>offsetof<Stage>();
const LAYOUT_AT: i32 = GOALS_AT + GOALS_SIZE;
const STAGE_SIZE: i32 = LAYOUT_AT + (SIDE * SIDE) / 2;

/**
 * As `tools/assets/stages.ts` packs it. The fields are followed by its goals, and the left half of the
 * board: for each cell a fixture, or its dead pixel's clears.
 */
@unmanaged
export class Stage {
  kinds: u8;
  moves: u8;
  /** The moves that must be left for two stars, and for three. */
  twoStars: u8;
  threeStars: u8;

  get goals(): Goals {
    return inside<Stage, Goals>(this, GOALS_AT);
  }

  /** What a win with so many spare moves earns. */
  starsFor(spare: i32): i32 {
    return i32(spare >= 0) + i32(spare >= <i32>this.twoStars) + i32(spare >= <i32>this.threeStars);
  }

  starsInWords(): Text {
    return Text.starsTake(this.twoStars, this.threeStars);
  }

  /** The right half mirrors the left. */
  layOut(position: Position): void {
    const layout = bytesInside<Stage>(this, LAYOUT_AT, STAGE_SIZE - LAYOUT_AT);
    for (let cell = 0; cell != NO_CELL; cell = position.board.after(cell)) {
      const column = smaller(columnOf(cell), SIDE - 1 - columnOf(cell));
      const content = layout[rowOf(cell) * (SIDE / 2) + column];
      if (isFixture(content)) position.board[cell] = content;
      else position.deadPixels[cell] = content;
    }
  }
}

/** Stages count from 1. */
export function stageOf(number: i32): Stage {
  return changetype<Stage>(QUEST_STAGES + (number - 1) * STAGE_SIZE);
}
