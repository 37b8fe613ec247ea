import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { DOUBLE_CLICK_FRAMES, pad, pointer } from "../../console/input";
import { mailbox, Wants } from "../../console/mailbox";
import { Key } from "../../console/pad";
import { Bytes } from "../../core/arrays";
import { BACKSPACE, ENTER, LETTER_A, SPACE } from "../../core/ascii";
import { larger, wrap } from "../../core/numbers";
import { Move, WORD_REPORT_SIZE, WordReport } from "../../games/scramble/move";
import { Rack } from "../../games/scramble/rack";
import { Scramble } from "../../games/scramble/scramble";
import { box, Box } from "../../ui/box";
import { card, fill, Shade } from "../../ui/canvas";
import { CENTRED, print, Style } from "../../ui/font";
import { item, textAt } from "../../ui/phrase";
import { keyOf, part } from "../../ui/redraw";
import { clearPage, drawTitle, TITLE_BAR } from "../../ui/screen";
import { play, playHigher } from "../../ui/sound";
import { isClicked, isPushed } from "../../ui/touch";
import { Opening, PlayScreen, Wording } from "../play-screen";
import { GUESS_ROW, RACK_ROW, tiles } from "./tiles";

/** The cursor is on a tile of the rack, by its number, or on one of these. */
const enum Focus {
  Hint = 10,
  Mix,
  Guess,
  Pass,
}

/** A verdict, a new word and a full guess ignore 2nd for this many frames. */
const GUARD_FRAMES: i32 = 20;

/** A verdict goes by itself after about this long, so that a word needs no click but its own. */
const RIGHT_FRAMES: i32 = 100;
/** After a miss, there is the word to be read. */
const WRONG_FRAMES: i32 = 200;

const NOTICE_FRAMES: i32 = 60;

const STATUS = box(4, 16, 152, 7);
const MESSAGE = box(0, 58, 160, 46);
const BUTTONS = box(5, 106, 150, 22);
/** Small, and apart from the others: it costs the word. */
const PASS = box(125, 131, 30, 14);
const ADVICE = box(5, 133, 117, 9);

/** Of the last move. */
const report = changetype<WordReport>(memory.data(WORD_REPORT_SIZE, 4));

/** Closed by a 0. */
const refusedLetter = Bytes.over(memory.data(2), 2);

/** Plays Scramble. */
export class WordScreen extends PlayScreen {
  private focus: i32;
  /** Whether a verdict is on show. */
  private judged: bool;
  /** The ages from which 2nd or the verdict listens, and HINT. */
  private listensAt: i32;
  private hintsAt: i32;
  /** What stands in the advice's place, such as why an input did nothing, and for how much longer. */
  private notice: Text;
  private noticeFrames: i32;

  private get rules(): Scramble {
    return changetype<Scramble>(this.game);
  }

  private get rack(): Rack {
    return this.rules.rack;
  }

  begin(_opening: Opening): void {
    this.wants = Wants.Word;
    this.showWord();
  }

  describeEntry(): void {
    const rack = this.rack;
    mailbox.canErase = rack.placed > rack.locked;
    mailbox.letters = 0;
    for (let tile = 0; tile < rack.length; tile++) {
      if (rack.isLoose(tile)) mailbox.letters |= 1 << (rack.letters[tile] - LETTER_A);
    }
  }

  uncover(): void {
    this.listensAt = GUARD_FRAMES;
    this.hintsAt = GUARD_FRAMES;
  }

  update(): void {
    this.finished = this.game.over && !this.judged;
    const showsUntil = this.listensAt + (report.wasRight ? RIGHT_FRAMES : WRONG_FRAMES);
    if (this.noticeFrames > 0) this.noticeFrames--;
    if (mailbox.typed != 0) this.type(mailbox.typed);
    else if (this.judged && this.age > showsUntil) this.moveOn();
    else if (pad.pressed != 0 || pointer.isAtWork) {
      if (!this.judged) this.control();
      else if (pad.has(Key.Second | Key.Apps) || isClicked(buttonBox(Focus.Guess))) this.moveOn();
    }
    tiles.glide();
  }

