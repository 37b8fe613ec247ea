import { Text } from "../../build/generated/text";
import { Tune } from "../../build/generated/tunes";
import { pad } from "../console/input";
import { mailbox } from "../console/mailbox";
import { Key } from "../console/pad";
import { Bytes } from "../core/arrays";
import { BACKSPACE, ENTER, SPACE } from "../core/ascii";
import { isIndex } from "../core/numbers";
import { item } from "../core/texts";
import { box, Box } from "./box";
import { card, fill, SCREEN, Shade } from "./canvas";
import { CENTRED, print, printLetter, Style } from "./font";
import { Grid } from "./grid";
import { fixedPart, keyOf, part } from "./redraw";
import { clearPage, drawTitle } from "./screen";
import { play } from "./sound";
import { isClicked } from "./touch";

const MAX_SLOTS: i32 = 6;
const SLOT_WIDTH: i32 = 18;
const PROMPT = box(4, 16, 152, 13);
const SLOTS = box(0, 32, 160, 24);

/** The characters entered, closed by a 0 after the last slot. */
export const entry = Bytes.over(memory.data(MAX_SLOTS + 1), MAX_SLOTS + 1);

/** A row of slots over keys for a range of characters, then ERASE and OK. In the page, it can be typed on too. */
export abstract class Keyboard extends Grid {
  protected prompt: Text;
  /** Whether the slots hold an offer, which goes as a whole at the first key. */
  protected isOffer: bool;
  private title: Text;
  private slots: i32;
  private firstCharacter: i32;
  /** The slot that the next key fills. */
  private caret: i32;

  protected setUp(title: Text, slots: i32, first: i32, characters: i32, columns: i32): void {
    this.title = title;
    this.slots = slots;
    this.firstCharacter = first;
    memory.fill(entry.address, <u8>SPACE, slots);
    entry[slots] = 0;
    const width = 154 / columns;
    this.arrange(characters + 2, columns, box((160 - width * columns) >> 1, 62, width, 20));
  }

  update(): void {
    for (let slot = 0; slot < this.slots; slot++) {
      if (!isClicked(this.slotBox(slot))) continue;
      play(Tune.STEP);
      this.caret = slot;
      this.isOffer = false;
    }
    if (pad.has(Key.Clear)) this.leave();
    else if (mailbox.typed != 0) this.type(mailbox.typed);
    else super.update();
  }

  get isFull(): bool {
    return this.caret == this.slots;
  }

  draw(): void {
    clearPage();
    if (fixedPart(SCREEN)) drawTitle(this.title, Text.NOTHING);
    if (part(this.prompt.offset, PROMPT)) print(this.prompt, PROMPT, Shade.Ink | CENTRED);
    if (part(keyOf(this.revision, this.caret), SLOTS)) {
      for (let slot = 0; slot < this.slots; slot++) {
        const area = this.slotBox(slot).inset(1, 0);
        card(area.strip(0, 20), Shade.Ink, slot == this.caret ? Shade.Light : Shade.Paper);
        printLetter(entry[slot], area.strip(0, 21), Shade.Ink);
        if (slot == this.caret) fill(area.strip(22, 2), Shade.Ink);
      }
    }
    this.drawCells();
  }

  protected choose(key: i32): void {
    if (key == this.count - 1) {
      this.confirm();
      return;
    }
    if (this.isOffer) memory.fill(entry.address, <u8>SPACE, this.slots);
    this.isOffer = false;
    if (key == this.count - 2) this.erase();
    else if (this.isFull) this.refuse(Text.NO_ROOM);
    else {
      entry[this.caret++] = this.firstCharacter + key;
      if (this.caret < this.slots) return;
      this.cursor = this.count - 1;
      this.beWary();
    }
  }

  protected refuse(why: Text): void {
    this.prompt = why;
    play(Tune.WRONG);
  }

  protected get isEmpty(): bool {
    let slot = 0;
    while (entry[slot] == SPACE) slot++;
    return slot == this.slots;
  }

  protected back(): void {
    this.choose(this.count - 2);
  }

  protected drawCell(key: i32, cell: Box, highlighted: bool): void {
    const face = cell.inset(1, 1);
    const command = key - (this.count - 2);
    const shade = highlighted ? Shade.Paper : Shade.Ink;
    card(face, Shade.Ink, highlighted ? Shade.Ink : command < 0 ? Shade.Paper : Shade.Light);
    if (command < 0) printLetter(this.firstCharacter + key, face, shade);
    else print(item(Text.KEYBOARD_COMMANDS, command), face, shade | Style.Large | CENTRED);
  }

  /** OK was chosen. */
  protected abstract confirm(): void;

  /** CLEAR was pressed. */
  protected abstract leave(): void;

  private type(character: i32): void {
    let key = character - this.firstCharacter;
    if (character == ENTER) key = this.count - 1;
    else if (character == BACKSPACE) key = this.count - 2;
    else if (!isIndex(key, this.count - 2)) {
      play(Tune.WRONG);
      return;
    }
    this.cursor = key;
    this.revision++;
    play(Tune.CHOOSE);
    this.choose(key);
  }

  private erase(): void {
    if (this.caret > 0) this.caret--;
    entry[this.caret] = SPACE;
  }

  private slotBox(slot: i32): Box {
    return SLOTS.column(80 + slot * SLOT_WIDTH - ((this.slots * SLOT_WIDTH) >> 1), SLOT_WIDTH);
  }
}
