// Swapper and Jewels written again, straight from docs/rules.md, as a check on the cart.

import { linesOf, movesOf, swapped } from "../../tools/lib/grid.ts";
import { Random } from "../../tools/lib/random.ts";

export class Model {
  constructor(mode, code) {
    this.isJewels = mode === "Endless";
    this.side = this.isJewels ? 10 : 8;
    this.hidden = this.isJewels ? 10 : 0;
    this.random = new Random(code);
    this.score = 0;
    this.level = 1;
    this.meter = 0;
    this.lines = 0;
    this.deal();
  }

  get visible() {
    return this.rows.slice(this.hidden);
  }

  /** As the cart saves it. */
  get state() {
    const own = this.isJewels ? { lines: this.lines } : { level: this.level, meter: this.meter };
    return { rng: this.random.state, score: this.score, cells: this.rows.flat(), ...own };
  }

  deal() {
    do {
      this.rows = Array.from({ length: this.hidden + this.side }, () => Array(this.side).fill(0));
      this.fallAndFill();
      for (let line; (line = linesOf(this.visible)[0]);) {
        const [x, visibleY] = this.random.pick(line);
        const y = visibleY + this.hidden;
        const around = [
          this.rows[y][x - 1],
          this.rows[y][x + 1],
          this.rows[y - 1]?.[x],
          this.rows[y + 1]?.[x],
        ];
        this.rows[y][x] = this.random.pick(
          [1, 2, 3, 4, 5, 6, 7].filter((kind) => !around.includes(kind)),
        );
      }
    } while (movesOf(this.visible).length === 0);
  }

  fallAndFill() {
    for (let x = 0; x < this.side; x++) {
      const column = this.rows.map((row) => row[x]).filter(Boolean);
      while (column.length < this.rows.length) column.unshift(1 + this.random.below(7));
      column.forEach((kind, y) => (this.rows[y][x] = kind));
    }
  }

  waves(fromSwap) {
    let chain = 0;
    for (let lines; (lines = linesOf(this.visible)).length > 0; fromSwap = false) {
      for (const { length } of lines) {
        if (!fromSwap) chain++;
        const points =
          (2 * (1 + (length - 3) + chain) + (this.level - 1)) * (fromSwap ? lines.length : 1);
        this.score += this.isJewels ? 5 * points : points;
        this.meter = Math.min(60000, this.meter + 1500 * (length - 1));
        this.lines++;
      }
      for (const [x, y] of lines.flat()) this.visible[y][x] = 0;
      this.fallAndFill();
    }
  }

  play(move) {
    this.rows = [...this.rows.slice(0, this.hidden), ...swapped(this.visible, move)];
    this.waves(true);
    while (!this.isJewels && this.meter === 60000) {
      this.level++;
      this.meter = 0;
      const drawn = new Set();
      while (drawn.size < 16) drawn.add(this.random.below(64));
      for (const cell of drawn) this.rows[cell >> 3][cell & 7] = 0;
      this.fallAndFill();
      this.waves(false);
    }
    if (movesOf(this.visible).length > 0) return;
    if (this.isJewels) this.deal();
    else this.over = true;
  }
}