  draw(): void {
    const judged = this.judged;
    clearPage();
    if (part(this.revision, TITLE_BAR)) {
      drawTitle(this.text(Wording.Title), this.game.corner(this.game.score));
    }
    if (part(this.revision, STATUS) && !judged) print(this.rules.status(), STATUS, Shade.Ink);
    this.drawAdvice();
    tiles.draw(this.focus, !judged);
    if (judged && part(i32(judged), MESSAGE))
      print(this.verdictText(), MESSAGE, Shade.Ink | CENTRED);
    const pushed = this.focus >= Focus.Hint && isPushed(buttonBox(this.focus));
    if (part(keyOf(keyOf(this.revision, this.focus), i32(pushed)), BUTTONS.union(PASS))) {
      for (let button = Focus.Hint; button <= Focus.Pass; button++) {
        if (!judged || button == Focus.Guess) this.drawButton(button, judged, pushed);
      }
    }
  }

  private drawAdvice(): void {
    const hasNotice = this.noticeFrames > 0;
    let advice = mailbox.hasKeyboard ? Text.HOW_TO_TYPE : Text.HOW_TO_PICK;
    if (this.judged) advice = Text.NOTHING;
    if (hasNotice) advice = this.notice;
    if (!part(keyOf(advice.offset, refusedLetter[0]), ADVICE)) return;
    if (hasNotice) fill(ADVICE, Shade.Ink);
    print(advice, ADVICE, (hasNotice ? Shade.Paper : Shade.Mid) | CENTRED);
  }

  private verdictText(): Text {
    const score = this.game.score;
    if (report.wasRight) return Text.rightVerdict(report.points, score);
    return Text.wrongVerdict(textAt(report.word.address), this.rules.missCost(), score);
  }

  private drawButton(button: Focus, judged: bool, pushed: bool): void {
    const area = buttonBox(button);
    const focused = button == this.focus;
    const usable = judged || this.canUse(button);
    const face = area.strip(focused && pushed ? 2 : 0, area.height - 2);
    card(area, Shade.Ink, Shade.Mid);
    card(face, Shade.Ink, focused ? Shade.Ink : Shade.Paper);
    const label = judged ? Text.NEXT : item(Text.WORD_BUTTONS, button - Focus.Hint);
    const shade = usable ? (focused ? Shade.Paper : Shade.Ink) : Shade.Light;
    print(label, face, shade | Style.Large | CENTRED);
  }

  private canUse(button: Focus): bool {
    if (button == Focus.Hint) return this.rules.canHint;
    if (button == Focus.Mix) return !this.rack.isComplete;
    return button == Focus.Pass || this.rack.isComplete;
  }

