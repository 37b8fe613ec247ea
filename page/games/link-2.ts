// Writes and reads a challenge link of version 2. The format is in docs/page-formats.md.

import { type Deal, upTo } from "../engine/game.ts";
import { couldBeOn } from "./daily.ts";
import { codeOfDay, dayOfCode } from "./days.ts";
import { dealNumbered, dealText, isDealt, numberOf } from "./deals.ts";
import { MARK_DIGITS, type Sender } from "./friends.ts";
import type { Kind } from "./kinds/kind.ts";
import { kindOf } from "./kinds/table.ts";
import { fromDigits, toDigits } from "./move-numbers.ts";
import { tidyName } from "./names.ts";
import {
  ALTERED,
  CHECK_DIGITS,
  checkOf,
  COUNT_DIGITS,
  countedMoves,
  CUT_SHORT,
  type Sent,
  type SentGame,
} from "./sent.ts";

export const VERSION = 2;
/** It stands where another link has its kind of game. */
export const WHOLE_DAY = "day";

/** How many each field has. */
const DIGITS = { seconds: 6, day: 4, code: 6 };
/** How many numbers two digits can hold. */
const PAIR = fromDigits("100");
/** A name's characters from this one on take two pairs of digits, and the rest one. */
const FIRST_LONG = 3000;
const LAST_CHARACTER = 0x10ffff;
const [PRACTICE, ANSWER, LATE] = [1, 2, 4];
/** iMessage breaks a link that has over 301 letters and digits in a row. */
const RUN = /.{1,200}/g;

type Signed = Sent & { sender: Sender };

function headOf({ day, isWholeDay, games }: Sent): string {
  return day && isWholeDay ? `${WHOLE_DAY}-${codeOfDay(day)}` : dealText(games[0]);
}

/** A day's link names each game's deal, so that it doesn't depend on the reader's calendar. */
function dealDigits(game: Deal): string {
  const { tag, variant, level, deal } = dealNumbered(kindOf(game), numberOf(game), game.deal);
  return (
    [tag, variant, level].map((number) => toDigits(number, 1)).join("") +
    toDigits(deal, DIGITS.code)
  );
}

function gameDigits({ moves, isPractice, isLate, answers = "" }: SentGame): string {
  const flags = (isPractice ? PRACTICE : 0) | (answers ? ANSWER : 0) | (isLate ? LATE : 0);
  return toDigits(flags, 1) + answers + countedMoves(moves);
}

function characterDigits(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  return point < FIRST_LONG ? toDigits(point) : toDigits(FIRST_LONG * PAIR + point, 4);
}

function bodyOf({ sender, day, isWholeDay, games }: Signed): string {
  const name = [...sender.name].map(characterDigits);
  return [
    sender.mark,
    toDigits(Math.floor(sender.namedAt / 1000), DIGITS.seconds),
    toDigits(name.length, COUNT_DIGITS),
    ...name,
    toDigits(day ? codeOfDay(day) : 0, DIGITS.day),
    ...games.map((game) => (isWholeDay ? dealDigits(game) : "") + gameDigits(game)),
  ].join("");
}

/** From its `#` on. Absent if its games are too long for a link. */
export function writeLink(sent: Signed): string | undefined {
  const [head, body] = [headOf(sent), bodyOf(sent)];
  if (body.length >= PAIR) return undefined;
  const runs = (toDigits(body.length, COUNT_DIGITS) + body + checkOf(head + body)).match(RUN) ?? [];
  return `#${head}-v${VERSION}-${runs.join("-")}`;
}

/** Takes one field after another. */
class Fields {
  constructor(public rest: string) {}

  text(length: number): string {
    const text = this.rest.slice(0, length);
    this.rest = this.rest.slice(length);
    return text;
  }

  number(length = 1): number {
    return fromDigits(this.text(length));
  }
}

function readCharacter(fields: Fields): string {
  const first = fields.number(2);
  const point = first < FIRST_LONG ? first : (first - FIRST_LONG) * PAIR + fields.number(2);
  return String.fromCodePoint(Math.min(LAST_CHARACTER, point));
}

function readDeal(fields: Fields): Deal | undefined {
  const [tag, variant, level] = [fields.number(), fields.number(), fields.number()];
  const deal = { tag, level, deal: fields.number(DIGITS.code), variant };
  return (kindOf(deal) as Kind | undefined)?.recording && isDealt(deal) ? deal : undefined;
}

function readGame(fields: Fields, deal: Deal): SentGame {
  const flags = fields.number();
  return {
    ...deal,
    ...(flags & PRACTICE && { isPractice: true }),
    ...(flags & LATE && { isLate: true }),
    ...(flags & ANSWER && { answers: fields.text(CHECK_DIGITS) }),
    moves: fields.text(2 * fields.number(COUNT_DIGITS)),
  };
}

function readBody(fields: Fields, only?: Deal): Signed | undefined {
  const [mark, namedAt] = [fields.text(MARK_DIGITS), 1000 * fields.number(DIGITS.seconds)];
  const name = upTo(fields.number(COUNT_DIGITS), () => readCharacter(fields)).join("");
  const day = dayOfCode(fields.number(DIGITS.day));
  const games: SentGame[] = [];
  do {
    const deal = only ?? readDeal(fields);
    if (!deal) return undefined;
    games.push(readGame(fields, deal));
  } while (fields.rest);
  return { sender: { mark, name, namedAt }, ...(day && { day }), isWholeDay: !only, games };
}

/** A day has one result of each of its games. */
function isPossible({ day, isWholeDay, games }: Sent): boolean {
  const isOfDay = games.every((game) => (day ? couldBeOn(game, day) : !game.isLate));
  const isEachOnce = new Set(games.map(kindOf)).size === games.length;
  return (
    isOfDay &&
    (isWholeDay ? isEachOnce && !games.some(({ isPractice }) => isPractice) : games.length === 1)
  );
}

/** Or what is wrong with it. `deal` is absent for a whole day. Its length is written in it, which is how its end is found. */
export function readVersion2(head: string, digits: string, deal?: Deal): Sent | string {
  const fields = new Fields(digits);
  const [body, check] = [fields.text(fields.number(COUNT_DIGITS)), fields.text(CHECK_DIGITS)];
  if (check.length < CHECK_DIGITS) return CUT_SHORT;
  if (check !== checkOf(head + body)) return ALTERED;
  const sent = readBody(new Fields(body), deal);
  const name = sent && tidyName(sent.sender.name);
  // Only what the writer would have written is taken.
  if (
    !sent ||
    name === undefined ||
    headOf(sent) !== head ||
    bodyOf(sent) !== body ||
    !isPossible(sent)
  )
    return "It is damaged: it holds something that no link of Swapper's has.";
  return { ...sent, sender: { ...sent.sender, name } };
}
