import { Tune } from "../../../build/generated/tunes";
import { YES } from "../../ui/dialog";
import { Grid } from "../../ui/grid";
import { play } from "../../ui/sound";
import { top } from "../../ui/stack";
import { isOpen } from "../save/grades";
import { freshCode } from "../save/settings";
import { session } from "../session";
import { askToReplace } from "./mode-menu";

/** A mode's levels, of which any that is open may be played. */
export abstract class LevelGrid extends Grid {
  protected choose(index: i32): void {
    if (!isOpen(session.mode, index)) play(Tune.WRONG);
    else {
      askToReplace((answer: i32): void => {
        if (answer == YES) startLevel(changetype<Grid>(top()).cursor + 1);
      });
    }
  }
}

/** A level that is dealt gets a fresh deal. */
export function startLevel(level: i32): void {
  session.start(level, freshCode(session.pressTiming), 0);
}
