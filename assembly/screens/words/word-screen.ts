import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { DOUBLE_CLICK_FRAMES, pad, pointer } from "../../console/input";
import { mailbox } from "../../console/mailbox";
import { Key } from "../../console/pad";
import { Bytes } from "../../core/arrays";
import { BACKSPACE, ENTER, SPACE } from "../../core/ascii";
import { reset } from "../../core/memory";
import { larger } from "../../core/numbers";
import { textAt } from "../../core/texts";
import { Move, WORD_REPORT_SIZE, WordReport } from "../../games/scramble/move";
import { Rack } from "../../games/scramble/rack";
import { Scramble } from "../../games/scramble/scramble";
import { part } from "../../ui/redraw";
import { clearPage, drawTitle, TITLE_BAR } from "../../ui/screen";
import { play, playHigher } from "../../ui/sound";
import { isClicked, isPushed } from "../../ui/touch";
import { Opening, PlayScreen } from "../play-screen";
import { Button, buttonBox, focus } from "./focus";
import { notice } from "./notice";
import { GUESS_ROW, RACK_ROW, tiles } from "./tiles";
import { drawWord } from "./word-view";

/** A verdict, a new word and a full guess ignore 2nd for this many frames. */
export const GUARD_FRAMES: i32 = 20;

/** A verdict goes by itself after about this long, so that a word needs no click but its own. */
const RIGHT_FRAMES: i32 = 100;
/** After a miss, there is the word to be read. */
const WRONG_FRAMES: i32 = 200;

/** Of the last move. */
const report = changetype<WordReport>(memory.data(WORD_REPORT_SIZE, 4));

/** Closed by a 0. */
const refusedLetter = Bytes.over(memory.data(2), 2);

/** Plays Scramble. */
export class WordScreen extends PlayScreen {
  /** Whether a verdict is on show. */
  judged: bool;
  /** The ages from which 2nd or the verdict listens, and HINT. */
  private listensAt: i32;
  private hintsAt: i32;

  private get rules(): Scramble {
    return changetype<Scramble>(this.game);
  }

  private get rack(): Rack {
    return this.rules.rack;
  }

  begin(_opening: Opening): void {
    reset(notice);
    this.showWord();
  }

  uncover(): void {
    this.listensAt = GUARD_FRAMES;
    this.hintsAt = GUARD_FRAMES;
  }

  update(): void {
    this.finished = this.game.over && !this.judged;
    const showsUntil = this.listensAt + (report.wasRight ? RIGHT_FRAMES : WRONG_FRAMES);
    if (notice.framesLeft > 0) notice.framesLeft--;
    if (mailbox.typed != 0) this.type(mailbox.typed);
    else if (this.judged && this.age > showsUntil) this.moveOn();
    else if (pad.pressed != 0 || pointer.isAtWork) {
      if (!this.judged) this.control();
      else if (pad.has(Key.Second | Key.Apps) || isClicked(buttonBox(Button.Guess))) this.moveOn();
    }
    tiles.glide();
  }

  draw(): void {
    clearPage();
    if (part(this.revision, TITLE_BAR)) {
      drawTitle(this.title(), this.game.corner(this.game.score));
    }
    drawWord(this.rules, report, this.judged, this.revision);
  }

  private control(): void {
    if (pointer.isAtWork) this.followPointer();
    if (pad.has(Key.Second)) this.press();
    else if (pad.has(Key.Apps)) this.takeBack(this.rack.placed - 1);
    else if ((pad.dx | pad.dy) != 0) {
      play(Tune.STEP);
      this.listensAt = 0;
      focus.move(this.rack, pad.dx);
    }
  }

  /** Typing needs no guard: no key does two things. A letter also goes on from a verdict. */
  private type(character: i32): void {
    this.listensAt = -1;
    if (this.judged) {
      this.moveOn();
      if (character < SPACE || this.game.over) return;
    }
    if (character == ENTER) this.guess(Move.Guess);
    else if (character == BACKSPACE) this.takeBack(this.rack.placed - 1);
    else if (!this.pick(this.rack.looseTileOf(character))) {
      refusedLetter[0] = character;
      notice.refuse(Text.noSuchTile(textAt(refusedLetter.address)));
    }
  }

