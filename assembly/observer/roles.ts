import { Blank, blanks, Template, Text } from "../../build/generated/text";
import { Action } from "../app/pages/mode-menu";
import { session } from "../app/session";
import { Figure, Role, tellFigure } from "../core/observed";
import { addressOf, item } from "../core/texts";
import { Opponent } from "../games/duel/duel";
import { Button } from "../screens/board/puzzle-screen";

// What a text is there for, and the figures in it. Both go by which text it is, and not by its words.

/** The item of a screen's keys that says what APPS does. */
const APPS: i32 = 1;

/** `Role.Plain` leaves it to what the cart's code has told. */
export function roleOf(text: Text): Role {
  if (text == Text.HINT) return Role.Hint;
  if (text.offset == Template.countIn || text.offset == Template.secondsLeft) return Role.Countdown;
  if (text == Text.GRADE_LEGEND) return Role.Legend;
  if (text == Text.MORE_ROW) return Role.UnderWay;
  if (text == item(Text.MODE_ROWS, Action.Continue)) return Role.Continue;
  if (text == item(Text.OPPONENTS, Opponent.SecondPad)) return Role.ChooseSecondPad;
  if (text == Text.KEYBOARD_COMMANDS) return Role.Erase;
  if (text == item(Text.NO_HINT_KEYS, APPS)) return Role.RefuseHint;
  return givesHint(text) ? Role.GiveHint : Role.Plain;
}

function givesHint(text: Text): bool {
  return (
    text == item(Text.PUZZLE_BUTTONS, Button.Hint) ||
    text == Text.WORD_BUTTONS ||
    text == item(Text.FREE_HINT_KEYS, APPS) ||
    text == item(changetype<Text>(Template.pointsHintKeys), APPS) ||
    text == item(changetype<Text>(Template.gaugeHintKeys), APPS)
  );
}

/** Call it as the text is told, while its blanks hold what is shown. */
export function tellFiguresIn(text: Text): void {
  switch (text.offset) {
    case Template.swapperPanel:
      tellFigure(Figure.Level, blanks[Blank.swapperPanel_level]);
      break;
    case Template.endlessPanel:
      tellFigure(Figure.Lines, blanks[Blank.endlessPanel_lines]);
      tellFigure(Figure.OpenMoves, blanks[Blank.endlessPanel_choices]);
      tellFigure(Figure.Chain, blanks[Blank.endlessPanel_chain]);
      break;
    case Template.blitzPanel:
      tellFigure(Figure.Time, blanks[Blank.blitzPanel_seconds]);
      break;
    case Template.puzzlePanel:
      tellFigure(Figure.MovesMade, blanks[Blank.puzzlePanel_moves]);
      tellFigure(Figure.Par, blanks[Blank.puzzlePanel_par]);
      break;
    case Template.best:
      tellFigure(Figure.Best, blanks[Blank.best_score]);
      break;
    case Template.questPanel:
      tellStageFigures();
      break;
    case Template.stageWon:
      tellFigure(Figure.Earned, session.screen.game.outcome());
      break;
    case Template.duelCard:
      tellSideFigures(placeIn(Text.DUEL_SIDES, blanks[Blank.duelCard_side]));
  }
}

function tellStageFigures(): void {
  const isWon = blanks[Blank.questPanel_heading] == Text.SPARE.offset;
  tellFigure(isWon ? Figure.SpareMoves : Figure.MovesLeft, blanks[Blank.questPanel_moves]);
  tellFigure(Figure.ToGo, blanks[Blank.goals_toGo], blanks[Blank.goals_what]);
  if (blanks[Blank.goals_second] == Template.secondGoal)
    tellFigure(Figure.ToGo, blanks[Blank.secondGoal_toGo], blanks[Blank.secondGoal_what]);
  // The page may have shortened the row of three stars.
  const stars = changetype<Text>(blanks[Blank.questPanel_stars]);
  let worth = 0;
  while (stars != Text.STARS && load<u8>(addressOf(stars) + worth) != 0) worth++;
  tellFigure(Figure.Worth, worth);
}

function tellSideFigures(side: i32): void {
  tellFigure(Figure.SideScore, blanks[Blank.duelCard_score], side);
  tellFigure(Figure.SideMovesLeft, blanks[Blank.duelCard_movesLeft], side);
}

function placeIn(list: Text, offset: i32): i32 {
  let place = 0;
  while (item(list, place).offset < offset) place++;
  return place;
}
