import { readFileSync } from "node:fs";
import { Button, Console, type Options } from "../../tools/console/console.ts";
import { type Picture, pictureOf } from "../../tools/console/picture.ts";
import { type Cell, type Grid, linesOf, type Move } from "../../tools/lib/grid.ts";
import { CART } from "../../tools/lib/paths.ts";
import { cellCentre, codeKey, familyOf, MENU_PATHS, type Point } from "./places.ts";
import { find, shows, showsDialog } from "./reading.ts";
import { gridOf, type Mode, type Saved, savedGame } from "./records.ts";

const PAPER = 0;
const MAX_ROWS = 8;

// In frames, from docs/rules.md.
export const SCREEN_GUARD = 46;
const CLEAR_HOLD = 40;
/** No message or mark stays longer than this without a change. */
const LONGEST_PAUSE = 60;

const compiled = new Map<string, WebAssembly.Module>();

export function loadCart(path = CART): WebAssembly.Module {
  const cart = compiled.get(path) ?? new WebAssembly.Module(readFileSync(path));
  compiled.set(path, cart);
  return cart;
}

export interface PlayerOptions extends Options {
  cart?: WebAssembly.Module;
  /** Called after `start`, and after every frame. */
  watch?: (player: Player) => void;
}

/** A person at the headless console. It gives only input, and reads only the screen and the disk. */
export class Player extends Console {
  watch: PlayerOptions["watch"];

  /** Powers on, and runs the first frame. */
  constructor(options: PlayerOptions = {}) {
    super(options.cart ?? loadCart(), options);
    this.watch = options.watch;
    if (options.memory) return;
    this.watch?.(this);
    this.wait(1);
  }

  get picture(): Picture {
    return pictureOf(this);
  }

  /** The same disk in a console that has just been switched on. */
  reboot(): Player {
    return new Player({ cart: this.cart, disk: this.disk });
  }

  wait(frames: number): this {
    for (; frames > 0; frames--) {
      this.step();
      this.watch?.(this);
    }
    return this;
  }

  /** Runs until `done`, and returns how many frames that took. */
  until(done: () => unknown, limit = 5000): number {
    let frames = 0;
    for (; !done(); frames++) {
      if (frames === limit) throw new Error(`still waiting after ${limit} frames`);
      this.wait(1);
    }
    return frames;
  }

  waitFor(text: string): this {
    this.until(() => shows(this, text));
    return this;
  }

  /** Waits until a dialog is up, and listens. */
  waitForDialog(): this {
    this.until(() => showsDialog(this));
    return this.ready();
  }

  waitForWrite(): this {
    const { diskWrites } = this;
    this.until(() => this.diskWrites > diskWrites);
    return this;
  }

  /** Waits until nothing is being drawn any more. */
  still(): this {
    let [drawn, quiet] = [-1, 0];
    this.until(() => {
      quiet = this.drawing.count === drawn ? quiet + 1 : 0;
      drawn = this.drawing.count;
      return quiet > LONGEST_PAUSE;
    });
    return this;
  }

  /** Lets the guard of a screen that has just opened run out, which nothing on it shows. */
  ready(): this {
    return this.wait(SCREEN_GUARD);
  }

  hold(buttons: number, frames: number, pad = 0): this {
    this.pads[pad] = buttons;
    this.wait(frames);
    this.pads[pad] = 0;
    return this.wait(1);
  }

  /** Taps each button in turn. */
  press(...buttons: number[]): this {
    for (const button of buttons) this.hold(button, 1);
    return this;
  }

  clear(): this {
    return this.hold(Button.Z, CLEAR_HOLD);
  }

  /** Moves the pointer, with its button as given, for one frame. */
  point([x, y]: Point, down: boolean): this {
    this.mouse = { x, y, down };
    return this.wait(1);
  }

  /** As a finger does it: position and press arrive together. */
  click(point: Point): this {
    return this.point(point, true).point(point, false);
  }

  drag(from: Point, to: Point): this {
    return this.point(from, true).point(to, true).point(to, false);
  }

  /** Clicks a text, wherever it stands. */
  clickOn(text: string): this {
    const sighting = find(this, text);
    if (!sighting) throw new Error(`"${text}" is not on the screen`);
    return this.click(sighting.centre);
  }

  /** Moves the highlight down to a row of the menu on screen. */
  highlight(label: string): this {
    for (let steps = 0; find(this, label, ["large"])?.shade !== PAPER; steps++) {
      if (steps === MAX_ROWS) throw new Error(`there is no row "${label}"`);
      this.press(Button.Down);
    }
    return this;
  }

  /** Chooses a row of each menu in turn, by pad. */
  choose(...labels: string[]): this {
    for (const label of labels) {
      // A row that is highlighted already may be wary of a double press, and a question waits to be read.
      const { frame } = this;
      if (this.highlight(label).frame === frame || showsDialog(this)) this.ready();
      this.press(Button.X);
    }
    return this;
  }

  /** From the home screen. */
  openMenu(mode: Mode): this {
    this.choose(familyOf(mode));
    return MENU_PATHS[mode].length > 1 ? this.choose(mode.toUpperCase()) : this;
  }

  /** From the menu of a mode with no saved game. */
  enterCode(code: number): this {
    this.choose("FROM CODE");
    for (const key of [...String(code), "OK"]) this.click(codeKey(key));
    return this.wait(1);
  }

  /** From a game on screen. */
  endGame(): this {
    return this.clear().choose("END GAME", "END IT");
  }

  saved(mode: Mode): Saved {
    const game = savedGame(this.disk, mode);
    if (!game) throw new Error(`no ${mode} game is saved`);
    return game;
  }

  hasSaved(mode: Mode): boolean {
    return savedGame(this.disk, mode) !== undefined;
  }

  /** The visible board of a saved game. */
  grid(mode: Mode): Grid {
    return gridOf(this.saved(mode), mode);
  }

  /** Waits until the saved board is at rest, or the game is over. */
  settle(mode: Mode): number {
    let checked = -1;
    return this.until(() => {
      if (checked === this.diskWrites) return false;
      checked = this.diskWrites;
      if (!this.hasSaved(mode)) return true;
      return !this.saved(mode).moving && linesOf(this.grid(mode)).length === 0;
    });
  }

  /** Drags one piece onto another. */
  dragMove([from, to]: Move, cellSize = 16): this {
    return this.drag(cellCentre(from, cellSize), cellCentre(to, cellSize));
  }

  /** Walks the cursor from where it is to a move, and makes it with the pad. */
  padMove(cursor: Cell, move: Move, pad = 0): this {
    for (const button of padRoute(cursor, move)) this.hold(button, 1, pad);
    return this;
  }
}

/** The presses that make a move, from where the cursor is. */
export function padRoute(cursor: Cell, [from, to]: Move): number[] {
  const arrows = ([ax, ay]: Cell, [bx, by]: Cell): number[] => [
    ...Array<number>(Math.abs(bx - ax)).fill(bx > ax ? Button.Right : Button.Left),
    ...Array<number>(Math.abs(by - ay)).fill(by > ay ? Button.Down : Button.Up),
  ];
  return [...arrows(cursor, from), Button.X, ...arrows(from, to)];
}
