import { isAdverb, isInflection } from "./inflections.ts";
import { allWords, offensiveWords, ownList, sharedWords, unfitForRacks } from "./sources.ts";

export const LENGTHS = [4, 5, 6, 7, 8, 9, 10];
export const CLASSIC = ["APPLE", "BANANA", "GRAPE", "ORANGE", "STRAWBERRY"];

export interface Target {
  word: string;
  /** Every other real word of the same letters. */
  anagrams: string[];
}

export interface Dictionary {
  /** Sorted. No two are anagrams of each other. */
  targets: Target[];
  /** What a rack must never show, shortest first. */
  blocked: string[];
}

export function sortedLetters(word: string): string {
  return [...word].sort().join("");
}

function canSpell(letters: string, word: string): boolean {
  for (const letter of word) {
    if (!letters.includes(letter)) return false;
    letters = letters.replace(letter, "");
  }
  return true;
}

/** The commonest words come first, so that of two anagrams the commoner is the target. */
function candidates(): string[] {
  const common = sharedWords(10);
  const fairlyCommon = sharedWords(20).filter((word) => word.length <= 7);
  const stems = new Set(sharedWords(50));
  const unwanted = new Set(ownList("not-targets"));
  const listed = [...common, ...fairlyCommon].filter(
    (word) => !isInflection(word, stems) && !isAdverb(word, stems),
  );
  return [...CLASSIC, ...listed].filter(
    (word) => LENGTHS.includes(word.length) && !unwanted.has(word),
  );
}

let dictionary: Dictionary | undefined;

export function chooseWords(): Dictionary {
  return (dictionary ??= choose());
}

function choose(): Dictionary {
  const offensiveLetters = new Set(offensiveWords().map(sortedLetters));
  const byLetters = new Map<string, string[]>();
  for (const word of [...allWords()].filter(({ length }) => LENGTHS.includes(length))) {
    const letters = sortedLetters(word);
    byLetters.set(letters, [...(byLetters.get(letters) ?? []), word]);
  }

  const chosen = new Map<string, Target>();
  for (const word of candidates()) {
    const letters = sortedLetters(word);
    if (chosen.has(letters) || offensiveLetters.has(letters)) continue;
    const family = byLetters.get(letters);
    if (!family?.includes(word)) throw new Error(`${word} would be dealt, but not accepted`);
    chosen.set(letters, { word, anagrams: family.filter((other) => other !== word).sort() });
  }
  const targets = [...chosen.values()].sort((a, b) => (a.word < b.word ? -1 : 1));

  // The cart needs only those that some rack can spell and that hold no shorter one.
  const blocked = unfitForRacks()
    .filter((word, _, all) => !all.some((other) => other !== word && word.includes(other)))
    .filter((word) => targets.some((target) => canSpell(target.word, word)))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  return { targets, blocked };
}
