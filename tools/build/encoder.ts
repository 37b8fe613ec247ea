// Writes what `assembly/core/decoder.ts` reads.

import type { Answer } from "../lib/bits.ts";

const CERTAIN = 4096;
const HALVE_AT = 40;
const LOWEST_STATE = 1 << 16;

/** The odds that the decoder will have learnt. */
export class Model {
  /** The noes and the yeses of each context. */
  constructor(private readonly counts: Uint8Array) {}

  static empty(contexts: number): Model {
    return new Model(new Uint8Array(2 * contexts));
  }

  copy(): Model {
    return new Model(this.counts.slice());
  }

  /** The part of the range up to `CERTAIN` that stands for an answer. */
  shareOf([context, isYes]: Answer): { start: number; width: number } {
    const [noes, yeses] = [this.counts[2 * context], this.counts[2 * context + 1]];
    const odds = Math.floor((yeses * CERTAIN + CERTAIN / 2) / (yeses + noes + 1));
    return isYes ? { start: 0, width: odds } : { start: odds, width: CERTAIN - odds };
  }

  /** In bits. */
  costOf(answer: Answer): number {
    return -Math.log2(this.shareOf(answer).width / CERTAIN);
  }

  learn([context, isYes]: Answer): void {
    if (++this.counts[2 * context + isYes] < HALVE_AT) return;
    this.counts[2 * context] >>= 1;
    this.counts[2 * context + 1] >>= 1;
  }
}

/** Each run of answers starts with nothing learnt. rANS is written backwards, to be read forwards. */
export function encode(...runs: Answer[][]): Uint8Array {
  const shares = runs.flatMap((answers) => {
    const model = Model.empty(answers.reduce((most, [context]) => Math.max(most, context + 1), 0));
    return answers.map((answer) => {
      const share = model.shareOf(answer);
      model.learn(answer);
      return share;
    });
  });
  const backwards: number[] = [];
  let state = LOWEST_STATE;
  for (const { start, width } of shares.reverse()) {
    for (; state >= (LOWEST_STATE / CERTAIN) * 256 * width; state >>= 8)
      backwards.push(state & 255);
    state = Math.floor(state / width) * CERTAIN + (state % width) + start;
  }
  return Uint8Array.from([state & 255, (state >> 8) & 255, state >> 16, 0, ...backwards.reverse()]);
}
