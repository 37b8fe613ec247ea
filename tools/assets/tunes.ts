import { assetLines } from "../lib/asset-files.ts";
import { DataModule } from "./module.ts";
import { midiNote, packMusic } from "./music.ts";

/** The console's tone flags for each of our channels: its channel, plus 4 × its duty cycle. */
const CHANNELS: Record<string, number> = { soft: 1 + 4, bright: 1 + 8, noise: 3 };

const REST = 1;

export function packTunes(): DataModule {
  const offsets = new Map<string, number>();
  const bytes: number[] = [];
  const tunes = assetLines("assets/tunes.txt").join("\n").replace(/\n +/g, " ").split("\n");
  for (const tune of tunes.filter((line) => line !== "")) {
    const [header, notes] = tune.split(": ");
    const [name, channel, volume, slide] = header.split(/ +/);
    if (!(channel in CHANNELS)) throw new Error(`tunes.txt: ${name} has no channel "${channel}"`);
    offsets.set(name, bytes.length);
    bytes.push(CHANNELS[channel], Number(volume), Number(slide) & 255);
    let frames = 0;
    for (const note of notes.split(" ")) {
      const [pitch, length] = note.split("/");
      frames = Number(length ?? frames);
      bytes.push(pitch === "-" ? REST : midiNote(pitch), frames);
    }
    bytes.push(0);
  }
  const module = new DataModule();
  module.enumeration("Tune", offsets);
  module.bytes("TUNES", bytes);
  packMusic(module);
  return module;
}
