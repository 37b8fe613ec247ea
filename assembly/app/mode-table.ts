import { Text } from "../../build/generated/text";
import { Game, NO_LEVEL } from "../core/game";
import { blitz } from "../games/blitz/blitz";
import { duel, STRENGTHS } from "../games/duel/duel";
import { endless } from "../games/jewels/jewels";
import { LEVELS } from "../games/puzzles/levels";
import { puzzles } from "../games/puzzles/puzzles";
import { quest } from "../games/quest/quest";
import { STAGES } from "../games/quest/stages";
import { classic } from "../games/scramble/classic";
import { LADDER, marathon } from "../games/scramble/marathon";
import { describeLevel, normal, timed } from "../games/swapper/swapper";
import { BoardScreen } from "../screens/board/board-screen";
import { DuelScreen } from "../screens/board/duel-screen";
import { PuzzleScreen } from "../screens/board/puzzle-screen";
import { PlayScreen } from "../screens/play-screen";
import { WordScreen } from "../screens/words/word-screen";
import { open } from "../ui/stack";
import { addMode, Family, Mode } from "./mode";
import { startPuzzle } from "./pages/puzzle-grid";
import { startStage } from "./pages/quest/map";
import { showStageResult } from "./pages/quest/result";
import { showSummary } from "./pages/results";
import { openVariantMenu } from "./pages/variant-menu";
import { Tag } from "./save/tags";
import { session } from "./session";

const onBoard = (): PlayScreen => open<BoardScreen>();
const inDuel = (): PlayScreen => open<DuelScreen>();
const asPuzzle = (): PlayScreen => open<PuzzleScreen>();
const withTiles = (): PlayScreen => open<WordScreen>();

const describeChain = (chain: i32, _score: i32): Text => Text.chainDetail(chain);
const describeWords = (right: i32, _score: i32): Text => Text.scrambleDetail(right);

/** A row for each mode, in the order of its family's menu. */
export function fillModeTable(): void {
  row(Family.Swapper, Tag.Normal, Text.NORMAL, Text.SWAPPER_HELP, onBoard, (at: usize): Game =>
    normal(at),
  )
    .withScores(Tag.NormalScores, describeLevel)
    .withLcdView()
    .withLessons();
  row(Family.Swapper, Tag.Timed, Text.TIMED, Text.SWAPPER_HELP, onBoard, (at: usize): Game =>
    timed(at),
  )
    .withScores(Tag.TimedScores, describeLevel)
    .withLcdView()
    .withLessons();
  row(Family.Swapper, Tag.Duel, Text.DUEL, Text.DUEL_HELP, inDuel, (at: usize): Game => duel(at))
    .startedBy((code: i32): void => openVariantMenu(code, Text.OPPONENT_CAPTIONS, Text.OPPONENTS))
    .withCounters(Tag.DuelCounters, STRENGTHS)
    .withEnding(Text.DUEL_OUTCOMES, Text.REMATCH);
  row(Family.Swapper, Tag.Puzzles, Text.PUZZLES, Text.PUZZLES_HELP, asPuzzle, (at: usize): Game =>
    puzzles(at),
  )
    .withLevels(LEVELS, Tag.PuzzleGrades, Text.LOST_PUZZLES, Text.CHOOSE_PUZZLE)
    .startedBy(startPuzzle)
    .savedAs((puzzle: i32, _score: i32): Text => Text.savedPuzzle(puzzle))
    .withEnding(Text.GRADES, Text.NEXT_PUZZLE);
  row(Family.Jewels, Tag.Endless, Text.ENDLESS, Text.ENDLESS_HELP, onBoard, (at: usize): Game =>
    endless(at),
  )
    .withScores(Tag.EndlessScores, describeChain)
    .withLessons();
  row(Family.Jewels, Tag.Blitz, Text.BLITZ, Text.BLITZ_HELP, onBoard, (at: usize): Game =>
    blitz(at),
  )
    .withScores(Tag.BlitzScores, describeChain)
    .withLessons();
  row(
    Family.Scramble,
    Tag.Classic,
    Text.CLASSIC,
    Text.SCRAMBLE_HELP,
    withTiles,
    (at: usize): Game => classic(at),
  )
    .withScores(Tag.ClassicScores, describeWords)
    .withControls(Text.WORD_CONTROLS);
  const marathonRow = rowOfMarathon(Text.MARATHON).withScores(Tag.MarathonScores, describeWords);
  marathonRow.ladder = rowOfMarathon(Text.LADDER)
    .startedBy((code: i32): void => session.start(NO_LEVEL, code, LADDER))
    .withEnding(Text.LADDER_ENDINGS, Text.PLAY_AGAIN);
  row(Family.Quest, Tag.Quest, Text.QUEST, Text.QUEST_HELP, onBoard, (at: usize): Game => quest(at))
    .withLevels(STAGES, Tag.QuestStars, Text.LOST_STARS, Text.MAP)
    .startedBy(startStage)
    .savedAs((stage: i32, _score: i32): Text => Text.savedStage(stage))
    .withResults(showStageResult)
    .withLocks()
    .withLessons();
}

/** Marathon and Ladder have the same rules, and one place on the disk. */
function rowOfMarathon(wording: Text): Mode {
  return row(
    Family.Scramble,
    Tag.Marathon,
    wording,
    Text.SCRAMBLE_HELP,
    withTiles,
    (at: usize): Game => marathon(at),
  ).withControls(Text.WORD_CONTROLS);
}

/** A mode that starts at once from any code, keeps no scores, and ends in GAME OVER. */
function row(
  family: Family,
  tag: Tag,
  wording: Text,
  help: Text,
  openScreen: () => PlayScreen,
  makeGame: (block: usize) => Game,
): Mode {
  const mode = addMode(family);
  mode.tag = tag;
  mode.wording = wording;
  mode.help = help;
  mode.openScreen = openScreen;
  mode.makeGame = makeGame;
  mode.takesCodes = true;
  mode.newGameLabel = Text.NEW_GAME;
  mode.controls = Text.GENERAL_HELP;
  return mode
    .startedBy((code: i32): void => session.start(NO_LEVEL, code, 0))
    .savedAs(Text.savedGame)
    .withResults(showSummary)
    .withEnding(Text.GAME_OVER, Text.PLAY_AGAIN);
}
