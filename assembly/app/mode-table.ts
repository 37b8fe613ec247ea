import { Text } from "../../build/generated/text";
import { Game } from "../core/game";
import { blitz } from "../games/blitz/blitz";
import { duel } from "../games/duel/duel";
import { endless } from "../games/jewels/jewels";
import { puzzles } from "../games/puzzles/puzzles";
import { classic } from "../games/scramble/classic";
import { marathon } from "../games/scramble/marathon";
import { describeLevel, normal, timed } from "../games/swapper/swapper";
import { BoardScreen } from "../screens/board/board-screen";
import { DuelScreen } from "../screens/board/duel-screen";
import { PuzzleScreen } from "../screens/board/puzzle-screen";
import { PlayScreen } from "../screens/play-screen";
import { WordScreen } from "../screens/words/word-screen";
import { open } from "../ui/stack";
import { Family, modes, Trait } from "./mode";

const onBoard = (): PlayScreen => open<BoardScreen>();
const inDuel = (): PlayScreen => open<DuelScreen>();
const asPuzzle = (): PlayScreen => open<PuzzleScreen>();
const withTiles = (): PlayScreen => open<WordScreen>();

const describeChain = (chain: i32, _score: i32): Text => Text.chainDetail(chain);
const describeWords = (right: i32, _score: i32): Text => Text.scrambleDetail(right);

/** A row for each mode, in menu order. Tags are on players' disks: never change or reuse one. */
export function fillModeTable(): void {
  modes
    .add(
      Family.Swapper,
      16,
      Text.NORMAL,
      Text.SWAPPER_HELP,
      (block: usize): Game => normal(block),
      onBoard,
    )
    .withScores(9, describeLevel)
    .withTraits(Trait.Lcd | Trait.Teaches);
  modes
    .add(
      Family.Swapper,
      17,
      Text.TIMED,
      Text.SWAPPER_HELP,
      (block: usize): Game => timed(block),
      onBoard,
    )
    .withScores(10, describeLevel)
    .withTraits(Trait.Lcd | Trait.Teaches);
  modes
    .add(Family.Swapper, 21, Text.DUEL, Text.DUEL_HELP, (block: usize): Game => duel(block), inDuel)
    .savedAs((code: i32): Text => Text.savedDuel(code))
    .withOptions(Text.CHOOSE_OPPONENT, Text.OPPONENTS)
    .withEnding(Text.DUEL_OUTCOMES, Text.REMATCH);
  modes
    .add(
      Family.Swapper,
      22,
      Text.PUZZLES,
      Text.PUZZLES_HELP,
      (block: usize): Game => puzzles(block),
      asPuzzle,
    )
    .savedAs((code: i32): Text => Text.savedPuzzle(code))
    .withTraits(Trait.Levels)
    .withEnding(Text.GRADES, Text.NEXT_PUZZLE);
  modes
    .add(
      Family.Jewels,
      18,
      Text.ENDLESS,
      Text.ENDLESS_HELP,
      (block: usize): Game => endless(block),
      onBoard,
    )
    .withScores(11, describeChain)
    .withTraits(Trait.Teaches);
  modes
    .add(
      Family.Jewels,
      23,
      Text.BLITZ,
      Text.BLITZ_HELP,
      (block: usize): Game => blitz(block),
      onBoard,
    )
    .withScores(14, describeChain)
    .withTraits(Trait.Teaches);
  modes
    .add(
      Family.Scramble,
      19,
      Text.CLASSIC,
      Text.SCRAMBLE_HELP,
      (block: usize): Game => classic(block),
      withTiles,
    )
    .withScores(12, describeWords)
    .withWelcome(Text.CLASSIC_WELCOME);
  modes
    .add(
      Family.Scramble,
      20,
      Text.MARATHON,
      Text.SCRAMBLE_HELP,
      (block: usize): Game => marathon(block),
      withTiles,
    )
    .withScores(13, describeWords);
}
