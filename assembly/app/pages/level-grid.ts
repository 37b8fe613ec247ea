import { YES } from "../../ui/dialog";
import { Grid } from "../../ui/grid";
import { top } from "../../ui/stack";
import { freshCode } from "../save/settings";
import { session } from "../session";
import { askToReplace } from "./mode-menu";

/** A mode's levels, to choose one from. */
export abstract class LevelGrid extends Grid {
  protected choose(_index: i32): void {
    askToReplace((answer: i32): void => {
      if (answer == YES) startLevel(changetype<Grid>(top()).cursor + 1);
    });
  }
}

/** A level that is dealt gets a fresh deal. */
export function startLevel(level: i32): void {
  session.start(level, freshCode(session.pressTiming), 0);
}
