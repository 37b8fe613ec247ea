import { Bytes } from "../../core/arrays";
import { codec } from "../../core/codec";
import { bytesInside, inside } from "../../core/memory";
import { Rng, Seeded } from "../../core/rng";
import { holdsBlockedWord, LONGEST, matches } from "./dictionary";
import { Entry, ENTRY_SIZE } from "./entry";

export const NOT_PLACED: i32 = -1;
/** MIX gives up after this many tries: the tiles left may have no other fit order. */
const MIX_TRIES: i32 = 8;

const ENTRY_AT: i32 = <i32>offsetof<Rack>();
const LETTERS_AT: i32 = ENTRY_AT + ENTRY_SIZE;
const GUESS_AT: i32 = LETTERS_AT + LONGEST;
export const RACK_SIZE: i32 = GUESS_AT + LONGEST;

// Working space, which holds nothing from one call to the next.
const loose = Bytes.over(memory.data(LONGEST), LONGEST);
const scratch = Bytes.over(memory.data(LONGEST), LONGEST);

/** A word game's position: the word, its tiles, and the guess being spelled with them. */
@unmanaged
export class Rack extends Seeded {
  placed: i32;
  /** How many of the placed tiles hints have locked. */
  locked: i32;

  get entry(): Entry {
    return inside<Rack, Entry>(this, ENTRY_AT);
  }

  /** The tiles' letters. A tile is known by its position here. */
  get letters(): Bytes {
    return bytesInside<Rack>(this, LETTERS_AT, LONGEST);
  }

  /** The tiles placed in the guess, in order. */
  get guess(): Bytes {
    return bytesInside<Rack>(this, GUESS_AT, LONGEST);
  }

  get length(): i32 {
    return this.entry.length;
  }

  get isComplete(): bool {
    return this.placed == this.length;
  }

  get spellsAnswer(): bool {
    for (let place = 0; place < this.length; place++) {
      scratch[place] = this.letters[this.guess[place]];
    }
    return this.entry.isAnswer(scratch);
  }

  /** A tile's place in the guess, or `NOT_PLACED`. */
  placeOf(tile: i32): i32 {
    let place = this.placed - 1;
    while (place >= 0 && this.guess[place] != tile) place--;
    return place;
  }

  /** Whether there is such a tile, and it is still in the rack. */
  isLoose(tile: i32): bool {
    return tile < this.length && this.placeOf(tile) == NOT_PLACED;
  }

  /** The first loose tile with this letter, or else a number that is no tile. */
  looseTileOf(letter: i32): i32 {
    let tile = 0;
    while (tile < this.length && !(this.letters[tile] == letter && this.isLoose(tile))) tile++;
    return tile;
  }

  /** Lays out the entry's word, and shuffles it until it gives nothing away and offends nobody. */
  deal(): void {
    this.placed = 0;
    this.locked = 0;
    copyLetters(this.letters, this.entry.word);
    do this.shuffle(this.rng, scratch);
    while (!this.isFitToShow);
  }

  /**
   * Reorders the loose tiles, and notes where each one `cameFrom`. Returns false, with nothing
   * changed, if it finds no new order.
   */
  mix(rng: Rng, cameFrom: Bytes): bool {
    const letters = this.letters;
    copyLetters(scratch, letters);
    for (let tries = 0; tries < MIX_TRIES; tries++) {
      this.shuffle(rng, cameFrom);
      if (!matches(letters.address, scratch.address, LONGEST) && this.isFitToShow) return true;
      copyLetters(letters, scratch);
    }
    return false;
  }

  pick(tile: i32): bool {
    if (!this.isLoose(tile)) return false;
    this.guess[this.placed++] = tile;
    return true;
  }

  /** Returns the tile at a place in the guess to the rack; later ones close up. */
  takeBack(place: i32): bool {
    if (place < this.locked || place >= this.placed) return false;
    for (this.placed--; place < this.placed; place++) this.guess.swap(place, place + 1);
    return true;
  }

  /** Locks the letters that are right from the start, and the next one. No right letter goes back. */
  lockNext(): void {
    const word = this.entry.word;
    const guess = this.guess;
    let place = this.isComplete && this.spellsAnswer ? this.length : this.locked;
    while (place < this.placed && this.isRightAt(place)) place++;
    if (place < this.length) {
      let tile = this.looseTileOf(word[place]);
      if (place == this.placed) this.placed++;
      // With no such tile loose, one stands in a wrong place.
      for (let other = place; tile == this.length; other++) {
        if (this.letters[guess[other]] != word[place] || this.isRightAt(other)) continue;
        tile = guess[other];
        guess[other] = guess[place];
      }
      guess[place++] = tile;
    }
    this.locked = place;
    while (this.placed > place && !this.isRightAt(this.placed - 1)) this.placed--;
  }

  /** Saves or loads the tiles. The entry must have been looked up. */
  transfer(): void {
    const length = this.length;
    const letters = this.letters;
    const locked = codec.u8(this.locked, length);
    const placed = codec.u8(this.placed, length);
    codec.require(locked <= placed);
    copyLetters(scratch, this.entry.word);
    for (let tile = 0; tile < LONGEST; tile++) {
      letters[tile] = codec.u8(letters[tile], tile < length ? u8.MAX_VALUE : 0);
      if (tile < length) codec.require(strikeOut(scratch, letters[tile]));
    }
    this.locked = locked;
    this.placed = 0;
    for (let place = 0; place < LONGEST; place++) {
      const tile = codec.u8(place < placed ? this.guess[place] : 0, u8.MAX_VALUE);
      if (place < placed) codec.require(this.pick(tile));
    }
  }

  private isRightAt(place: i32): bool {
    return this.letters[this.guess[place]] == this.entry.word[place];
  }

  private get isFitToShow(): bool {
    return !this.entry.isAnswer(this.letters) && !holdsBlockedWord(this.letters, this.length);
  }

  private shuffle(rng: Rng, cameFrom: Bytes): void {
    let count = 0;
    for (let tile = 0; tile < this.length; tile++) {
      cameFrom[tile] = tile;
      if (this.isLoose(tile)) loose[count++] = tile;
    }
    for (; count > 1; count--) {
      const a = loose[count - 1];
      const b = loose[rng.below(count)];
      this.letters.swap(a, b);
      cameFrom.swap(a, b);
    }
  }
}

export function copyLetters(to: Bytes, from: Bytes): void {
  memory.copy(to.address, from.address, LONGEST);
}

/** Removes one such letter, if there is one. */
function strikeOut(letters: Bytes, letter: i32): bool {
  for (let at = 0; at < LONGEST && letter != 0; at++) {
    if (letters[at] != letter) continue;
    letters[at] = 0;
    return true;
  }
  return false;
}
