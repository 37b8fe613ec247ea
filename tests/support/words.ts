import { Button } from "../../tools/console/console.ts";
import { Random } from "../../tools/lib/random.ts";
import { chooseWords, sortedLetters, type Target } from "../../tools/words/choose.ts";
import { KEYS, rackTile } from "./places.ts";
import type { Player } from "./player.ts";
import type { Mode, Saved } from "./records.ts";

/** GUESS and the verdict ignore this many frames, and one more is safe. */
export const GUARD_FRAMES = 21;

let targets: Map<string, Target> | undefined;

export function rackOf(game: Saved): string {
  return String.fromCharCode(...game.rack.filter((letter) => letter !== 0));
}

function allTargets(): Map<string, Target> {
  targets ??= new Map(chooseWords().targets.map((target) => [sortedLetters(target.word), target]));
  return targets;
}

/** The word that a rack was dealt from. */
export function targetOf(rack: string): Target {
  const target = allTargets().get(sortedLetters(rack));
  if (!target) throw new Error(`${rack} is no word's rack`);
  return target;
}

/** The tiles that spell a word, in order. */
export function tilesFor(word: string, rack: string): number[] {
  const left = [...rack];
  return [...word].map((letter) => {
    const tile = left.indexOf(letter);
    if (tile < 0) throw new Error(`${rack} can't spell ${word}`);
    left[tile] = "";
    return tile;
  });
}

/** The presses that pick a word's tiles, counting on the cursor to skip those that are used. */
export function padSpelling(word: string, rack: string): number[] {
  const loose = [...rack].map((_, tile) => tile);
  const presses: number[] = [];
  let place = 0;
  for (const tile of tilesFor(word, rack)) {
    for (; loose[place] !== tile; place = (place + 1) % loose.length) presses.push(Button.Right);
    presses.push(Button.X);
    loose.splice(place, 1);
    place %= loose.length;
  }
  return presses;
}

/** Clicks a word's tiles and GUESS. The verdict is then on screen. */
export function guessWord(player: Player, mode: Mode, word: string): void {
  const game = player.saved(mode);
  const tiles = tilesFor(word, rackOf(game)).filter(
    (tile) => !game.guess.slice(0, game.placed).includes(tile),
  );
  for (const tile of tiles) player.click(rackTile(tile, word.length));
  player.wait(GUARD_FRAMES).click(KEYS.guess);
}

/** Guesses the word in play, rightly or as its rack stands, and goes on to the next. */
export function playWord(player: Player, mode: Mode, right = true): void {
  const rack = rackOf(player.saved(mode));
  guessWord(player, mode, right ? targetOf(rack).word : rack);
  player.ready().click(KEYS.guess);
}

/** The words of a length in the order that a code gives them, by the rule in docs/rules.md. */
function wordsOf(code: number, length: number): string[] {
  const words = [...allTargets().values()]
    .map(({ word }) => word)
    .filter((word) => word.length === length);
  const random = new Random(code * 16 + length);
  const start = random.below(words.length);
  let stride = (words.length >> 2) + random.below(words.length >> 1);
  while (commonFactor(stride, words.length) > 1) stride++;
  return words.map((_, turn) => words[(start + turn * stride) % words.length]);
}

export function ladderWords(code: number): string[] {
  return [4, 5, 6, 7, 8, 9, 10].flatMap((length) => wordsOf(code, length).slice(-1));
}

/** All the words, in the order that a Marathon deals them. */
export function marathonWords(code: number): string[] {
  const order = (length: number): string[] => wordsOf(code, length);
  const shorter = [4, 5, 6, 7, 8, 9].map(order);
  const climb = shorter.flatMap((words) => words.slice(0, 5));
  return [...climb, ...order(10), ...shorter.reverse().flatMap((words) => words.slice(5))];
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}
