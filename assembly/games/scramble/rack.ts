import { Bytes } from "../../core/arrays";
import { codec } from "../../core/codec";
import { single } from "../../core/memory";
import { Rng } from "../../core/rng";
import { holdsBlockedWord, isAnswer, LONGEST, word } from "./dictionary";

export const NOT_PLACED: i32 = -1;
/** MIX gives up after this many tries: the tiles left may have no other fit order. */
const MIX_TRIES: i32 = 8;

/** The tiles' letters. A tile is known by its position here. */
export const letters = Bytes.over(memory.data(LONGEST), LONGEST);
/** The tiles placed in the guess, in order. */
export const guess = Bytes.over(memory.data(LONGEST), LONGEST);
/** For each tile, where it stood before the last shuffle. */
export const cameFrom = Bytes.over(memory.data(LONGEST), LONGEST);

const loose = Bytes.over(memory.data(LONGEST), LONGEST);
const scratch = Bytes.over(memory.data(LONGEST), LONGEST);

/** The tiles of the word last looked up, and the guess being spelled with them. */
@unmanaged
class Rack {
  length: i32;
  placed: i32;
  /** How many of the placed tiles hints have locked. */
  locked: i32;

  get isComplete(): bool {
    return this.placed == this.length;
  }

  /** Lays out the word and shuffles it until it gives nothing away and offends nobody. */
  deal(length: i32, rng: Rng): void {
    this.length = length;
    this.placed = 0;
    this.locked = 0;
    memory.copy(letters.address, word.address, LONGEST);
    do this.shuffle(rng);
    while (!this.isFitToShow);
  }

  /** Reorders the unplaced tiles. Returns false, with nothing changed, if it finds no new order. */
  mix(rng: Rng): bool {
    memory.copy(scratch.address, letters.address, LONGEST);
    for (let tries = 0; tries < MIX_TRIES; tries++) {
      this.shuffle(rng);
      let changed = false;
      for (let tile = 0; tile < this.length; tile++) {
        if (letters[tile] != scratch[tile]) changed = true;
      }
      if (changed && this.isFitToShow) return true;
      memory.copy(letters.address, scratch.address, LONGEST);
    }
    return false;
  }

  /** A tile's place in the guess, or `NOT_PLACED`. */
  placeOf(tile: i32): i32 {
    let place = this.placed - 1;
    while (place >= 0 && guess[place] != tile) place--;
    return place;
  }

  pick(tile: i32): bool {
    if (tile >= this.length || this.placeOf(tile) != NOT_PLACED) return false;
    guess[this.placed++] = tile;
    return true;
  }

  /** Returns the tile at a place in the guess to the rack; later ones close up. */
  takeBack(place: i32): bool {
    if (place < this.locked || place >= this.placed) return false;
    for (this.placed--; place < this.placed; place++) guess[place] = guess[place + 1];
    return true;
  }

  /** Puts the placed tiles back, and locks the word's next letter in place. */
  lockNext(): void {
    this.placed = this.locked;
    for (let tile = 0; tile < this.length; tile++) {
      if (letters[tile] == word[this.locked] && this.pick(tile)) break;
    }
    this.locked = this.placed;
  }

  get spellsAnswer(): bool {
    for (let place = 0; place < this.length; place++) scratch[place] = letters[guess[place]];
    return isAnswer(scratch, this.length);
  }

  /** Saves or loads the tiles of the word last looked up, which has `length` letters. */
  transfer(length: i32): void {
    this.length = length;
    const locked = codec.u8(this.locked, length);
    const placed = codec.u8(this.placed, length);
    codec.require(locked <= placed);
    memory.copy(scratch.address, word.address, LONGEST);
    for (let tile = 0; tile < LONGEST; tile++) {
      letters[tile] = codec.u8(letters[tile], tile < length ? u8.MAX_VALUE : 0);
      if (tile < length) codec.require(strikeOut(letters[tile], length));
    }
    this.locked = locked;
    this.placed = 0;
    for (let place = 0; place < LONGEST; place++) {
      const tile = codec.u8(place < placed ? guess[place] : 0, u8.MAX_VALUE);
      if (place < placed) codec.require(this.pick(tile));
    }
  }

  private get isFitToShow(): bool {
    return !isAnswer(letters, this.length) && !holdsBlockedWord(letters, this.length);
  }

  private shuffle(rng: Rng): void {
    let count = 0;
    for (let tile = 0; tile < this.length; tile++) {
      cameFrom[tile] = tile;
      if (this.placeOf(tile) == NOT_PLACED) loose[count++] = tile;
    }
    for (; count > 1; count--) {
      const a = loose[count - 1];
      const b = loose[rng.below(count)];
      exchange(letters, a, b);
      exchange(cameFrom, a, b);
    }
  }
}

function exchange(values: Bytes, a: i32, b: i32): void {
  const value = values[a];
  values[a] = values[b];
  values[b] = value;
}

/** Removes one such letter from `scratch`, if it has one. */
function strikeOut(letter: i32, length: i32): bool {
  for (let at = 0; at < length && letter != 0; at++) {
    if (scratch[at] != letter) continue;
    scratch[at] = 0;
    return true;
  }
  return false;
}

export const rack = single<Rack>();
