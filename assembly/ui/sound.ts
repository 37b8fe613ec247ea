import { Tune, TUNES } from "../../build/generated/tunes";
import { tone } from "../console/env";
import { single } from "../core/memory";
import { Preference, preferences } from "./preferences";

// A packed tune is a `Header`, then a MIDI note and a number of frames for each note, then a 0.
// Each channel plays one tune at a time. Music has the triangle channel to itself, so it never
// cuts off an effect.

const CHANNELS: i32 = 4;
const MUSIC_CHANNEL: i32 = 2;
const REST: i32 = 1;
const MIDI_NOTES: i32 = 0x40;

export const enum Pace {
  /** No music but the home screen's tune. */
  Silent,
  Calm,
  Hurried,
}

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
  pace: Pace;
  /** Silences effects, whatever the settings say. */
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
  const setting = channel == MUSIC_CHANNEL ? Preference.MusicOff : Preference.SoundOff;
  if (preferences[setting] != 0 || mixer.muted) return;
  const voice = voiceOf(channel);
  voice.header = header;
  voice.next = TUNES + tune + offsetof<Header>();
  voice.wait = 0;
  voice.transpose = semitones;
  mixer.busy |= 1 << channel;
}

export function stopMusic(): void {
  mixer.busy &= ~(1 << MUSIC_CHANNEL);
}

/** Sounds this frame's notes, and keeps the music of play going at `pace`. */
export function runSound(pace: Pace): void {
  if ((pace == Pace.Silent) != (mixer.pace == Pace.Silent)) stopMusic();
  mixer.pace = pace;
  if (pace != Pace.Silent && (mixer.busy & (1 << MUSIC_CHANNEL)) == 0) play(Tune.PLAY);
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
  const hurried = channel == MUSIC_CHANNEL && mixer.pace == Pace.Hurried;
  const length = <i32>load<u8>(voice.next, 1);
  const frames = hurried ? length / 2 : length;
  voice.next += 2;
  voice.wait = frames;
  if (note == REST) return;
  const header = voice.header;
  const pitch = note + voice.transpose;
  const sustain = frames >> 1;
  const envelope = sustain | ((frames - sustain) << 8);
  tone(pitch | ((pitch + header.slide) << 16), envelope, header.volume, header.flags | MIDI_NOTES);
}
