import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { pad, pointer } from "../../console/input";
import { Key } from "../../console/pad";
import { Gesture } from "../../console/pointer";
import { Bytes } from "../../core/arrays";
import { Figure, figures } from "../../core/figures";
import { larger, wrap } from "../../core/numbers";
import { spareRng } from "../../core/rng";
import { LONGEST, word } from "../../games/scramble/dictionary";
import { guess, NOT_PLACED, rack } from "../../games/scramble/rack";
import { Scramble } from "../../games/scramble/scramble";
import { Box, box } from "../../ui/box";
import { card, Shade } from "../../ui/canvas";
import { CENTRED, print, printValue, Style } from "../../ui/font";
import { item, textAt } from "../../ui/phrase";
import { keyOf, part } from "../../ui/redraw";
import { clearPage, drawTitle, TITLE_BAR } from "../../ui/screen";
import { Pace, play, playHigher } from "../../ui/sound";
import { isClicked, isPushed } from "../../ui/touch";
import { Opening, PlayScreen, Wording } from "../play-screen";
import { GUESS_ROW, RACK_ROW, tiles } from "./tiles";

/** The cursor is on a tile of the rack, by its number, or on one of these. */
const enum Focus {
  Hint = 10,
  Mix,
  Guess,
}

const enum Verdict {
  None,
  Right,
  Wrong,
}

/** GUESS, a verdict, and HINT on a new screen ignore this many frames. */
const GUARD_FRAMES: i32 = 20;

/** A verdict goes by itself after about this long, so that a word needs no click but its own. */
const VERDICT_FRAMES: i32 = 100;

const STATUS = box(4, 16, 152, 7);
const MESSAGE = box(0, 58, 160, 46);
const BUTTONS = box(5, 106, 150, 22);
const ADVICE = box(0, 133, 160, 9);

/** The word that was just guessed at. */
const lastWord = Bytes.over(memory.data(LONGEST + 1), LONGEST + 1);

/** Plays Scramble. */
export class WordScreen extends PlayScreen {
  private focus: i32;
  private verdict: Verdict;
  private points: i32;
  /** The age from which GUESS, or the verdict, listens. */
  private listensAt: i32;

  private get rules(): Scramble {
    return changetype<Scramble>(this.game);
  }

  begin(_opening: Opening): void {
    this.showWord();
  }

  uncover(): void {
    this.listensAt = GUARD_FRAMES;
  }

  update(): void {
    this.pace = Pace.Calm;
    this.finished = this.game.over && this.verdict == Verdict.None;
    // A wrong guess stays twice as long, for the word to be read.
    const showsUntil = this.listensAt + this.verdict * VERDICT_FRAMES;
    if (this.verdict != Verdict.None && this.age > showsUntil) this.moveOn();
    else if (pad.pressed != 0 || pointer.gesture >= Gesture.Press) {
      if (this.verdict == Verdict.None) this.control();
      else if (pad.has(Key.Second | Key.Apps) || isClicked(buttonBox(Focus.Guess))) this.moveOn();
    }
    tiles.glide();
  }

  draw(): void {
    const judged = this.verdict != Verdict.None;
    clearPage();
    if (part(this.revision, TITLE_BAR)) {
      drawTitle(this.text(Wording.Title), this.text(Wording.Corner));
    }
    if (part(this.revision, STATUS) && !judged) print(this.text(Wording.Head), STATUS, Shade.Ink);
    if (part(this.verdict, ADVICE) && !judged) print(Text.HOW_TO_PICK, ADVICE, Shade.Mid | CENTRED);
    tiles.draw(this.focus, !judged);
    if (judged && part(this.verdict, MESSAGE)) {
      figures[Figure.Name] = textAt(lastWord.address);
      const text = item(Text.VERDICTS, this.verdict - 1);
      printValue(text, this.points, MESSAGE, Shade.Ink | CENTRED);
    }
    const pushed = this.focus >= Focus.Hint && isPushed(buttonBox(this.focus));
    if (part(keyOf(keyOf(this.revision, this.focus), i32(pushed)), BUTTONS)) {
      for (let button = judged ? Focus.Guess : Focus.Hint; button <= Focus.Guess; button++) {
        this.drawButton(button, judged, pushed);
      }
    }
  }

