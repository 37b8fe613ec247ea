import { CALM_SONG, DRIVING_SONG, PHRASES } from "../../build/generated/tunes";
import { single } from "../core/memory";
import { Preference, preferences } from "./preferences";
import { mixer, sound } from "./sound";

// A song is a `Song`, a `Beat` for each quaver of a bar, and then a phrase and a bass note for each
// bar. A phrase is a MIDI note, or 0, for each quaver. The melody has the first pulse channel, and
// bass and drums share the triangle; no effect uses either.

const QUAVERS: i32 = 8;
const MELODY_CHANNEL: i32 = 0 + 4;
const TRIANGLE: i32 = 2;
const MELODY_VOLUME: i32 = 11;
const BASS_VOLUME: i32 = 20;

/** A drum is a quick slide down from one of these notes. */
const KICK_NOTE: i32 = 52;
const SNARE_NOTE: i32 = 74;
const DRUM_SLIDE: i32 = -24;
const DRUM_FRAMES: i32 = 5;

export const enum Pace {
  Calm,
  Driving,
  Hurried,
  Silent,
}

/** The packer reads this enum. */
export const enum Beat {
  Rest,
  Kick,
  Snare,
  /** Plus the semitones above the bar's bass note. */
  Bass,
}

@unmanaged
class Song {
  quaverFrames: u8;
  bars: u8;
}

@unmanaged
class Music {
  /** It waits for the player's first press, before which a browser is mute. */
  isWanted: bool;
  private song: usize;
  private quaver: i32;
  private wait: i32;

  /** Call it on every frame. */
  run(pace: Pace): void {
    if (--this.wait > 0 || !this.isWanted || pace == Pace.Silent) return;
    const song = pace == Pace.Calm ? CALM_SONG : DRIVING_SONG;
    const header = changetype<Song>(song);
    if (song != this.song || this.quaver == <i32>header.bars * QUAVERS) this.quaver = 0;
    this.song = song;
    this.wait = pace == Pace.Hurried ? (<i32>header.quaverFrames * 2) / 3 : header.quaverFrames;
    if (preferences[Preference.MusicOff] == 0 && !mixer.muted) this.playQuaver();
    this.quaver++;
  }

  private playQuaver(): void {
    const rhythm = this.song + offsetof<Song>();
    const bar = rhythm + QUAVERS + (this.quaver / QUAVERS) * 2;
    const place = this.quaver % QUAVERS;
    const note = <i32>load<u8>(PHRASES + <i32>load<u8>(bar) * QUAVERS + place);
    const beat = <i32>load<u8>(rhythm + place);
    if (note != 0) sound(note, 0, 2 * this.wait, MELODY_VOLUME, MELODY_CHANNEL);
    if (beat >= Beat.Bass)
      sound(load<u8>(bar, 1) + beat - Beat.Bass, 0, 2 * this.wait, BASS_VOLUME, TRIANGLE);
    else if (beat != Beat.Rest)
      sound(
        beat == Beat.Kick ? KICK_NOTE : SNARE_NOTE,
        DRUM_SLIDE,
        DRUM_FRAMES,
        BASS_VOLUME,
        TRIANGLE,
      );
  }
}

export const music = single<Music>();
