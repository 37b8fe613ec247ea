import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { smaller } from "../../core/numbers";
import { tellWave } from "../../core/observed";
import { BoardGame } from "../../match3/board-game";
import { NO_CELL } from "../../match3/cell";
import { Special } from "../../match3/piece";
import { Position } from "../../match3/position";
import { Report, Step, WhenStuck } from "../../match3/report";
import { play, playHigher } from "../../ui/sound";
import { banner, MESSAGE_FRAMES, UNTIL_HIDDEN } from "./banner";
import { cursor } from "./cursor";
import { boardFrame } from "./frame";
import { hint } from "./marks";
import { Effect, motion } from "./motion";
import { tutor } from "./tutor";

const CLEAR_FRAMES: i32 = 10;
const APPEAR_FRAMES: i32 = 9;
const BLAST_FRAMES: i32 = 20;
const VERDICT_FRAMES: i32 = 60;
/** Each wave of a chain sounds this many semitones higher, up to two octaves. */
const CLIMB: i32 = 2;

/** Starts the animation, message and sound for a step. Returns whether figures may have changed. */
export function present(report: Report, game: BoardGame): bool {
  const position = game.position;
  switch (report.step) {
    case Step.Dealt:
      play(Tune.DEAL);
      motion.startFall();
      return true;
    case Step.Swapped:
      play(Tune.SWAP);
      // Advice goes, and news stays.
      if (hint.isShown || banner.framesLeft > MESSAGE_FRAMES) banner.hide();
      if (position.moving) {
        hint.hide();
        tutor.advance();
      }
      motion.startSwap(position.moving ? Effect.Swap : Effect.Bounce, position.from, position.to);
      return false;
    case Step.Undone:
      cursor.followBack(position.from, position.to);
      banner.refuse(Text.INVALID_MOVE);
      motion.startSwap(Effect.Bounce, position.to, position.from);
      return false;
    case Step.TookBack:
      play(Tune.UNDO);
      hint.hide();
      motion.start(Effect.Appear, APPEAR_FRAMES);
      return true;
    case Step.Matched:
      presentWave(position, report.points);
      return true;
    case Step.Fell:
      motion.startFall();
      return false;
    case Step.LevelUp:
      banner.announce(Text.levelUp(position.level), Tune.FANFARE);
      play(Tune.BLAST);
      boardFrame.flash();
      motion.startClear(2 * BLAST_FRAMES);
      return true;
    case Step.ExtraMove:
      banner.announce(Text.EXTRA_MOVE, Tune.RIGHT);
      return false;
    case Step.Stuck:
      presentStuck(report);
      return true;
    case Step.Decided:
      cursor.putAway();
      hint.hide();
      banner.showVerdict(game.verdict());
      play(game.isWon() ? Tune.FANFARE : Tune.SAD);
      motion.start(Effect.Wait, VERDICT_FRAMES);
      return true;
    default:
      return true;
  }
}

function presentWave(position: Position, points: i32): void {
  const fired = position.spent.first;
  tellWave();
  motion.startClear(fired != NO_CELL ? BLAST_FRAMES : CLEAR_FRAMES);
  playHigher(Tune.CLEAR, smaller((position.waves - 1) * CLIMB, 24));
  if (fired != NO_CELL) play(blastOf(position.firedAt(fired)));
  if (points > 0) banner.showPoints(points, position.chain);
}

function blastOf(special: Special): Tune {
  if (special == Special.Bomb) return Tune.BLAST;
  return special == Special.Beam ? Tune.BEAM : Tune.PRISM;
}

function presentStuck(report: Report): void {
  banner.announce(Text.NO_MORE_MOVES, Tune.SAD);
  if (report.whenStuck == WhenStuck.Wait) banner.framesLeft = UNTIL_HIDDEN;
  else if (report.whenStuck == WhenStuck.GameOver) motion.start(Effect.Wait, MESSAGE_FRAMES);
  else {
    // The stuck board stays to be seen, then fades before the new deal.
    motion.start(Effect.Vanish, CLEAR_FRAMES);
    motion.delay(MESSAGE_FRAMES - CLEAR_FRAMES);
  }
}
