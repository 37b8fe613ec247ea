import { Text } from "../../../build/generated/text";
import { single } from "../../core/memory";
import { ease, smaller } from "../../core/numbers";
import { GAUGE_FULL, NO_GAUGE } from "../../match3/board-game";
import { Box } from "../../ui/box";
import { card, fill, outline, Shade } from "../../ui/canvas";
import { CENTRED, print, Style } from "../../ui/font";
import { fixedPart, keyOf, part, watch } from "../../ui/redraw";
import { NO_BEST } from "../play-screen";
import { layout } from "./layout";

/** The figures and the gauge beside the board. */
@unmanaged
class Panel {
  /** What the head says. */
  figures: Text;
  /** Whether the head is drawn light on dark, as it is while it flashes. */
  alarm: bool;
  /** What the gauge stands at. */
  level: i32;
  private hasGauge: bool;
  private upright: bool;
  /** In pixels: the gauge's length, and how much of it is drawn full. */
  private length: i32;
  private filled: i32;
  /** The stretch of the gauge that its last move filled or emptied. */
  private moved: Box;

  setUp(level: i32): void {
    const gauge = layout.gauge;
    this.hasGauge = level != NO_GAUGE;
    this.upright = gauge.height > gauge.width;
    this.length = max(gauge.height, gauge.width) - 4;
    this.level = level;
    this.filled = this.pixelsFor(level);
  }

  /** Whether the gauge has yet to reach its level. */
  get isBehind(): bool {
    return this.pixelsFor(this.level) != this.filled;
  }

  /** Lets the gauge glide towards its level. Returns whether it moved. */
  follow(level: i32): bool {
    this.level = level;
    const target = this.pixelsFor(level);
    if (target == this.filled) return false;
    const before = this.filled;
    this.filled = ease(before, target);
    this.moved = this.stretch(smaller(before, this.filled), abs(this.filled - before));
    return true;
  }

  draw(modeName: Text, best: i32, revision: i32): void {
    const panel = layout.panel;
    const head = this.hasGauge ? layout.head : panel;
    if (part(keyOf(revision, i32(this.alarm)), head)) {
      if (this.alarm) card(head, Shade.Ink, Shade.Ink);
      const shade = this.alarm ? Shade.Paper : Shade.Ink;
      print(this.figures, head.inset(0, 2), shade | Style.Centre);
    }
    if (this.hasGauge) {
      watch(this.filled, this.moved);
      if (fixedPart(layout.gauge)) this.drawGauge();
    }
    const rest = this.upright ? panel.strip(116, 16) : panel;
    if (!fixedPart(rest)) return;
    if (!this.upright) drawLcdLabels(modeName);
    else if (best != NO_BEST) print(Text.best(best), rest, Shade.Ink | CENTRED);
  }

  private pixelsFor(level: i32): i32 {
    // Rounded up, so that the gauge looks empty only when it is.
    return (level * this.length + GAUGE_FULL - 1) / GAUGE_FULL;
  }

  private stretch(from: i32, pixels: i32): Box {
    const inside = layout.gauge.inset(2, 2);
    return this.upright
      ? inside.strip(this.length - from - pixels, pixels)
      : inside.column(from, pixels);
  }

  private drawGauge(): void {
    const bar = this.stretch(0, this.filled);
    outline(layout.gauge, Shade.Ink);
    fill(bar, Shade.Mid);
    fill(this.upright ? bar.column(1, 2) : bar.strip(1, 1), Shade.Light);
  }
}

/** What the title bar says on the full screen, the LCD says down its side. */
function drawLcdLabels(modeName: Text): void {
  const panel = layout.panel;
  const inside = panel.inset(3, 0);
  fill(panel.strip(0, 11), Shade.Ink);
  print(Text.SWAPPER, panel.strip(0, 11), Shade.Paper | Style.Large | CENTRED);
  print(Text.LCD_BONUS, inside.strip(63, 5), Shade.Ink | Style.Centre);
  fill(panel.strip(90, 1), Shade.Mid);
  print(modeName, inside.strip(93, 5), Shade.Ink | Style.Centre);
}

export const panel = single<Panel>();
