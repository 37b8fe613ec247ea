import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { smaller } from "../../core/numbers";
import { Report, Step, WhenStuck } from "../../match3/report";
import { play, playHigher } from "../../ui/sound";
import { banner, UNTIL_HIDDEN } from "./banner";
import { cursor } from "./cursor";
import { hint } from "./marks";
import { Effect, motion } from "./motion";
import { popups } from "./popups";
import { tutor } from "./tutor";

const CLEAR_FRAMES: i32 = 10;
const BLAST_FRAMES: i32 = 20;
const MESSAGE_FRAMES: i32 = 50;
/** Each wave of a chain sounds this many semitones higher, up to two octaves. */
const CLIMB: i32 = 2;

/** Starts the animation, message and sound for a step. Returns whether figures may have changed. */
export function present(report: Report): bool {
  const position = report.position;
  switch (report.step) {
    case Step.Dealt:
      play(Tune.DEAL);
      motion.startFall();
      return true;
    case Step.Swapped:
      play(Tune.SWAP);
      hint.hide();
      banner.hide();
      if (position.moving) tutor.advance();
      motion.startSwap(position.moving ? Effect.Swap : Effect.Bounce, position.from, position.to);
      return false;
    case Step.Undone:
      cursor.followBack(position.from, position.to);
      announce(Text.INVALID_MOVE, Tune.WRONG);
      motion.startSwap(Effect.Bounce, position.to, position.from);
      return false;
    case Step.Matched:
      presentWave(report);
      return true;
    case Step.Fell:
      motion.startFall();
      return false;
    case Step.LevelUp:
      announce(Text.levelUp(position.level), Tune.FANFARE);
      play(Tune.BLAST);
      motion.startClear(2 * BLAST_FRAMES);
      return true;
    case Step.ExtraMove:
      announce(Text.EXTRA_MOVE, Tune.RIGHT);
      return false;
    case Step.Stuck:
      presentStuck(report);
      return true;
    case Step.TimeUp:
      announce(Text.TIME_UP, Tune.SAD);
      motion.start(Effect.Wait, MESSAGE_FRAMES);
      return true;
    default:
      return true;
  }
}

function announce(text: Text, tune: Tune): void {
  banner.show(text, MESSAGE_FRAMES);
  play(tune);
}

function presentWave(report: Report): void {
  const position = report.position;
  const blast = report.blasted > 0;
  motion.startClear(blast ? BLAST_FRAMES : CLEAR_FRAMES);
  playHigher(Tune.CLEAR, smaller((position.waves - 1) * CLIMB, 24));
  if (blast) play(Tune.BLAST);
  if (report.points > 0) popups.showWave(report);
  if (position.chain > 0) banner.show(Text.chain(position.chain), MESSAGE_FRAMES - CLEAR_FRAMES);
}

function presentStuck(report: Report): void {
  announce(Text.NO_MORE_MOVES, Tune.SAD);
  if (report.whenStuck == WhenStuck.Wait) banner.framesLeft = UNTIL_HIDDEN;
  else if (report.whenStuck == WhenStuck.GameOver) motion.start(Effect.Wait, MESSAGE_FRAMES);
  else {
    // The stuck board stays to be seen, then fades before the new deal.
    motion.start(Effect.Vanish, CLEAR_FRAMES);
    motion.delay(MESSAGE_FRAMES - CLEAR_FRAMES);
  }
}
