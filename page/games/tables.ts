// How the player and their friends stand: in a game, in a day, and over many days. The rules are in docs/page.md.

import type { Challenge } from "./challenge.ts";
import type { Day } from "./days.ts";
import { dealText } from "./deals.ts";
import { type Entry, type Played, resultsOn, starsIn } from "./entry.ts";
import { groupsOf } from "./groups.ts";
import { kindOf } from "./kinds/table.ts";
import { asRival, byMerit } from "./rivals.ts";
import { count, sum } from "./words.ts";

/** Those who tie share a place, and stand in the order of their marks, so that everybody's table is the same. */
export function ranked<Row extends { mark?: string }>(
  rows: Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { place: number })[] {
  const byMark = ({ mark: a = "" }: Row, { mark: b = "" }: Row): number =>
    Number(a > b) - Number(a < b);
  return [...rows]
    .sort((a, b) => compare(a, b) || byMark(a, b))
    .map((row, _, all) => ({
      ...row,
      place: 1 + all.findIndex((other) => compare(other, row) === 0),
    }));
}

/** Of one day, by each friend's mark: the first result that came for each of its games. */
export function resultsOfFriends(received: Challenge[], day: Day): Map<string, Played[]> {
  const ofDay = received.filter((each) => each.friend && each.day === day && !each.isPractice);
  const byFriend = groupsOf(
    ofDay.sort((a, b) => a.at - b.at),
    ({ friend = "" }) => friend,
  );
  const firstOfEach = (games: Challenge[]): Played[] =>
    [...groupsOf(games, kindOf).values()].flatMap(([first]) => asRival(first) ?? []);
  return new Map([...byFriend].map(([mark, games]) => [mark, firstOfEach(games)]));
}

export interface DayRow {
  mark?: string;
  isYou: boolean;
  results: Played[];
}

/** By stars. The player has a row even before their first game. */
export function tableOfDay(
  day: Day,
  yours: Played[],
  received: Challenge[],
  mark?: string,
): (DayRow & { place: number })[] {
  const friends = [...resultsOfFriends(received, day)].map(([mark, results]) => ({
    mark,
    results,
    isYou: false,
  }));
  return ranked<DayRow>(
    [{ mark, isYou: true, results: yours }, ...friends],
    (a, b) => starsIn(b.results) - starsIn(a.results),
  );
}

/** Two players' days, on the games that both have finished. */
interface Meeting {
  games: number;
  stars: [yours: number, theirs: number];
  /** Above 0 if the player has won: by stars, or with as many, by games won. */
  lead: number;
}

function meetingOf(yours: Played[], theirs: Played[]): Meeting {
  const pairs = yours.flatMap((mine) =>
    theirs.filter((each) => kindOf(each) === kindOf(mine)).map((each) => [mine, each]),
  );
  const stars = [0, 1].map((side) => starsIn(pairs.map((pair) => pair[side]))) as Meeting["stars"];
  const wins = pairs.map(([mine, other]) =>
    dealText(mine) === dealText(other) ? Math.sign(byMerit(other, mine)) : 0,
  );
  return { games: pairs.length, stars, lead: stars[0] - stars[1] || sum(wins) };
}

export interface DayVerdict {
  headline: string;
  /** It follows the friend's name. */
  detail: string;
  isAhead: boolean;
}

/** By the sign of the lead, from -1. */
const ENDINGS = ["You lost", "A draw", "You won"];
const STANDINGS = ["You are behind", "You are level", "You are ahead"];

/** It is not final while the friend has sent a game that the player has yet to finish. */
export function verdictOfDay(yours: Played[], theirs: Played[]): DayVerdict | undefined {
  const { games, stars, lead } = meetingOf(yours, theirs);
  if (games === 0) return undefined;
  const verdict = (games < theirs.length ? STANDINGS : ENDINGS)[1 + Math.sign(lead)];
  const isTied = stars[0] === stars[1];
  const tieBreak = isTied && lead !== 0 ? `, who won ${lead > 0 ? "fewer" : "more"} games` : "";
  const isPartial = games < Math.max(yours.length, theirs.length);
  return {
    headline: isTied ? `${verdict}, ${stars[0]} ★ each` : `${verdict} ${stars[0]} to ${stars[1]} ★`,
    detail: isPartial ? `${tieBreak}, in the ${count(games, "game")} you both played` : tieBreak,
    isAhead: lead > 0,
  };
}

/** Each day that was won or lost against each friend, by their marks. Practice and late games are left out. */
export function decidedDays(
  entries: Entry[],
  received: Challenge[],
): Map<string, { day: Day; isWon: boolean }[]> {
  const onTime = (games: Played[]): Played[] => games.filter(({ isLate }) => !isLate);
  const theirDays = groupsOf(received, ({ day }) => day);
  const decided = [...groupsOf(entries, ({ day }) => day)].flatMap(([day, finishes]) => {
    if (!day || !theirDays.has(day)) return [];
    const yours = onTime(resultsOn(finishes, day));
    return [...resultsOfFriends(theirDays.get(day) ?? [], day)].flatMap(([mark, theirs]) => {
      const { lead } = meetingOf(yours, onTime(theirs));
      return lead === 0 ? [] : { mark, day, isWon: lead > 0 };
    });
  });
  return groupsOf(decided, ({ mark }) => mark);
}
