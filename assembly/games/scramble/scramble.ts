import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { Game, POSITION_AT } from "../../core/game";
import { inside } from "../../core/memory";
import { larger, smaller } from "../../core/numbers";
import { Act, tellAct, tellVerdict } from "../../core/observed";
import { spareRng } from "../../core/rng";
import { LONGEST } from "./dictionary";
import { Move, WordReport } from "./move";
import { copyLetters, Rack } from "./rack";

const WORD_POINTS: i32 = 10;
const HINT_COST: i32 = 2;
const MAX_HINTS: i32 = 4;
const TALLY_BYTES: i32 = 4;
const MORE_BYTES: i32 = 3;

/** The rules that both word games share. They differ in their words and in when they end. */
export abstract class Scramble extends Game {
  /** The number of the word in play, from 0. */
  round: i32;
  right: i32;
  streak: i32;
  bestStreak: i32;
  /** How many this word has had. */
  hints: i32;

  get rack(): Rack {
    return inside<Scramble, Rack>(this, POSITION_AT);
  }

  /** The points for getting this word right. */
  get worth(): i32 {
    return larger(0, WORD_POINTS - HINT_COST * this.hints);
  }

  get canHint(): bool {
    const rack = this.rack;
    return this.hints < smaller(MAX_HINTS, rack.length - 2) && rack.locked < rack.length;
  }

  /** Makes a move and reports it. Returns false, with nothing changed, if it can't be made. */
  play(move: Move, number: i32, report: WordReport): bool {
    const made = this.attempt(move, number, report);
    if (!made) return false;
    this.needsSaving = true;
    // Where the tiles stand matters to no result, so the observer hears of letters, and not of MIX.
    if (move == Move.Pick) tellAct(Act.Pick, this.rack.letters[number], 0);
    else if (move == Move.TakeBack) tellAct(Act.TakeBack, number, 0);
    else if (move == Move.Hint) tellAct(Act.Hint, 0, 0);
    else if (move != Move.Mix) tellAct(move == Move.Pass ? Act.Pass : Act.Guess, 0, 0);
    return true;
  }

  resign(): void {
    this.over = true;
  }

  scoreDetail(): i32 {
    return this.right;
  }

  summary(rankAndCode: Text): Text {
    return Text.scrambleSummary(this.score, this.right, this.round, this.bestStreak, rankAndCode);
  }

  /** The line above the tiles. */
  abstract status(): Text;

  /** What the last miss cost. */
  missCost(): Text {
    return Text.NO_POINTS;
  }

  protected begin(): void {
    this.lookUpWord();
    this.hints = 0;
    this.rack.deal();
    this.needsSaving = true;
  }

  /** Saves or loads what follows the round's number. */
  protected transferRound(): void {
    if (!codec.valid) return;
    if (codec.reading) this.lookUpWord();
    this.rack.transfer();
    if (codec.reading) this.hints = this.rack.locked;
    if (!codec.has(TALLY_BYTES)) return;
    this.right = codec.u16(this.right, u16.MAX_VALUE);
    const streak = codec.u8(this.streak & 255, u8.MAX_VALUE);
    const bestStreak = codec.u8(this.bestStreak & 255, u8.MAX_VALUE);
    // What follows may be absent: the streaks' high bytes, and the hints, which may lock several letters each.
    const hasMore = codec.has(MORE_BYTES);
    this.streak = streak + (hasMore ? codec.u8(this.streak >> 8, u8.MAX_VALUE) << 8 : 0);
    this.bestStreak =
      bestStreak + (hasMore ? codec.u8(this.bestStreak >> 8, u8.MAX_VALUE) << 8 : 0);
    if (hasMore) this.hints = codec.u8(this.hints, LONGEST);
  }

  /** Unpacks this round's word into the rack's entry. */
  protected abstract lookUpWord(): void;

  protected abstract isFinished(): bool;

  private attempt(move: Move, number: i32, report: WordReport): bool {
    const rack = this.rack;
    switch (move) {
      case Move.Pick:
        return rack.pick(number);
      case Move.TakeBack:
        return rack.takeBack(number);
      case Move.Hint:
        if (!this.canHint) return false;
        this.hints++;
        rack.lockNext();
        return true;
      case Move.Mix:
        spareRng.seed((spareRng.state + number) | 1);
        return rack.mix(spareRng, report.cameFrom);
      case Move.Pass:
        this.judge(false, report);
        return true;
      default:
        if (!rack.isComplete) return false;
        this.judge(rack.spellsAnswer, report);
        return true;
    }
  }

  /** Scores the guess, and deals the next word. */
  private judge(right: bool, report: WordReport): void {
    tellVerdict(right);
    report.wasRight = right;
    report.points = this.worth;
    copyLetters(report.word, this.rack.entry.word);
    if (right) {
      this.award(this.worth);
      this.right = smaller(this.right + 1, u16.MAX_VALUE);
    }
    this.streak = right ? smaller(this.streak + 1, u16.MAX_VALUE) : 0;
    this.bestStreak = larger(this.bestStreak, this.streak);
    this.round++;
    if (this.isFinished()) this.over = true;
    else this.begin();
  }
}
