import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { smaller } from "../../core/numbers";
import { BoardGame } from "../../match3/board-game";
import { doomed } from "../../match3/cascade";
import { lined } from "../../match3/lines";
import { cascade, Report } from "../../match3/machine";
import { play, playHigher } from "../../ui/sound";
import { banner, UNTIL_HIDDEN } from "./banner";
import { hint } from "./marks";
import { Effect, motion, TICKS } from "./motion";
import { popups } from "./popups";
import { tutor } from "./tutor";

const CLEAR_FRAMES: i32 = 10;
const BLAST_FRAMES: i32 = 20;
const MESSAGE_FRAMES: i32 = 50;
/** Each wave of a chain sounds this many semitones higher, up to two octaves. */
const CLIMB: i32 = 2;

/** Starts the animation, message and sound for a step. Returns whether figures may have changed. */
export function present(report: Report, game: BoardGame): bool {
  switch (report) {
    case Report.Dealt:
      play(Tune.DEAL);
      motion.startFall();
      return true;
    case Report.Swapped:
      play(Tune.SWAP);
      hint.framesLeft = 0;
      banner.framesLeft = 0;
      if (game.moving) tutor.advance();
      motion.startSwap(game.moving ? Effect.Swap : Effect.Bounce, game.first, game.second);
      return false;
    case Report.Undone:
      announce(Text.INVALID_MOVE, 0, Tune.WRONG);
      motion.startSwap(Effect.Bounce, game.second, game.first);
      return false;
    case Report.Matched:
      presentWave(game);
      return true;
    case Report.Fell:
      motion.startFall();
      return false;
    case Report.LevelUp:
      announce(Text.LEVEL_UP, game.scoreDetail(), Tune.FANFARE);
      play(Tune.BLAST);
      motion.startClear(2 * BLAST_FRAMES);
      return true;
    case Report.ExtraMove:
      announce(Text.EXTRA_MOVE, 0, Tune.RIGHT);
      return false;
    case Report.Stuck:
      presentStuck(game);
      return true;
    case Report.TimeUp:
      announce(Text.TIME_UP, 0, Tune.SAD);
      motion.start(Effect.Wait, MESSAGE_FRAMES);
      return true;
    default:
      return true;
  }
}

function announce(text: Text, value: i32, tune: Tune): void {
  banner.show(text, value, MESSAGE_FRAMES);
  play(tune);
}

function presentWave(game: BoardGame): void {
  const blast = doomed.count > lined.count;
  motion.startClear(blast ? BLAST_FRAMES : CLEAR_FRAMES);
  playHigher(Tune.CLEAR, smaller((cascade.waves - 1) * CLIMB, 24));
  if (blast) play(Tune.BLAST);
  if (game.keepsScore) popups.showWave();
  if (cascade.chain > 0) banner.show(Text.CHAIN, cascade.chain, MESSAGE_FRAMES - CLEAR_FRAMES);
}

function presentStuck(game: BoardGame): void {
  announce(Text.NO_MORE_MOVES, 0, Tune.SAD);
  if (game.isResting()) banner.framesLeft = UNTIL_HIDDEN;
  else if (game.over) motion.start(Effect.Wait, MESSAGE_FRAMES);
  else {
    // The stuck board stays to be seen, then fades before the new deal.
    motion.start(Effect.Vanish, CLEAR_FRAMES);
    motion.time = (CLEAR_FRAMES - MESSAGE_FRAMES) * TICKS;
  }
}