  private followPointer(): void {
    for (let target = 0; target <= Button.Pass; target++) {
      if (target < this.rack.placed && isClicked(tiles.slotBox(target, GUESS_ROW))) {
        this.takeBack(target);
        pointer.mute();
        return;
      }
      if (target < Button.Hint && !this.rack.isLoose(target)) continue;
      const area = target < Button.Hint ? tiles.slotBox(target, RACK_ROW) : buttonBox(target);
      if (!isPushed(area)) continue;
      focus.target = target;
      if (isClicked(area)) this.use(target);
      return;
    }
  }

  /** The cursor has just moved by itself, to GUESS or a new word, so a double press must not act. */
  private press(): void {
    if (this.age > this.listensAt) this.use(focus.target);
    else if (focus.target == Button.Guess) notice.refuse(Text.AGAIN_TO_GUESS);
  }

  use(target: i32): void {
    if (target == Button.Pass) this.guess(Move.Pass);
    else if (target == Button.Guess) this.guess(Move.Guess);
    else if (target == Button.Mix) this.mix();
    else if (target == Button.Hint) this.hint();
    else this.pick(target);
  }

  /** Hands a move to the rules. Returns whether they made it. */
  private make(move: Move, number: i32): bool {
    notice.framesLeft = 0;
    return this.rules.play(move, number, report);
  }

  private pick(tile: i32): bool {
    if (!this.make(Move.Pick, tile)) return false;
    focus.goAfter(this.rack, tile);
    if (this.rack.isComplete) this.listensAt = this.age + GUARD_FRAMES;
    this.showRack(Tune.CHOOSE, this.rack.placed);
    return true;
  }

  takeBack(place: i32): void {
    const tile = this.rack.guess[larger(place, 0)];
    if (this.make(Move.TakeBack, place)) {
      focus.target = tile;
      this.showRack(Tune.BACK, 0);
    } else notice.refuse(Text.NOT_NOW);
  }

  private hint(): void {
    if (this.age < this.hintsAt || !this.make(Move.Hint, 0)) {
      notice.refuse(Text.NOT_NOW);
      return;
    }
    this.hintsAt = this.age + DOUBLE_CLICK_FRAMES;
    pointer.mute();
    this.showRack(Tune.HINT, 0);
  }

  private mix(): void {
    if (this.make(Move.Mix, this.age)) {
      tiles.setOutFrom(report.cameFrom);
      this.showRack(Tune.DEAL, 0);
    } else notice.refuse(Text.NOT_NOW);
  }

  private guess(move: Move): void {
    if (!this.make(move, 0)) {
      notice.refuse(Text.PLACE_EVERY_TILE);
      return;
    }
    focus.target = Button.Guess;
    pointer.mute();
    this.judged = true;
    this.listensAt = this.age + GUARD_FRAMES;
    this.keys = Text.VERDICT_KEYS;
    if (this.passesBest()) notice.announce(Text.NEW_BEST, Tune.FANFARE);
    else play(report.wasRight ? Tune.RIGHT : Tune.SAD);
    this.refresh();
  }

  private showRack(tune: Tune, semitones: i32): void {
    playHigher(tune, semitones);
    tiles.follow(this.rack);
    this.refresh();
  }

  private moveOn(): void {
    if (this.age <= this.listensAt) return;
    if (this.game.over) this.finished = true;
    else this.showWord();
  }

  private showWord(): void {
    pointer.mute();
    this.judged = false;
    this.keys = Text.WORD_KEYS;
    focus.goAfter(this.rack, this.rack.length - 1);
    this.age = 0;
    this.uncover();
    play(Tune.DEAL);
    tiles.deal(this.rack);
    this.refresh();
  }
}
