import { assetLines } from "../lib/asset-files.ts";
import { DataModule } from "./module.ts";

/** The console's tone flags for each of our channels: its channel, plus 4 × its duty cycle. */
const CHANNELS: Record<string, number> = { keys: 0 + 4, game: 1 + 8, music: 2, noise: 3 };
const SEMITONES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const REST = 1;

function midiNote(pitch: string): number {
  if (pitch === "-") return REST;
  const semitone = SEMITONES.indexOf(pitch.slice(0, -1));
  if (semitone < 0) throw new Error(`tunes.txt: "${pitch}" is no note`);
  return 12 * (Number(pitch.at(-1)) + 1) + semitone;
}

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
      bytes.push(midiNote(pitch), frames);
    }
    bytes.push(0);
  }
  const module = new DataModule();
  module.enumeration("Tune", offsets);
  module.bytes("TUNES", bytes);
  return module;
}
