import { assetLines, cartEnum } from "../lib/asset-files.ts";
import { Problem } from "../lib/command.ts";
import { DataModule } from "./module.ts";

const SEMITONES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const Beat = Object.fromEntries(cartEnum("assembly/ui/music.ts", "Beat"));
const DRUMS: Record<string, number> = { ".": Beat.Rest, K: Beat.Kick, S: Beat.Snare };
const QUAVERS = 8;

export function midiNote(pitch: string): number {
  const semitone = SEMITONES.indexOf(pitch.slice(0, -1));
  if (semitone < 0) throw new Problem(`"${pitch}" is no note`);
  return 12 * (Number(pitch.at(-1)) + 1) + semitone;
}

export interface Song {
  name: string;
  quaverFrames: number;
  rhythm: string[];
  /** A melody has 0 where no note starts. */
  bars: { melody: number[]; bass: number }[];
}

function quavers(text: string): string[] {
  const words = text.trim().split(/ +/);
  if (words.length !== QUAVERS) throw new Problem(`music.txt: "${text}" is not ${QUAVERS} quavers`);
  return words;
}

export function readSongs(): Song[] {
  const text = assetLines("assets/music.txt").join("\n");
  const phrases = new Map(
    [...text.matchAll(/^(\w) = (.*)/gm)].map(([, name, notes]) => [
      name,
      quavers(notes).map((note) => (note === "." ? 0 : midiNote(note))),
    ]),
  );
  return [...text.matchAll(/^(\w+) (\d+), (.*):((?:\n .*)+)/gm)].map(
    ([, name, frames, rhythm, bars]) => ({
      name,
      quaverFrames: Number(frames),
      rhythm: quavers(rhythm),
      bars: bars
        .trim()
        .split(/\s+/)
        .map((bar) => {
          const melody = phrases.get(bar.split("/")[0]);
          if (!melody) throw new Problem(`music.txt: ${name} has no phrase for "${bar}"`);
          return { melody, bass: midiNote(bar.split("/")[1]) };
        }),
    }),
  );
}

/** In the format that `assembly/ui/music.ts` describes. */
export function packMusic(module: DataModule): void {
  const songs = readSongs();
  const phrases = [...new Set(songs.flatMap(({ bars }) => bars.map(({ melody }) => melody)))];
  module.bytes("PHRASES", phrases.flat());
  for (const { name, quaverFrames, rhythm, bars } of songs) {
    module.bytes(`${name}_SONG`, [
      quaverFrames,
      bars.length,
      ...rhythm.map((beat) => DRUMS[beat] ?? Beat.Bass + Number(beat)),
      ...bars.flatMap(({ melody, bass }) => [phrases.indexOf(melody), bass]),
    ]);
  }
}
