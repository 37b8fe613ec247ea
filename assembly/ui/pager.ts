import { Text } from "../../build/generated/text";
import { Tune } from "../../build/generated/tunes";
import { pad } from "../console/input";
import { Key } from "../console/pad";
import { wrap } from "../core/numbers";
import { Role, tellButton, tellNoButton, tellRole } from "../core/observed";
import { box, Box } from "./box";
import { card, fill, SCREEN, Shade } from "./canvas";
import { CENTRED, print, printLetter } from "./font";
import { part } from "./redraw";
import { PAGE, Screen } from "./screen";
import { play } from "./sound";
import { close } from "./stack";
import { isClicked, isPushed } from "./touch";

export const PAGE_BODY = box(4, 14, 152, 118);
const FOOTER = box(0, 134, 160, 11);
const PREVIOUS = box(36, 134, 28, 11);
const NEXT = box(96, 134, 28, 11);
const LEFT_ARROW: i32 = 60;
const RIGHT_ARROW: i32 = 62;

/** Pages to leaf through. 2nd turns the page, and closes the last one. */
export abstract class Pager extends Screen {
  page: i32;
  /** 2nd closes the screen from this page. */
  protected lastPage: i32;
  private count: i32;

  protected paginate(count: i32): void {
    this.count = count;
    this.lastPage = count - 1;
    this.keys = Text.PAGER_KEYS;
  }

  update(): void {
    let turn = pad.dx;
    if (pad.has(Key.Second) || isClicked(NEXT)) turn++;
    if (isClicked(PREVIOUS)) turn--;
    if (pad.has(Key.Apps | Key.Clear) || (pad.has(Key.Second) && this.page == this.lastPage)) {
      play(Tune.BACK);
      close();
    } else if (turn != 0) {
      play(Tune.STEP);
      this.page = wrap(this.page + turn, this.count);
    }
    this.keys = this.page == this.lastPage ? Text.LAST_PAGE_KEYS : Text.PAGER_KEYS;
  }

  draw(): void {
    if (part(this.page, SCREEN)) {
      fill(PAGE, Shade.Paper);
      this.drawPage();
      print(Text.pageOf(this.page + 1, this.count), FOOTER, Shade.Ink | CENTRED);
    }
    drawArrow(PREVIOUS, LEFT_ARROW);
    drawArrow(NEXT, RIGHT_ARROW);
  }

  /** Draws the title bar and `PAGE_BODY`. */
  protected abstract drawPage(): void;
}

function drawArrow(area: Box, arrow: i32): void {
  const pushed = isPushed(area);
  if (!part(i32(pushed), area)) return;
  card(area, Shade.Ink, pushed ? Shade.Mid : Shade.Light);
  tellButton(area, false);
  tellRole(arrow == LEFT_ARROW ? Role.PreviousPage : Role.NextPage, 0);
  printLetter(arrow, area, Shade.Ink);
  tellNoButton();
}
