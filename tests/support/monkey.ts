import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { Random } from "../../tools/lib/random.ts";
import { payloadOf, Tag } from "./disk.ts";
import { cellSizeOf, KEYS, menuRow, type Point } from "./places.ts";
import type { Player } from "./player.ts";
import { isWords, type Mode, MODES } from "./records.ts";
import { playWord } from "./words.ts";

const BUTTONS = Object.values(Button);
const FAR_AWAY = [-1, 160, 32767, -32768];

/** The mode that the disk says was played last, if its game is still saved. */
function lastMode(player: Player): Mode | undefined {
  const tag = payloadOf(player.disk, Tag.Resume)?.[0];
  return MODES.find((mode) => Tag[mode] === tag && player.hasSaved(mode));
}

/** Random pad, mouse and touch input, with enough real moves mixed in for games to get somewhere. */
export class Monkey {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  /** Does one thing, which takes a few frames. */
  act(player: Player): void {
    const { random } = this;
    const roll = random.below(100);
    if (roll < 25) player.hold(random.pick(BUTTONS), 1 + random.below(3), Number(roll < 3));
    else if (roll < 30) player.hold(random.below(256) & 0xf3, 1 + random.below(30));
    else if (roll < 31) player.hold(Button.Z, 10 + random.below(40));
    else if (roll < 40) player.click(this.point());
    else if (roll < 44)
      player.click(random.pick([...Object.values(KEYS), menuRow(random.below(6))]));
    else if (roll < 50) player.point(this.point(), false);
    else if (roll < 58) this.drag(player);
    else if (roll < 61) this.ghostClick(player);
    else if (roll < 75) player.wait(random.below(40));
    else this.playProperly(player);
  }

  private point(): Point {
    const { random } = this;
    const coordinate = (): number =>
      random.below(20) === 0 ? random.pick(FAR_AWAY) : random.below(160);
    return [coordinate(), coordinate()];
  }

  private drag(player: Player): void {
    let [x, y] = this.point();
    for (let steps = 1 + this.random.below(6); steps > 0; steps--) {
      player.point([x, y], true);
      x += this.random.below(25) - 12;
      y += this.random.below(25) - 12;
    }
    player.point([x, y], false);
  }

  /** A touch on a phone's virtual pad. */
  private ghostClick(player: Player): void {
    const point = this.point();
    player.pads[0] = this.random.pick(BUTTONS);
    player.point(point, true).wait(this.random.below(5));
    player.pads[0] = 0;
    player.point(point, false);
  }

  /** Tries a move of the last game, which need not be the one on screen. */
  private playProperly(player: Player): void {
    const mode = lastMode(player);
    if (!mode || mode === "Puzzles") player.click(KEYS.puzzleHint).wait(10);
    else if (isWords(mode)) {
      if (this.random.below(4) === 0) playWord(player, mode);
    } else {
      const moves = movesOf(player.grid(mode));
      const onLcd =
        payloadOf(player.disk, Tag.Settings)?.[2] && (mode === "Normal" || mode === "Timed");
      if (moves.length > 0) player.dragMove(this.random.pick(moves), onLcd ? 12 : cellSizeOf(mode));
      player.wait(this.random.below(40));
    }
  }
}
