import { single } from "../../core/memory";
import { wrap } from "../../core/numbers";
import { Rack } from "../../games/scramble/rack";
import { box, Box } from "../../ui/box";

/** The cursor is on a tile of the rack, by its number, or on one of these. */
export const enum Button {
  Hint = 10,
  Mix,
  Guess,
  Pass,
}

const BUTTON_COUNT: i32 = 4;
const ROW = box(5, 106, 150, 22);
/** Small, and apart from the others: it costs the word. */
const PASS = box(125, 131, 30, 14);
export const BUTTONS = ROW.union(PASS);

export function buttonBox(button: Button): Box {
  return button == Button.Pass ? PASS : ROW.column((button - Button.Hint) * 51, 48);
}

/** The word screen's cursor. */
@unmanaged
class Focus {
  target: i32;

  get isOnButton(): bool {
    return this.target >= Button.Hint;
  }

  /** Sideways within the rack or the buttons; up or down, from one of those rows to the other. */
  move(rack: Rack, dx: i32): void {
    const target = this.target;
    if (!this.isOnButton) this.target = dx != 0 ? nextLoose(rack, target, dx) : Button.Mix;
    else if (dx != 0) this.target = Button.Hint + wrap(target - Button.Hint + dx, BUTTON_COUNT);
    else if (!rack.isComplete) this.goAfter(rack, rack.length - 1);
  }

  /** To the next loose tile, or to GUESS if there is none. */
  goAfter(rack: Rack, tile: i32): void {
    this.target = rack.isComplete ? Button.Guess : nextLoose(rack, tile, 1);
  }
}

/** The next tile still in the rack, wrapping round. There must be one. */
function nextLoose(rack: Rack, tile: i32, direction: i32): i32 {
  do tile = wrap(tile + direction, rack.length);
  while (!rack.isLoose(tile));
  return tile;
}

export const focus = single<Focus>();
