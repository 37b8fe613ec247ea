import { Text } from "../../build/generated/text";
import { Tune } from "../../build/generated/tunes";
import { pointer } from "../console/input";
import { Gesture, SLIP } from "../console/pointer";
import { Role, tellRole } from "../core/observed";
import { itemCount } from "../core/texts";
import { box, Box } from "./box";
import { fill, Shade, window } from "./canvas";
import { CENTRED, print, Style, textHeight } from "./font";
import { Menu, ROW_HEIGHT } from "./menu";
import { fixedPart } from "./redraw";
import { play } from "./sound";
import { close, open } from "./stack";

/** A dialog that interrupts play ignores this many frames, so nobody answers it by accident. */
export const GUARD_FRAMES: i32 = 30;

/** Of two answers, the harmless one comes first, where the cursor starts, and this one second. */
export const YES: i32 = 1;

/** A question, which is a dialog with two answers, takes neither before it can have been read. */
const READING_FRAMES: i32 = 45;
/** The middle of its second answer is this far from the pointer: further than two slips reach. */
const CLEARANCE: i32 = ROW_HEIGHT / 2 + 2 * SLIP + 1;

const HEADING_HEIGHT: i32 = 12;
const MARGIN: i32 = 5;
const BACKDROP = box(0, 0, 160, 147);

/** A heading, a text and some answers, in a window. It closes when it is answered. */
export class Dialog extends Menu {
  protected area: Box;
  /** The answer that APPS gives. */
  private cancel: i32;
  private heading: Text;
  private body: Text;
  private onAnswer: (answer: i32) => void;

  setUp(heading: Text, body: Text, answers: Text, onAnswer: (answer: i32) => void): void {
    this.heading = heading;
    this.body = body;
    this.labels = answers;
    this.onAnswer = onAnswer;
    const count = itemCount(answers);
    const rowsTop = HEADING_HEIGHT + textHeight(body, 0) + 2 * MARGIN;
    const height = rowsTop + count * ROW_HEIGHT + 2;
    let top = (BACKDROP.height - height) >> 1;
    if (count == 2) {
      this.isDimmed = true;
      top += stepAside(top + rowsTop + YES * ROW_HEIGHT + ROW_HEIGHT / 2);
    }
    this.area = box(12, top, 136, height);
    this.arrangeRows(count, this.area.inset(2, 0).moved(0, rowsTop));
    if (count > 1) this.beWary();
    else this.keys = Text.NOTICE_KEYS;
  }

  /** For one that comes up unasked: it waits for the hands to stop, and APPS gives its last answer. */
  followsPlay(): void {
    this.ignoresInputUntil = GUARD_FRAMES;
    this.cancel = this.count - 1;
  }

  update(): void {
    if (this.age == READING_FRAMES) {
      this.isDimmed = false;
      this.revision++;
    }
    // With only one answer, a click anywhere gives it.
    if (this.count == 1 && pointer.gesture == Gesture.Release) this.choose(0);
    else super.update();
  }

  draw(): void {
    if (fixedPart(BACKDROP)) {
      const area = this.area;
      const bar = area.strip(1, HEADING_HEIGHT - 1);
      fill(BACKDROP, Shade.Light);
      window(area);
      fill(bar, Shade.Ink);
      tellRole(Role.Title, 0);
      print(this.heading, bar, Shade.Paper | Style.Large | CENTRED);
      print(this.body, area.inset(5, 0).moved(0, HEADING_HEIGHT + MARGIN), Shade.Ink);
    }
    this.drawCells();
  }

  protected choose(answer: i32): void {
    if (this.isDimmed) play(Tune.WRONG);
    else {
      close();
      this.onAnswer(answer);
    }
  }

  protected back(): void {
    this.choose(this.cancel);
  }
}

/** How far a row must move down, or up, to keep clear of the pointer. */
function stepAside(middle: i32): i32 {
  const below = pointer.y - middle;
  if (abs(below) >= CLEARANCE) return 0;
  return below < 0 ? below + CLEARANCE : below - CLEARANCE;
}

export function ask(heading: Text, body: Text, answers: Text, then: (answer: i32) => void): Dialog {
  const dialog = open<Dialog>();
  dialog.setUp(heading, body, answers, then);
  return dialog;
}

/** For a dialog that leads nowhere. */
export function carryOn(_answer: i32): void {
  // Closing was all there was to do.
}
