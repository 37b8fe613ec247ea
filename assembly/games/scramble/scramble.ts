import { codec } from "../../core/codec";
import { Figure, figures } from "../../core/figures";
import { Game, gameRng } from "../../core/game";
import { clamp, larger, smaller } from "../../core/numbers";
import { rack } from "./rack";

const WORD_POINTS: i32 = 10;
const HINT_COST: i32 = 2;
const MAX_HINTS: i32 = 4;
const TALLY_BYTES: i32 = 4;

/** The rules that both word games share. They differ in their words and in when they end. */
export abstract class Scramble extends Game {
  /** The number of the word in play, from 0. */
  round: i32;
  right: i32;
  streak: i32;
  bestStreak: i32;

  /** The points for getting this word right. */
  get worth(): i32 {
    return larger(0, WORD_POINTS - HINT_COST * rack.locked);
  }

  get canHint(): bool {
    return rack.locked < smaller(MAX_HINTS, rack.length - 2);
  }

  hint(): bool {
    if (!this.canHint) return false;
    rack.lockNext();
    return true;
  }

  /** Judges the complete guess and deals the next word. Returns whether it was right. */
  guess(): bool {
    assert(rack.isComplete);
    const right = rack.spellsAnswer;
    if (right) {
      this.award(this.worth);
      this.right = smaller(this.right + 1, u16.MAX_VALUE);
    }
    this.streak = right ? smaller(this.streak + 1, u8.MAX_VALUE) : 0;
    this.bestStreak = larger(this.bestStreak, this.streak);
    this.round++;
    if (this.isFinished()) this.over = true;
    else this.begin();
    return right;
  }

  scoreDetail(): i32 {
    return clamp(this.right, 0, u8.MAX_VALUE);
  }

  describe(): void {
    super.describe();
    figures[Figure.Level] = this.round + 1;
    figures[Figure.Price] = this.worth;
    figures[Figure.Moves] = this.round;
    figures[Figure.Right] = this.right;
    figures[Figure.Chain] = this.bestStreak;
  }

  protected begin(): void {
    rack.deal(this.lookUpWord(), gameRng);
    this.needsSaving = true;
  }

  /** Saves or loads what follows the round's number. */
  protected transferRound(): void {
    if (!codec.valid) return;
    rack.transfer(codec.reading ? this.lookUpWord() : rack.length);
    if (!codec.has(TALLY_BYTES)) return;
    this.right = codec.u16(this.right, u16.MAX_VALUE);
    this.streak = codec.u8(this.streak, u8.MAX_VALUE);
    this.bestStreak = codec.u8(this.bestStreak, u8.MAX_VALUE);
  }

  /** Unpacks this round's word, and returns its length. */
  protected abstract lookUpWord(): i32;

  protected abstract isFinished(): bool;
}
