// Who sent a link, and who the player is. The format is in docs/page-formats.md.

import * as v from "valibot";
import { TIME } from "./entry.ts";
import { tidyName } from "./names.ts";

export const MOST_FRIENDS = 200;
export const MARK_DIGITS = 8;
export const YOU = "You";
export const NAMELESS = "A friend";

/** Random, and the same in all of one player's links. */
export const MARK = v.pipe(v.string(), v.regex(/^[\dA-Za-z]*$/), v.length(MARK_DIGITS));
const NAME = v.pipe(v.string(), v.transform(tidyName), v.string());

const SENDER = v.object({
  mark: MARK,
  /** Empty if it is left out. */
  name: NAME,
  /** When that was chosen, to the second. The latest name stands, in whatever order links are opened. */
  namedAt: TIME,
});

export const FRIEND = v.object({
  ...SENDER.entries,
  /** What the player has renamed them to, and when. An empty one gives way to their own name again. */
  nickname: v.optional(v.object({ name: NAME, namedAt: TIME })),
});

export const ME = v.object({
  ...SENDER.entries,
  /** When the mark was made. */
  since: TIME,
  /** Those that the player's other devices had, before a restore. */
  otherMarks: v.array(MARK),
});

export type Sender = v.InferOutput<typeof SENDER>;
export type Friend = v.InferOutput<typeof FRIEND>;
export type Me = v.InferOutput<typeof ME>;
export type Named = Pick<Sender, "name" | "namedAt">;

function laterName(a: Named, b: Named): Named {
  const { name, namedAt } = (a.namedAt === b.namedAt ? a.name > b.name : a.namedAt > b.namedAt)
    ? a
    : b;
  return { name, namedAt };
}

/** It is later than the one `before`, whatever the clock says. */
export function newName(name: string, now: number, before?: Named): Named {
  return { name, namedAt: Math.max(now - (now % 1000), (before?.namedAt ?? 0) + 1000) };
}

/** All that two records of one friend know. Their order makes no difference. */
export function combinedFriend(a: Friend, b: Friend): Friend {
  const nickname =
    a.nickname && b.nickname ? laterName(a.nickname, b.nickname) : (a.nickname ?? b.nickname);
  return { mark: a.mark, ...laterName(a, b), ...(nickname && { nickname }) };
}

/** Likewise for two devices of the player's. The older mark is the one that more friends will know. */
export function combinedMe(a: Me, b: Me): Me {
  const { mark, since } = (a.since === b.since ? a.mark < b.mark : a.since < b.since) ? a : b;
  const marks = new Set([...marksOf(a), ...marksOf(b)]);
  return {
    mark,
    ...laterName(a, b),
    since,
    otherMarks: [...marks].filter((each) => each !== mark).sort(),
  };
}

export function marksOf(me?: Me): string[] {
  return me ? [me.mark, ...me.otherMarks] : [];
}

export const nameOf = ({ name, nickname }: Friend): string => nickname?.name || name;

/** By their marks. Where two would look alike, or one like the player, each has the start of its mark too. */
export function namesOf(friends: Friend[]): Map<string, string> {
  const shown = friends.map((friend) => nameOf(friend) || NAMELESS);
  const looks = [...shown, YOU, NAMELESS].map((name) => name.toUpperCase());
  return new Map(
    friends.map(({ mark }, at) => {
      const isAlone = looks.indexOf(looks[at]) === looks.lastIndexOf(looks[at]);
      return [mark, isAlone ? shown[at] : `${shown[at]} (${mark.slice(0, 3).toUpperCase()})`];
    }),
  );
}