  private control(): void {
    if (pointer.isAtWork) this.followPointer();
    if (pad.has(Key.Second)) this.press();
    else if (pad.has(Key.Apps)) this.takeBack(this.rack.placed - 1);
    else if ((pad.dx | pad.dy) != 0) this.moveFocus(pad.dx);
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
      this.refuse(Text.noSuchTile(textAt(refusedLetter.address)));
    }
  }

  private refuse(why: Text): void {
    this.say(why, Tune.WRONG);
  }

  private say(notice: Text, tune: Tune): void {
    this.notice = notice;
    this.noticeFrames = NOTICE_FRAMES;
    play(tune);
    this.refresh();
  }

  private followPointer(): void {
    for (let target = 0; target <= Focus.Pass; target++) {
      if (target < this.rack.placed && isClicked(tiles.slotBox(target, GUESS_ROW))) {
        this.takeBack(target);
        return;
      }
      if (target < Focus.Hint && !this.rack.isLoose(target)) continue;
      const area = target < Focus.Hint ? tiles.slotBox(target, RACK_ROW) : buttonBox(target);
      if (!isPushed(area)) continue;
      this.focus = target;
      if (isClicked(area)) this.use(target);
      return;
    }
  }

  /** Sideways within the rack or the buttons; up or down, from one of those rows to the other. */
  private moveFocus(dx: i32): void {
    play(Tune.STEP);
    this.listensAt = 0;
    const focus = this.focus;
    if (focus < Focus.Hint) {
      this.focus = dx != 0 ? nextLoose(this.rack, focus, dx) : Focus.Mix;
    } else if (dx != 0) this.focus = Focus.Hint + wrap(focus - Focus.Hint + dx, 4);
    else if (!this.rack.isComplete) this.focusAfter(this.rack.length - 1);
  }

  /** The cursor has just moved by itself, to GUESS or a new word, so a double press must not act. */
  private press(): void {
    if (this.age > this.listensAt) this.use(this.focus);
    else if (this.focus == Focus.Guess) this.refuse(Text.AGAIN_TO_GUESS);
  }

  private use(target: i32): void {
    if (target == Focus.Pass) this.guess(Move.Pass);
    else if (target == Focus.Guess) this.guess(Move.Guess);
    else if (target == Focus.Mix) this.mix();
    else if (target == Focus.Hint) this.hint();
    else this.pick(target);
  }

  /** Hands a move to the rules. Returns whether they made it. */
  private make(move: Move, number: i32): bool {
    this.noticeFrames = 0;
    return this.rules.play(move, number, report);
  }

  private pick(tile: i32): bool {
    if (!this.make(Move.Pick, tile)) return false;
    this.focusAfter(tile);
    if (this.rack.isComplete) this.listensAt = this.age + GUARD_FRAMES;
    this.showRack(Tune.CHOOSE, this.rack.placed);
    return true;
  }

  private takeBack(place: i32): void {
    const tile = this.rack.guess[larger(place, 0)];
    if (this.make(Move.TakeBack, place)) {
      this.focus = tile;
      this.showRack(Tune.BACK, 0);
    } else play(Tune.WRONG);
  }

  private hint(): void {
    if (this.age < this.hintsAt || !this.make(Move.Hint, 0)) {
      play(Tune.WRONG);
      return;
    }
    this.hintsAt = this.age + DOUBLE_CLICK_FRAMES;
    this.showRack(Tune.HINT, 0);
  }

  private mix(): void {
    if (this.make(Move.Mix, this.age)) {
      tiles.setOutFrom(report.cameFrom);
      this.showRack(Tune.DEAL, 0);
    } else play(Tune.WRONG);
  }

  private guess(move: Move): void {
    if (!this.make(move, 0)) {
      this.refuse(Text.PLACE_EVERY_TILE);
      return;
    }
    this.focus = Focus.Guess;
    this.judged = true;
    this.listensAt = this.age + GUARD_FRAMES;
    this.keys = Text.VERDICT_KEYS;
    if (this.passesBest()) this.say(Text.NEW_BEST, Tune.FANFARE);
    else play(report.wasRight ? Tune.RIGHT : Tune.SAD);
    this.refresh();
  }

  private showRack(tune: Tune, semitones: i32): void {
    playHigher(tune, semitones);
    tiles.follow(this.rack);
    this.refresh();
  }

  /** Puts the cursor on the next loose tile, or on GUESS if there is none. */
  private focusAfter(tile: i32): void {
    this.focus = this.rack.isComplete ? Focus.Guess : nextLoose(this.rack, tile, 1);
  }

  private moveOn(): void {
    if (this.age <= this.listensAt) return;
    if (this.game.over) this.finished = true;
    else this.showWord();
  }

  private showWord(): void {
    this.judged = false;
    this.keys = Text.WORD_KEYS;
    this.focusAfter(this.rack.length - 1);
    this.age = 0;
    this.uncover();
    play(Tune.DEAL);
    tiles.deal(this.rack);
    this.refresh();
  }
}

function buttonBox(button: Focus): Box {
  return button == Focus.Pass ? PASS : BUTTONS.column((button - Focus.Hint) * 51, 48);
}

/** The next tile still in the rack, wrapping round. There must be one. */
function nextLoose(rack: Rack, tile: i32, direction: i32): i32 {
  do tile = wrap(tile + direction, rack.length);
  while (!rack.isLoose(tile));
  return tile;
}
