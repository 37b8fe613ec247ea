// The cart's texts, which are in capitals and full of signs, as they should be spoken.

import { count } from "../../games/words.ts";

/** In order. They are made in a text that is already in small letters. */
const SAYINGS: [RegExp, (...parts: string[]) => string][] = [
  [/\[.*?]|^\t/g, () => ""],
  [/^★ (\d+)/, (_, stars) => count(Number(stars), "star")],
  [/hint -★/, () => "hint, costs a star"],
  [/★+/g, (stars) => count(stars.length, "star")],
  [/a 1 star/, () => "a star"],
  [/[✓▶\f]/g, () => ""],
  [/ +· +/g, () => ", "],
  [/\t/g, () => ": "],
  [/\bno\. (?=\d)/g, () => "number "],
  [/^w (\d+) +l (\d+)$/, (_, won, lost) => `won ${won}, lost ${lost}`],
  [/^(\d+) ?\/ ?(\d+)$/, (_, part, whole) => `${part} of ${whole}`],
  [/^(\d\.) ---/, (_, rank) => `${rank} no name`],
  [/^(\d\.) ([a-z ]{3}):/, (_, rank, initials) => `${rank} ${spelled(initials)}:`],
  [/hint -(\d+)(%?)/, (_, price, perCent) => `hint, costs ${price}${perCent}`],
  [/\b(cpu|lcd|ok|ti-\d+)\b/g, (letters) => letters.toUpperCase()],
  [/(^|[^\w'])[b-z](?![\w'])/g, (key) => key.toUpperCase()],
  [/(press|and|\+) a(?=[.,]|$| or)/g, (_, before) => `${before} A`],
  [/^\W*[a-z]|[.!?] +[a-z]/g, (start) => start.toUpperCase()],
];

export function spelled(letters: string): string {
  return [...letters.replaceAll(" ", "").toUpperCase()].join(", ");
}

export function spoken(text: string): string {
  const said = SAYINGS.reduce(
    (sofar, [pattern, say]) => sofar.replace(pattern, say),
    text.toLowerCase().replaceAll("\n", " "),
  );
  return said.replace(/ +/g, " ").trim();
}

/**
 * A line starts anew if it has a tab or a piece, follows a gap or a large line, or is in a list after a colon.
 * Any other was only wrapped.
 */
export function paragraphsOf(text: string): string[] {
  const startsAnew = /\n\n+|\n(?=[^\n]*\t|\[)|(?<ending>[\t\f][^\n]*)\n/g;
  const marked = text
    .replace(startsAnew, (_, ending = "") => `${ending as string}\0`)
    .replace(/:\0[^\0]+/g, (list) => list.replaceAll("\n", "\0"));
  return marked.split("\0").map(spoken).filter(Boolean);
}

/** For the middle of a sentence. */
export function lowered(text: string): string {
  return text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}

export function sentence(text: string): string {
  return /[.!?:]$/.test(text) ? text : `${text}.`;
}
