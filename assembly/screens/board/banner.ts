import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { single } from "../../core/memory";
import { Role, tellRole } from "../../core/observed";
import { NOWHERE } from "../../ui/box";
import { card, fill, Shade } from "../../ui/canvas";
import { CENTRED, print, Style } from "../../ui/font";
import { part } from "../../ui/redraw";
import { play } from "../../ui/sound";
import { layout } from "./layout";

export const MESSAGE_FRAMES: i32 = 50;
export const ADVICE_FRAMES: i32 = 120;
/** Long enough to stay until something takes it down. */
export const UNTIL_HIDDEN: i32 = i32.MAX_VALUE;

const POINTS_FRAMES: i32 = 30;

const enum Sort {
  /** A plain wave's, light on dark as the title is. */
  Points,
  Chain,
  News,
  /** Play is over, so this one lies across the board. */
  Verdict,
}

/** A message. It takes the title's place, so that it never hides a piece in play. */
@unmanaged
class Banner {
  framesLeft: i32;
  private text: Text;
  private sort: Sort;
  /** Counts the messages shown. */
  private revision: i32;

  /** Points and prompts give way to news. */
  get hasNews(): bool {
    return this.framesLeft > 0 && this.sort == Sort.News;
  }

  show(text: Text, frames: i32): void {
    this.text = text;
    this.sort = Sort.News;
    this.revision++;
    this.framesLeft = frames;
  }

  showPoints(points: i32, chain: i32): void {
    if (this.hasNews) return;
    if (chain > 0) this.show(Text.chain(chain, points), MESSAGE_FRAMES);
    else this.show(Text.points(points), POINTS_FRAMES);
    this.sort = chain > 0 ? Sort.Chain : Sort.Points;
  }

  /** It stays until something else is said. */
  showVerdict(text: Text): void {
    this.show(text, UNTIL_HIDDEN);
    this.sort = Sort.Verdict;
  }

  announce(text: Text, tune: Tune): void {
    this.show(text, MESSAGE_FRAMES);
    play(tune);
  }

  refuse(why: Text): void {
    this.announce(why, Tune.WRONG);
  }

  hide(): void {
    this.framesLeft = 0;
  }

  draw(): void {
    const isVerdict = this.sort == Sort.Verdict;
    const area = isVerdict ? layout.verdict : layout.message;
    if (!part(this.revision, this.framesLeft > 0 ? area : NOWHERE)) return;
    const isQuiet = this.sort == Sort.Points;
    const style = CENTRED | (isVerdict ? Style.Large : layout.messageStyle);
    fill(area, Shade.Ink);
    if (!isQuiet) card(isVerdict ? area.inset(2, 2) : area, Shade.Ink, Shade.Paper);
    tellRole(this.sort < Sort.News ? Role.Points : Role.News, this.revision);
    print(this.text, area, style | (isQuiet ? Shade.Paper : Shade.Ink));
  }
}

export const banner = single<Banner>();
