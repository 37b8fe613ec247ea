import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { Game } from "../../core/game";
import { Mode } from "../mode";
import { archive } from "./archive";
import { modeSavedAs, resumeWith } from "./resume";

/** Where `Game.transfer` puts the score. The game's number comes first. */
const SCORE_AT: usize = 8;

/** Puts a game in the archive, as the one that the next start opens. */
export function storeGame(mode: Mode, game: Game): void {
  codec.startWriting(archive.payload(mode.tag));
  game.transfer();
  archive.seal(mode.tag, codec.length);
  resumeWith(mode);
}

/** The mode must have a saved game. */
export function loadGame(mode: Mode, block: usize): Game {
  const game = mode.makeGame(block);
  archive.startReading(mode.tag);
  game.transfer();
  assert(codec.valid);
  return game;
}

export function hasSavedGame(mode: Mode): bool {
  return archive.has(mode.tag) && modeSavedAs(mode.tag) == mode;
}

export function savedNumber(mode: Mode): i32 {
  return load<i32>(archive.payload(mode.tag));
}

/** A line about a saved game, which needn't be loaded for it. */
export function describeSaved(mode: Mode): Text {
  return mode.describeSaved(savedNumber(mode), load<i32>(archive.payload(mode.tag), SCORE_AT));
}
