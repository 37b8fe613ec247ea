import { signal } from "@preact/signals";
import { CLEAR_FRAMES } from "../../build/generated/facts.ts";
import type { Area } from "../engine/area.ts";
import { TYPED } from "../engine/mailbox.ts";
import type { Status } from "../engine/status.ts";
import { Button } from "../host/buttons.ts";
import type { Controls } from "../host/frames.ts";
import { Keymap } from "./keymap.ts";
import type { Stroke } from "./keys.ts";

/** In the cart's pixels. */
export type Pointer = Controls["pointer"];

type Event =
  | { kind: "press"; source: string; stroke: Stroke }
  | { kind: "hold"; source: string; pad: number; button: number }
  | { kind: "release"; source: string }
  | { kind: "pause" }
  | { kind: "pointer"; pointer: Pointer; isMove: boolean };

export const OFF_SCREEN: Pointer = { x: 0x7fff, y: 0x7fff, isDown: false };

export interface Frame extends Controls {
  typed?: number;
  opensMenu?: boolean;
  pauses?: boolean;
}

/**
 * Hands the cart one event a frame, in the order they came, so that none is too short to be seen. A
 * key is given its meaning only when its turn comes, since those before it may change the screen.
 */
export class Input {
  readonly keymap = new Keymap();
  /** The bits of the buttons whose keys, X and Z, type their letters just now. */
  readonly typingButtons = signal(0);
  /** Goes up when the key is pressed that has a screen reader read the figures. */
  readonly askedForFigures = signal(0);
  /** How many keys, buttons and touches there have been. */
  presses = 0;
  private events: Event[] = [];
  private readonly held = new Map<string, { pad: number; button: number }>();
  private pointer = OFF_SCREEN;
  /** A Z that was typed, which is still CLEAR if it is held. */
  private typedZ?: { source: string; frames: number };
  /** Where only buttons reach the cart, CLEAR is button 2 held for this many more frames. */
  private clearFrames = 0;

  /** A source is one key or one finger. */
  press(source: string, stroke: Stroke): void {
    this.presses++;
    this.events.push({ kind: "press", source, stroke });
  }

  /** For a gamepad, whose buttons mean the same on every screen. */
  hold(source: string, pad: number, button: number): void {
    this.presses++;
    this.events.push({ kind: "hold", source, pad, button });
  }

  release(source: string): void {
    this.events.push({ kind: "release", source });
  }

  tap(stroke: Stroke): void {
    this.press("tap", stroke);
    this.release("tap");
  }

  /** In the middle of a part of the screen. */
  tapOn([left, top, width, height]: Area): void {
    const [x, y] = [left + (width >> 1), top + (height >> 1)];
    for (const isDown of [true, false]) this.point({ x, y, isDown }, false);
  }

  point(pointer: Pointer, isMove: boolean): void {
    if (pointer.isDown && !isMove) this.presses++;
    const last = this.events.at(-1);
    if (isMove && last?.kind === "pointer" && last.isMove) this.events.pop();
    this.events.push({ kind: "pointer", pointer, isMove });
  }

  /** For when releases won't be heard of. What was entered before still counts. */
  releaseAll(): void {
    const pressed = this.events.flatMap((event) => ("source" in event ? [event.source] : []));
    for (const source of new Set([...this.held.keys(), ...pressed])) this.release(source);
    this.typedZ = undefined;
    this.point(OFF_SCREEN, false);
  }

  /** It comes after all that was entered before, which would otherwise end it. */
  pause(): void {
    this.events.push({ kind: "pause" });
    this.releaseAll();
  }

  get eventsUpToPause(): number {
    return this.events.findLastIndex(({ kind }) => kind === "pause") + 1;
  }

  /** Forgets all that is held or waiting, but for a pause. */
  reset(): void {
    this.events = this.events.filter(({ kind }) => kind === "pause");
    this.held.clear();
    this.clearFrames = 0;
    this.releaseAll();
  }

  /** Without a `status`, nothing is typed. */
  next(status?: Status): Frame {
    let acts: Partial<Frame> | undefined;
    while (!acts && this.events.length > 0) acts = this.apply(this.events.shift() as Event, status);
    if (this.typedZ && ++this.typedZ.frames === CLEAR_FRAMES)
      this.tap({ key: "Escape", code: "Escape" });
    const frame = { ...this.now(), ...acts };
    this.clearFrames--;
    return frame;
  }

  /** What is held, with no event taken. */
  now(): Frame {
    const pads = [this.clearFrames > 0 ? Button.Apps : 0, 0];
    for (const { pad, button } of this.held.values()) pads[pad] |= button;
    return { pads, pointer: this.pointer };
  }

  /** Returns nothing if the cart won't notice the event. */
  private apply(event: Event, status?: Status): Partial<Frame> | undefined {
    if (event.kind === "pause") return { pauses: true };
    if (event.kind === "pointer") {
      this.pointer = event.pointer;
      return event.isMove && !event.pointer.isDown ? undefined : {};
    }
    if (event.kind === "hold") {
      this.held.set(event.source, event);
      return {};
    }
    if (event.kind === "release") {
      if (this.typedZ?.source === event.source) this.typedZ = undefined;
      return this.held.delete(event.source) ? {} : undefined;
    }
    const meaning = this.keymap.press(event.stroke, status);
    switch (meaning?.kind) {
      case "button":
        this.held.set(event.source, meaning);
        return {};
      case "typed":
        this.typedZ =
          meaning.character === "Z".charCodeAt(0) ? { source: event.source, frames: 0 } : undefined;
        return { typed: meaning.character };
      case "clear":
        if (!status) this.clearFrames = CLEAR_FRAMES;
        return { typed: TYPED.Escape };
      case "menu":
        return { opensMenu: true };
      default:
        return undefined;
    }
  }
}
