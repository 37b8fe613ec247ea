// A player's name, in any script.

export const LONGEST_NAME = 16;

/** Control and direction characters, and others that show nothing. Some scripts and emoji need the two joiners. */
const UNSEEN = /(?!\u200c|\u200d|\p{M})[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
/** With up to three accents. More would only cover the lines around it. */
const CHARACTER = /[^\p{M}\p{Cf}](?:\p{M}|\p{Cf}){0,3}/gu;

export function charactersOf(name: string): string[] {
  return name.match(CHARACTER) ?? [];
}

/** As it is kept and sent. Absent if it is too long. */
export function tidyName(text: string): string | undefined {
  const seen = text
    .replace(/[\t-\r]/g, " ")
    .replace(UNSEEN, "")
    .normalize();
  const name = charactersOf(seen)
    .join("")
    .replace(/\s[\s\p{M}\p{Cf}]*/gu, " ")
    .trim();
  return charactersOf(name).length <= LONGEST_NAME ? name : undefined;
}
