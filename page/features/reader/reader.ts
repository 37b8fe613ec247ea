import { effect, signal } from "@preact/signals";
import { seen } from "../../engine/seen.ts";
import type { App } from "../app.ts";
import { figuresInWords, Narrator } from "./narrator.ts";
import type { View } from "./view.ts";

/** A screen reader may miss one that is taken away as the next comes. */
const KEPT_SAYINGS = 3;

/** Keeps what a screen reader has of the game up to date. */
export class Reader {
  readonly view = signal<View | undefined>(undefined);
  /** The last few, each with a number of its own. */
  readonly sayings = signal<[number, string][]>([]);
  private readonly narrator = new Narrator();
  private said = 0;

  constructor({ frames, input }: App) {
    effect(() => {
      const snapshot = seen.snapshot.value;
      if (snapshot) this.say(this.narrator.see(snapshot));
      const view = snapshot && this.narrator.view;
      if (JSON.stringify(view) !== JSON.stringify(this.view.peek())) this.view.value = view;
    });
    effect(() => this.say(frames.menuRow.value?.toLowerCase()));
    input.askedForFigures.subscribe(() => this.say(figuresInWords(this.view.value?.figures ?? [])));
  }

  private say(text?: string): void {
    if (text)
      this.sayings.value = [
        ...this.sayings.peek(),
        [++this.said, text] satisfies [number, string],
      ].slice(-KEPT_SAYINGS);
  }
}
