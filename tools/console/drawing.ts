export const SIZE = 160;
export const FRAMEBUFFER = 0xa0;
export const FRAMEBUFFER_BYTES = (SIZE * SIZE) / 4;
const DRAW_COLORS = 0x14;
const GLYPH_PIXELS = 64;
const TWO_BITS = 1;

/** Everything that WASM-4 lets a cart import, besides its memory. */
export const CONSOLE_FUNCTIONS = [
  ...["rect", "oval", "line", "hline", "vline", "blit", "blitSub", "text", "textUtf8", "textUtf16"],
  ...["tone", "diskr", "diskw", "trace", "traceUtf8", "traceUtf16", "tracef"],
];

type Call = (...values: number[]) => void;

/**
 * The console's drawing calls. All of them count the pixels they are passed, so that any cart can
 * be measured; only the two that this cart uses also draw.
 */
export class Drawing {
  pixels = 0;
  /** How many rectangles and sprites have been drawn. */
  count = 0;
  /** Blits of no width or height, each of which would kill the native player. */
  emptyBlits = 0;
  /** Turn it off to run faster where nobody looks at the picture. */
  paints = true;

  constructor(private readonly memory: Uint8Array) {}

  calls(): Record<string, Call> {
    const count = (pixels: number): void => void (this.pixels += Math.max(0, pixels));
    return {
      rect: this.rect.bind(this),
      blitSub: this.blitSub.bind(this),
      blit: (_sprite, _x, _y, width, height) => count(width * height),
      oval: (_x, _y, width, height) => count(width * height),
      hline: (_x, _y, length) => count(length),
      vline: (_x, _y, length) => count(length),
      line: (x1, y1, x2, y2) => count(Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) + 1),
      text: (text) => count((this.memory.indexOf(0, text) - text) * GLYPH_PIXELS),
      textUtf8: (_text, bytes) => count(bytes * GLYPH_PIXELS),
      textUtf16: (_text, bytes) => count((bytes / 2) * GLYPH_PIXELS),
    };
  }

  private rect(left: number, top: number, width: number, height: number): void {
    this.count++;
    this.pixels += Math.max(0, width) * Math.max(0, height);
    if (!this.paints) return;
    const fill = this.drawColour(0);
    const edge = this.drawColour(1) || fill;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const onEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
        this.plot(left + x, top + y, onEdge ? edge : fill);
      }
    }
  }

  private blitSub(...values: number[]): void {
    const [sheet, left, top, width, height, sheetX, sheetY, stride, flags] = values;
    this.count++;
    if (width <= 0 || height <= 0) this.emptyBlits++;
    else this.pixels += width * height;
    if (!this.paints) return;
    const depth = flags & TWO_BITS ? 2 : 1;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const bit = ((sheetY + y) * stride + sheetX + x) * depth;
        const index =
          (this.memory[sheet + (bit >> 3)] >> (8 - depth - (bit & 7))) & (2 * depth - 1);
        this.plot(left + x, top + y, this.drawColour(index));
      }
    }
  }

  private drawColour(index: number): number {
    return (this.memory[DRAW_COLORS + (index >> 1)] >> ((index & 1) * 4)) & 15;
  }

  /** Colour 0 is see-through. */
  private plot(x: number, y: number, colour: number): void {
    if (colour === 0 || x < 0 || y < 0 || x >= SIZE || y >= SIZE) return;
    const at = FRAMEBUFFER + ((y * SIZE + x) >> 2);
    const shift = (x & 3) * 2;
    this.memory[at] = (this.memory[at] & ~(3 << shift)) | (((colour - 1) & 3) << shift);
  }
}
