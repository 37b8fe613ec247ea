import { Text } from "../../../build/generated/text";
import { mailbox } from "../../console/mailbox";
import { Role, tellButton, tellNoButton, tellRole } from "../../core/observed";
import { item, textAt } from "../../core/texts";
import { WordReport } from "../../games/scramble/move";
import { Scramble } from "../../games/scramble/scramble";
import { box } from "../../ui/box";
import { card, Shade } from "../../ui/canvas";
import { CENTRED, print, Style } from "../../ui/font";
import { keyOf, part } from "../../ui/redraw";
import { isPushed } from "../../ui/touch";
import { Button, buttonBox, BUTTONS, focus } from "./focus";
import { notice } from "./notice";
import { tiles } from "./tiles";

const STATUS = box(4, 16, 152, 7);
const VERDICT = box(0, 58, 160, 46);

/** All but the title. `judged` is whether the report's verdict is on show, and not the next word. */
export function drawWord(game: Scramble, report: WordReport, judged: bool, revision: i32): void {
  const advice = mailbox.hasKeyboard ? Text.HOW_TO_TYPE : Text.HOW_TO_PICK;
  if (part(revision, STATUS) && !judged) print(game.status(), STATUS, Shade.Ink);
  notice.draw(judged ? Text.NOTHING : advice);
  tiles.draw(focus.target, !judged);
  if (judged && part(1, VERDICT)) {
    tellRole(Role.News, 0);
    print(verdictOf(game, report), VERDICT, Shade.Ink | CENTRED);
  }
  const pushed = focus.isOnButton && isPushed(buttonBox(focus.target));
  if (!part(keyOf(keyOf(revision, focus.target), i32(pushed)), BUTTONS)) return;
  if (judged) drawButton(Button.Guess, Text.NEXT, true, pushed);
  else {
    for (let button = Button.Hint; button <= Button.Pass; button++) {
      const label = item(Text.WORD_BUTTONS, button - Button.Hint);
      drawButton(button, label, canUse(game, button), pushed);
    }
  }
}

function verdictOf(game: Scramble, report: WordReport): Text {
  if (report.wasRight) return Text.rightVerdict(report.points, game.score);
  return Text.wrongVerdict(textAt(report.word.address), game.missCost(), game.score);
}

function drawButton(button: Button, label: Text, usable: bool, pushed: bool): void {
  const area = buttonBox(button);
  const focused = button == focus.target;
  const face = area.strip(focused && pushed ? 2 : 0, area.height - 2);
  card(area, Shade.Ink, Shade.Mid);
  card(face, Shade.Ink, focused ? Shade.Ink : Shade.Paper);
  const shade = usable ? (focused ? Shade.Paper : Shade.Ink) : Shade.Light;
  tellButton(area, focused);
  print(label, face, shade | Style.Large | CENTRED);
  tellNoButton();
}

function canUse(game: Scramble, button: Button): bool {
  if (button == Button.Hint) return game.canHint;
  if (button == Button.Mix) return !game.rack.isComplete;
  return button == Button.Pass || game.rack.isComplete;
}
