import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { single } from "../../core/memory";
import { Role, tellRole } from "../../core/observed";
import { box } from "../../ui/box";
import { fill, Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { keyOf, part } from "../../ui/redraw";
import { play } from "../../ui/sound";

const AREA = box(5, 133, 117, 9);
const FRAMES: i32 = 60;

/** What stands for a moment in the advice's place, such as why an input did nothing. */
@unmanaged
class Notice {
  framesLeft: i32;
  private text: Text;
  /** Counts the notices shown. */
  private revision: u8;

  announce(text: Text, tune: Tune): void {
    this.text = text;
    this.framesLeft = FRAMES;
    this.revision++;
    play(tune);
  }

  refuse(why: Text): void {
    this.announce(why, Tune.WRONG);
  }

  draw(advice: Text): void {
    const isShown = this.framesLeft > 0;
    const text = isShown ? this.text : advice;
    if (!part(keyOf(text.offset, this.revision), AREA)) return;
    if (isShown) fill(AREA, Shade.Ink);
    tellRole(isShown ? Role.News : Role.Prompt, this.revision);
    print(text, AREA, (isShown ? Shade.Paper : Shade.Mid) | CENTRED);
  }
}

export const notice = single<Notice>();
