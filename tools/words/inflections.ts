import { ownList } from "./sources.ts";

/** Forms that no suffix gives away, such as WENT and MICE. */
const IRREGULAR = new Set(ownList("irregular"));
/** Words that only look inflected, such as MORNING and CORNER. */
const LOOKALIKES = new Set(ownList("not-inflections"));

/** The words that could take `suffix` to give this one. */
function stemsOf(word: string, suffix: string): string[] {
  if (!word.endsWith(suffix)) return [];
  const stem = word.slice(0, -suffix.length);
  if (suffix === "S") return stem.endsWith("S") ? [] : [stem];
  const stems = [stem, `${stem}E`];
  if (stem.at(-1) === stem.at(-2)) stems.push(stem.slice(0, -1));
  if (stem.endsWith("I")) stems.push(`${stem.slice(0, -1)}Y`);
  if (stem.endsWith("Y")) stems.push(`${stem.slice(0, -1)}IE`);
  if (stem.endsWith("V")) stems.push(`${stem.slice(0, -1)}F`, `${stem.slice(0, -1)}FE`);
  // THING is not THE-ing, nor SHED she-ed: what stands before a suffix has a vowel of its own.
  return /[AEIOUY]/.test(stem) ? stems : [];
}

/** Whether a word is a plural, a verb form or a comparison of one of `words`. */
export function isInflection(word: string, words: Set<string>): boolean {
  if (IRREGULAR.has(word)) return true;
  if (LOOKALIKES.has(word)) return false;
  const derives = (suffix: string): boolean =>
    stemsOf(word, suffix).some((stem) => words.has(stem));
  // TEACHER stays and TALLER goes: a comparative has a superlative beside it, and the reverse.
  if (word.endsWith("ER")) return derives("ER") && words.has(`${word.slice(0, -2)}EST`);
  if (word.endsWith("EST")) return derives("EST") && words.has(`${word.slice(0, -3)}ER`);
  return ["S", "ES", "ED", "ING"].some(derives);
}

/** SLOWLY and NOTABLY make dull puzzles: the ending gives half of them away. */
export function isAdverb(word: string, words: Set<string>): boolean {
  if (!word.endsWith("LY") || LOOKALIKES.has(word)) return false;
  const stem = word.slice(0, -2);
  return [stem, `${stem}LE`, stem.replace(/I$/, "Y")].some((other) => words.has(other));
}