  private drawButton(button: Focus, judged: bool, pushed: bool): void {
    const area = buttonBox(button);
    const focused = button == this.focus;
    const usable =
      button == Focus.Hint
        ? this.rules.canHint
        : judged || rack.isComplete == (button == Focus.Guess);
    const face = area.strip(focused && pushed ? 2 : 0, area.height - 2);
    card(area, Shade.Ink, Shade.Mid);
    card(face, Shade.Ink, focused ? Shade.Ink : Shade.Paper);
    const label = item(Text.WORD_BUTTONS, button - Focus.Hint + <i32>judged);
    const shade = usable ? (focused ? Shade.Paper : Shade.Ink) : Shade.Light;
    print(label, face, shade | Style.Large | CENTRED);
  }

  private control(): void {
    if (pointer.gesture >= Gesture.Press) this.followPointer();
    if (pad.has(Key.Second)) this.use(this.focus);
    else if (pad.has(Key.Apps)) this.takeBack(rack.placed - 1);
    else if ((pad.dx | pad.dy) != 0) this.moveFocus(pad.dx);
  }

  private followPointer(): void {
    for (let target = 0; target <= Focus.Guess; target++) {
      if (target < rack.placed && isClicked(tiles.slotBox(target, GUESS_ROW))) {
        this.takeBack(target);
        return;
      }
      if (target < Focus.Hint && !isLoose(target)) continue;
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
    const focus = this.focus;
    if (focus < Focus.Hint) {
      this.focus = dx != 0 ? nextLoose(focus, dx) : Focus.Mix;
    } else if (dx != 0) this.focus = Focus.Hint + wrap(focus - Focus.Hint + dx, 3);
    else if (!rack.isComplete) this.focus = nextLoose(rack.length - 1, 1);
  }

  private use(target: i32): void {
    if (target == Focus.Guess) this.judge();
    else if (target == Focus.Mix) this.mix();
    else if (target == Focus.Hint) {
      if (this.age > GUARD_FRAMES && this.rules.hint()) this.changed(Tune.HINT, 0);
      else play(Tune.WRONG);
    } else if (rack.pick(target)) {
      this.focus = rack.isComplete ? Focus.Guess : nextLoose(target, 1);
      this.listensAt = this.age + GUARD_FRAMES;
      this.changed(Tune.CHOOSE, rack.placed);
    }
  }

  private takeBack(place: i32): void {
    const tile = guess[larger(place, 0)];
    if (rack.takeBack(place)) {
      this.focus = tile;
      this.changed(Tune.BACK, 0);
    } else play(Tune.WRONG);
  }

  private mix(): void {
    spareRng.seed((spareRng.state + this.age) | 1);
    if (rack.mix(spareRng)) {
      tiles.followMix();
      this.changed(Tune.DEAL, 0);
    } else play(Tune.WRONG);
  }

  private changed(tune: Tune, semitones: i32): void {
    playHigher(tune, semitones);
    this.game.needsSaving = true;
    tiles.follow();
    this.refresh();
  }

  private judge(): void {
    if (!rack.isComplete || this.age <= this.listensAt) return;
    memory.copy(lastWord.address, word.address, LONGEST + 1);
    this.points = this.rules.worth;
    const right = this.rules.guess();
    this.verdict = right ? Verdict.Right : Verdict.Wrong;
    this.listensAt = this.age + GUARD_FRAMES;
    this.keys = Text.VERDICT_KEYS;
    play(right ? Tune.RIGHT : Tune.SAD);
    this.refresh();
  }

  private moveOn(): void {
    if (this.age <= this.listensAt) return;
    if (this.game.over) this.finished = true;
    else this.showWord();
  }

  private showWord(): void {
    this.verdict = Verdict.None;
    this.keys = Text.WORD_KEYS;
    this.focus = rack.isComplete ? Focus.Guess : nextLoose(rack.length - 1, 1);
    this.age = 0;
    this.listensAt = GUARD_FRAMES;
    play(Tune.DEAL);
    tiles.deal();
    this.refresh();
  }
}

function buttonBox(button: Focus): Box {
  return BUTTONS.column((button - Focus.Hint) * 51, 48);
}

function isLoose(tile: i32): bool {
  return tile < rack.length && rack.placeOf(tile) == NOT_PLACED;
}

/** The next tile still in the rack, wrapping round. There must be one. */
function nextLoose(tile: i32, direction: i32): i32 {
  do tile = wrap(tile + direction, rack.length);
  while (!isLoose(tile));
  return tile;
}
