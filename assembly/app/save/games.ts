import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { Game } from "../../core/game";
import { Mode, ownerOf } from "../mode";
import { archive } from "./archive";
import { Tag } from "./tags";

/** Where `Game.transfer` puts the score. The game's number comes first. */
const SCORE_AT: usize = 8;

/** Puts a game in the archive, as the one that the next start opens. */
export function storeGame(mode: Mode, game: Game): void {
  codec.startWriting(archive.payload(mode.tag));
  game.transfer();
  archive.seal(mode.tag, codec.length);
  resumeWith(mode);
}

export function resumeWith(mode: Mode): void {
  store<u8>(archive.payload(Tag.Resume), mode.tag);
  archive.seal(Tag.Resume, 1);
}

/** The mode must have a saved game. */
export function loadGame(mode: Mode, block: usize): Game {
  const game = mode.makeGame(block);
  archive.startReading(mode.tag);
  game.transfer();
  assert(codec.valid);
  return game;
}

export function savedNumber(mode: Mode): i32 {
  return load<i32>(archive.payload(mode.tag));
}

/** A line about a saved game, which needn't be loaded for it. */
export function describeSaved(mode: Mode): Text {
  return mode.describeSaved(savedNumber(mode), load<i32>(archive.payload(mode.tag), SCORE_AT));
}

/** The mode last played, if its game is still saved. */
export function modeToResume(): Mode | null {
  const tag = <i32>load<u8>(archive.payload(Tag.Resume));
  const mode = ownerOf(tag);
  return mode && mode.tag == tag && archive.has(tag) ? mode : null;
}
