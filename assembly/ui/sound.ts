import { Tune, TUNES } from "../../build/generated/tunes";
import { tone } from "../console/env";
import { single } from "../core/memory";
import { Preference, preferences } from "./preferences";

// A packed tune is a `Header`, then a MIDI note and a number of frames for each note, then a 0.
// Each channel plays one tune at a time.

const CHANNELS: i32 = 4;
const REST: i32 = 1;
const MIDI_NOTES: i32 = 0x40;

@unmanaged
class Header {
  /** The console's tone flags: the channel, and above it the duty cycle. */
  flags: u8;
  volume: u8;
  /** How many semitones each note slides. */
  slide: i8;
}

@unmanaged
class Voice {
  header: Header;
  /** The next note. */
  next: usize;
  wait: i32;
  transpose: i32;
}

@unmanaged
class Mixer {
  /** A bit for each channel that has notes left. */
  busy: i32;
  /** Silences everything, whatever the settings say. */
  muted: bool;
}

const voices = memory.data(CHANNELS * <i32>offsetof<Voice>());
export const mixer = single<Mixer>();

function voiceOf(channel: i32): Voice {
  return changetype<Voice>(voices + channel * offsetof<Voice>());
}

export function play(tune: Tune): void {
  playHigher(tune, 0);
}

export function playHigher(tune: Tune, semitones: i32): void {
  const header = changetype<Header>(TUNES + tune);
  const channel = header.flags & (CHANNELS - 1);
  if (preferences[Preference.SoundOff] != 0 || mixer.muted) return;
  const voice = voiceOf(channel);
  voice.header = header;
  voice.next = TUNES + tune + offsetof<Header>();
  voice.wait = 0;
  voice.transpose = semitones;
  mixer.busy |= 1 << channel;
}

/** Sounds this frame's notes. */
export function runSound(): void {
  for (let left = mixer.busy; left != 0; left &= left - 1) {
    const channel = ctz(left);
    const voice = voiceOf(channel);
    if (--voice.wait <= 0) soundNote(voice, channel);
  }
}

function soundNote(voice: Voice, channel: i32): void {
  const note = <i32>load<u8>(voice.next);
  if (note == 0) {
    mixer.busy &= ~(1 << channel);
    return;
  }
  const frames = <i32>load<u8>(voice.next, 1);
  voice.next += 2;
  voice.wait = frames;
  if (note == REST) return;
  const header = voice.header;
  sound(note + voice.transpose, header.slide, frames, header.volume, header.flags);
}

/** A MIDI note that slides by some semitones, and dies away in the second half of its frames. */
export function sound(note: i32, slide: i32, frames: i32, volume: i32, flags: i32): void {
  const sustain = frames >> 1;
  tone(
    note | ((note + slide) << 16),
    sustain | ((frames - sustain) << 8),
    volume,
    flags | MIDI_NOTES,
  );
}
