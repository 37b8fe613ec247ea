import { Drawing, FRAMEBUFFER, FRAMEBUFFER_BYTES } from "./drawing.ts";

const PALETTE = 0x04;
const GAMEPADS = 0x16;
const MOUSE = 0x1a;
const SYSTEM_FLAGS = 0x1f;
export const NETPLAY = 0x20;
const PRESERVE_FRAMEBUFFER = 1;
const DISK_SIZE = 1024;
const NO_MOUSE = 0x7fff;

export const Button = { X: 1, Z: 2, Left: 16, Right: 32, Up: 64, Down: 128 } as const;

export interface Tone {
  frame: number;
  note: number;
  frames: number;
  volume: number;
  channel: number;
  /** What `tone` was given. */
  call: number[];
}

export interface Options {
  disk?: Uint8Array;
  /** A copy of another console's memory to carry on from, in place of calling `start`. */
  memory?: Uint8Array;
  /** Makes `diskw` store nothing. */
  brokenDisk?: boolean;
  /** Of memory, for a cart that a tool has added to. */
  pages?: number;
  /** Modules to import from besides `env`, likewise. */
  imports?: WebAssembly.Imports;
}

/** WASM-4 with no window: set the inputs, run a frame, and look at the picture, sound and disk. */
export class Console {
  readonly memory: Uint8Array;
  readonly drawing: Drawing;
  readonly exports: WebAssembly.Exports;
  pads = [0, 0];
  mouse = { x: NO_MOUSE, y: NO_MOUSE, down: false };
  disk: Uint8Array;
  diskWrites = 0;
  frame = 0;
  /** Called once a frame's input is in memory. */
  beforeUpdate?: () => void;
  /** The latest tones; empty it at will. */
  tones: Tone[] = [];
  private readonly view: DataView;

  constructor(
    readonly cart: WebAssembly.Module,
    private readonly options: Options = {},
  ) {
    const memory = new WebAssembly.Memory({
      initial: options.pages ?? 1,
      maximum: options.pages ?? 1,
    });
    this.memory = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
    this.drawing = new Drawing(this.memory);
    this.disk = options.disk ?? new Uint8Array();
    const env = { memory, ...this.drawing.calls(), ...this.otherCalls() };
    this.exports = new WebAssembly.Instance(cart, { ...options.imports, env }).exports;
    this.call("_start");
    this.call("_initialize");
    if (options.memory) this.memory.set(options.memory);
    else this.call("start");
  }

  step(): void {
    this.memory[GAMEPADS] = this.pads[0];
    this.memory[GAMEPADS + 1] = this.pads[1];
    // Netplay freezes the mouse.
    if (this.memory[NETPLAY] === 0) {
      this.view.setInt16(MOUSE, this.mouse.x, true);
      this.view.setInt16(MOUSE + 2, this.mouse.y, true);
      this.memory[MOUSE + 4] = Number(this.mouse.down);
    }
    if (!(this.memory[SYSTEM_FLAGS] & PRESERVE_FRAMEBUFFER)) this.framebuffer.fill(0);
    this.beforeUpdate?.();
    this.call("update");
    this.frame++;
  }

  /** Has the console clear the picture before the next frame, so the cart must draw all of it. */
  discardPicture(): void {
    this.memory[SYSTEM_FLAGS] &= ~PRESERVE_FRAMEBUFFER;
  }

  get framebuffer(): Uint8Array {
    return this.memory.subarray(FRAMEBUFFER, FRAMEBUFFER + FRAMEBUFFER_BYTES);
  }

  get palette(): number[] {
    return [0, 1, 2, 3].map((index) => this.view.getUint32(PALETTE + index * 4, true));
  }

  private call(name: string): void {
    (this.exports[name] as (() => void) | undefined)?.();
  }

  private otherCalls(): Record<string, (...values: number[]) => unknown> {
    const ignore = (): void => undefined;
    return {
      tone: (frequency, duration, volume, flags) => {
        const frames = (duration & 255) + ((duration >> 8) & 255);
        if (this.tones.length > 10_000) this.tones = [];
        this.tones.push({
          frame: this.frame,
          note: frequency & 255,
          frames,
          volume,
          channel: flags & 3,
          call: [frequency, duration, volume, flags],
        });
      },
      diskr: (destination, size) => {
        const bytes = this.disk.subarray(0, size);
        this.memory.set(bytes, destination);
        return bytes.length;
      },
      diskw: (source, size) => {
        this.diskWrites++;
        if (this.options.brokenDisk) return 0;
        this.disk = this.memory.slice(source, source + Math.min(size, DISK_SIZE));
        return this.disk.length;
      },
      trace: ignore,
      traceUtf8: ignore,
      traceUtf16: ignore,
      tracef: ignore,
    };
  }
}
