import { LOGO } from "../../../../build/generated/art";
import { Text } from "../../../../build/generated/text";
import { Tune } from "../../../../build/generated/tunes";
import { pad, pointer } from "../../../console/input";
import { Gesture } from "../../../console/pointer";
import { smaller } from "../../../core/numbers";
import { box } from "../../../ui/box";
import { card, fill, SCREEN, Shade, sprite } from "../../../ui/canvas";
import { CENTRED, print, Style } from "../../../ui/font";
import { part } from "../../../ui/redraw";
import { Screen } from "../../../ui/screen";
import { playHigher } from "../../../ui/sound";
import { open } from "../../../ui/stack";
import { showMending } from "./map";
import { countStars, describePart, isMended, PARTS } from "./parts";

const DISPLAY = box(6, 8, 148, 132);
const HEADING = DISPLAY.strip(48, 9);
const FIRST_PART = DISPLAY.inset(18, 0).strip(66, 8);
const CLOSING = DISPLAY.strip(104, 20);
const STEP_FRAMES: i32 = 30;

/** What comes in turn, once the display has lightened a shade at each step. */
const enum Moment {
  Lit = 3,
  Logo,
  Words,
}

/** The calculator switches on. */
export class Ending extends Screen {
  update(): void {
    if (this.age % STEP_FRAMES == 0 && this.age <= Moment.Words * STEP_FRAMES) {
      playHigher(this.moment < Moment.Words ? Tune.CLEAR : Tune.FANFARE, 2 * this.moment);
    }
    if (pad.pressed != 0 || pointer.gesture == Gesture.Release) showMending();
  }

  draw(): void {
    const moment = this.moment;
    if (!part(moment, SCREEN)) return;
    fill(SCREEN, Shade.Ink);
    card(DISPLAY, Shade.Mid, Shade.Ink - smaller(moment, Moment.Lit));
    if (moment >= Moment.Logo) sprite(LOGO, 0, 16, 20, 0x4320);
    if (moment < Moment.Words) return;
    let heading = Text.ALL_MENDED;
    for (let index = 0; index < PARTS; index++) {
      print(describePart(index), FIRST_PART.moved(0, index * FIRST_PART.height), Shade.Ink);
      if (!isMended(index)) heading = Text.PARTLY_MENDED;
    }
    print(heading, HEADING, Shade.Ink | Style.Large | CENTRED);
    print(Text.closingWords(countStars()), CLOSING, Shade.Ink | CENTRED);
  }

  private get moment(): i32 {
    return smaller(this.age / STEP_FRAMES, Moment.Words);
  }
}

export function openEnding(): void {
  const ending = open<Ending>();
  ending.keys = Text.ENDING_KEYS;
  ending.ignoresInputUntil = (Moment.Words + 1) * STEP_FRAMES;
}
