import { Bytes } from "../../core/arrays";
import { single } from "../../core/memory";
import { ease } from "../../core/numbers";
import { LONGEST } from "../../games/scramble/dictionary";
import { NOT_PLACED, Rack } from "../../games/scramble/rack";
import { Box, box } from "../../ui/box";
import { card, fill, outline, Shade } from "../../ui/canvas";
import { printLetter } from "../../ui/font";
import { Preference, preferences } from "../../ui/preferences";
import { keyOf, part } from "../../ui/redraw";

const PITCH: i32 = 15;
const HEIGHT: i32 = 21;
export const GUESS_ROW: i32 = 32;
export const RACK_ROW: i32 = 70;
const AREA = box(0, GUESS_ROW, 160, RACK_ROW + HEIGHT + 10 - GUESS_ROW);
const UP_ARROW: i32 = 94;
const FAST: i32 = 1;

// Each tile as it is drawn. This is a copy, so a guess stays on show while the next word waits.
const shownLetters = Bytes.over(memory.data(LONGEST), LONGEST);
const xs = Bytes.over(memory.data(LONGEST), LONGEST);
const ys = Bytes.over(memory.data(LONGEST), LONGEST);
/** Where it is bound: a row, and a slot in that row. */
const rows = Bytes.over(memory.data(LONGEST), LONGEST);
const slots = Bytes.over(memory.data(LONGEST), LONGEST);

/** The tiles on screen, which glide to where the rack says they are. */
@unmanaged
class Tiles {
  private count: i32;
  private locked: i32;
  private gliding: bool;
  private revision: i32;

  /** The slot with this number in the guess or in the rack. */
  slotBox(slot: i32, row: i32): Box {
    return box(81 - ((this.count * PITCH + 1) >> 1) + slot * PITCH, row, PITCH - 1, HEIGHT);
  }

  /** Shows a new word: its tiles spread out from the middle. */
  deal(rack: Rack): void {
    this.count = rack.length;
    memory.fill(xs.address, <u8>(80 - PITCH / 2), LONGEST);
    memory.fill(ys.address, <u8>RACK_ROW, LONGEST);
    this.follow(rack);
  }

  /** After a mix, each tile sets out from where it stood. */
  setOutFrom(cameFrom: Bytes): void {
    for (let tile = 0; tile < this.count; tile++) {
      if (cameFrom[tile] != tile) xs[tile] = this.slotBox(cameFrom[tile], RACK_ROW).x;
    }
  }

  follow(rack: Rack): void {
    this.locked = rack.locked;
    this.gliding = true;
    for (let tile = 0; tile < this.count; tile++) {
      const place = rack.placeOf(tile);
      shownLetters[tile] = rack.letters[tile];
      rows[tile] = place == NOT_PLACED ? RACK_ROW : GUESS_ROW;
      slots[tile] = place == NOT_PLACED ? tile : place;
    }
  }

  glide(): void {
    if (!this.gliding) return;
    this.gliding = false;
    this.revision++;
    for (let tile = 0; tile < this.count; tile++) {
      const home = this.slotBox(slots[tile], rows[tile]);
      for (let steps = preferences[Preference.Speed] == FAST ? 2 : 1; steps > 0; steps--) {
        xs[tile] = ease(xs[tile], home.x);
        ys[tile] = ease(ys[tile], home.y);
      }
      if (xs[tile] != home.x || ys[tile] != home.y) this.gliding = true;
    }
  }

  /** `focus` is the tile that the cursor is on, if any. The rack is left out under a verdict. */
  draw(focus: i32, withRack: bool): void {
    if (!part(keyOf(keyOf(this.revision, focus), i32(withRack)), AREA)) return;
    for (let slot = 0; slot < this.count; slot++) {
      fill(this.slotBox(slot, GUESS_ROW).strip(HEIGHT - 2, 2), Shade.Light);
      if (withRack) outline(this.slotBox(slot, RACK_ROW), Shade.Light);
    }
    for (let tile = 0; tile < this.count; tile++) {
      if (!withRack && rows[tile] == RACK_ROW) continue;
      const area = box(xs[tile], ys[tile], PITCH - 1, HEIGHT);
      const shade = this.shadeOf(tile, tile == focus);
      const dark = shade == Shade.Mid || shade == Shade.Ink;
      const face = area.strip(0, HEIGHT - 2);
      card(area.strip(HEIGHT - 5, 5), Shade.Ink, Shade.Mid);
      card(face, Shade.Ink, shade);
      printLetter(shownLetters[tile], face.column(1, PITCH - 1), dark ? Shade.Paper : Shade.Ink);
      if (tile == focus) printLetter(UP_ARROW, area.strip(HEIGHT + 1, 7).moved(1, 0), Shade.Ink);
    }
  }

  private shadeOf(tile: i32, focused: bool): Shade {
    if (rows[tile] == RACK_ROW) return focused ? Shade.Ink : Shade.Light;
    return focused || slots[tile] < this.locked ? Shade.Mid : Shade.Paper;
  }
}

export const tiles = single<Tiles>();
