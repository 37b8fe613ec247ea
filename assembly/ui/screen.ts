import { Text } from "../../build/generated/text";
import { Role, tellRole } from "../core/observed";
import { box } from "./box";
import { fill, SCREEN, Shade } from "./canvas";
import { print, Style } from "./font";
import { Pace } from "./music";
import { fixedPart } from "./redraw";

export const TITLE_BAR = box(0, 0, 160, 11);
/** Between the title bar and the soft keys. */
export const PAGE = box(0, 11, 160, 136);

/** What is left of the title bar beside the largest score. */
const TITLE_WIDTH: i32 = 110;

/** Something that takes the input and fills the display while it is on top. */
export abstract class Screen {
  /** What 2nd, APPS and CLEAR do here, as a list. */
  keys: Text;
  /** The number that `keys` quotes, if any. */
  priceOnKeys: i32;
  /** Whether CLEAR's label says that it pauses, in place of what `keys` has. */
  clearPauses: bool;
  /** Whether the keys are the TI-89 view's keypad rather than a bar. */
  hasKeypad: bool;
  /** Whether it is a menu that people tap through quickly, and where a slip costs nothing. */
  isOnTheWay: bool;
  pace: Pace;
  /** Whether its picture is certain to be the same as in the frame before. Most screens never are. */
  isAsleep: bool;
  /** Frames since it last came to the top. */
  age: i32;
  /** It ignores input until it is this old. */
  ignoresInputUntil: i32;

  /** The screens above this one have closed. */
  uncover(): void {
    // Most screens have nothing to catch up on.
  }

  /** The player has turned to something else. */
  pause(): void {
    // Only a clock would run on.
  }

  abstract update(): void;

  /** Declares and draws its parts; see `redraw`. */
  abstract draw(): void;
}

export function drawTitle(title: Text, corner: Text): void {
  const inside = TITLE_BAR.inset(3, 2);
  fill(TITLE_BAR, Shade.Ink);
  tellRole(Role.Title, 0);
  print(title, inside.column(0, TITLE_WIDTH), Shade.Paper | Style.Large);
  tellRole(Role.Corner, 0);
  print(corner, inside, Shade.Paper | Style.Large);
}

export function clearPage(): void {
  if (fixedPart(SCREEN)) fill(PAGE, Shade.Paper);
}
