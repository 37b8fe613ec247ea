import { inRoot } from "../../tools/lib/paths.ts";
import { Random } from "../../tools/lib/random.ts";
import { payloadOf, Tag } from "./disk.ts";
import { hasClock, savedGame, savedScores } from "./records.ts";
import { atHome } from "./situations.ts";
import { playTurn, startGame } from "./turns.ts";

// Seeded games, noted turn by turn as disks and scores alone, so that the notes hold whatever
// becomes of the screens, the sound and the pace.

export const RELEASED_GAMES = inRoot("tests/fixtures/format-1-games.json");

/** Timed's level-ups depend on the pace of play, so its game is stopped before the first. */
const TURNS = { Timed: 5, Blitz: 40 };
const USUAL_TURNS = 60;
const TURNS_PER_DISK = 10;

/** The saved game, less its clock. After the game, what is listed for it. */
export function standingOf(disk, mode) {
  const game = savedGame(disk, mode);
  if (!game) return { scores: savedScores(disk, mode), grades: payloadOf(disk, Tag.Progress) };
  return { ...game, ...(hasClock(mode) && { meter: 0, frames: 0 }) };
}

/** Each turn has a generator of its own, so that a game can be taken up at any of them. */
export function playNotedTurn(player, mode, code, turn) {
  playTurn(player, mode, new Random(code * 1000 + turn));
}

/** The score after every turn, and the disk before and after some of them. */
export function noteGame(mode, code, options = {}) {
  const player = startGame(atHome({}, options), mode, code);
  const base64 = (disk) => Buffer.from(disk).toString("base64");
  const scores = [];
  const steps = [];
  const turns = TURNS[mode] ?? USUAL_TURNS;
  for (let turn = 0; turn < turns && player.hasSaved(mode); turn++) {
    const before = base64(player.disk);
    playNotedTurn(player, mode, code, turn);
    const game = savedGame(player.disk, mode);
    if (game) scores.push(game.score + (game.rival ?? 0));
    if (turn % TURNS_PER_DISK === 0 || turn === turns - 1 || !game) {
      steps.push({ turn, before, after: base64(player.disk) });
    }
  }
  return { mode, code, scores, steps };
}
