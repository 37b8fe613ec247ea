// Renders tones with the sound chip of WASM-4's own web player, and measures the result.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { inRoot } from "../../tools/lib/paths.ts";

export const RATE = 44_100;
export const SAMPLES_PER_FRAME = RATE / 60;

function newChip() {
  const player = readFileSync(inRoot("node_modules/wasm4/assets/runtime/slim/wasm4.js"), "utf8");
  const source = runInNewContext(
    /'"use strict";.*?registerProcessor\("wasm4-apu".*?'/.exec(player)[0],
  );
  let chip;
  runInNewContext(source, {
    AudioWorkletProcessor: Object,
    registerProcessor: (_, Chip) => (chip = new Chip()),
  });
  return chip;
}

export function render(tones, firstFrame, frames) {
  const chip = newChip();
  const samples = new Float32Array(frames * SAMPLES_PER_FRAME);
  for (let frame = 0; frame < frames; frame++) {
    for (const { call } of tones.filter((tone) => tone.frame === firstFrame + frame))
      chip.tone(...call);
    const left = samples.subarray(frame * SAMPLES_PER_FRAME, (frame + 1) * SAMPLES_PER_FRAME);
    chip.tick();
    chip.process(null, [[left, new Float32Array(SAMPLES_PER_FRAME)]]);
  }
  return samples;
}

export const during = (samples, frame, frames) =>
  samples.subarray(frame * SAMPLES_PER_FRAME, (frame + frames) * SAMPLES_PER_FRAME);

export const level = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

export const peak = (samples) =>
  samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** Of one voice, as a MIDI note, from the times at which it rises through zero. */
export function pitch(samples) {
  const rises = [...samples.keys()].filter((at) => samples[at - 1] < 0 && samples[at] >= 0);
  return 69 + 12 * Math.log2((RATE * (rises.length - 1)) / (rises.at(-1) - rises[0]) / 440);
}
