// Takes the games of links into the journal. A link is kept whole, or not at all.

import { type Challenge, challengeId } from "../games/challenge.ts";
import { DAYS_AHEAD } from "../games/daily.ts";
import { addDays, today } from "../games/days.ts";
import { dealText } from "../games/deals.ts";
import { type Friend, MOST_FRIENDS } from "../games/friends.ts";
import type { Link } from "../games/links.ts";
import { playBack, resultOf, type Rules } from "../games/playback.ts";
import type { Sent } from "../games/sent.ts";
import { clock } from "../host/clock.ts";
import type { Journal } from "./journal.ts";

/** What came of a link. One that is refused has a `fault`. */
export interface Arrival extends Link {
  isOwn?: boolean;
  /** Its games as they stand in the journal, and how many of those are new. */
  kept: Challenge[];
  added: number;
  /** Whether its sender had already sent another result for one of them. */
  isOverruled?: boolean;
}

/** Or why the rules refuse one of them. */
function challengesIn(sent: Sent, rules: Rules): Challenge[] | string {
  const { sender, isWholeDay, games } = sent;
  // One game that comes too soon is played as a game of no day.
  const day = sent.day && sent.day <= addDays(today(), DAYS_AHEAD) ? sent.day : undefined;
  if (sent.day && !day && isWholeDay)
    return "Its day has not come yet. Check the date on both devices.";
  const challenges: Challenge[] = [];
  for (const game of games) {
    const playback = playBack(rules, game, game.moves);
    if (typeof playback === "string") return `It is an impossible game. ${playback}`;
    challenges.push({
      ...game,
      friend: sender?.mark,
      day,
      result: resultOf(playback),
      at: clock.date(),
      isWaiting: !day,
    });
  }
  return challenges;
}

export async function receive(journal: Journal, rules: Rules, links: Link[]): Promise<Arrival[]> {
  const deals = new Map(
    links.flatMap(({ sent }) => sent?.games ?? []).map((game) => [dealText(game), game]),
  );
  const before = await Promise.all([...deals.values()].map((deal) => journal.challengesOn(deal)));
  const known = new Map(before.flat().map((each) => [challengeId(each), each]));
  const marks = new Set(journal.friends.all().map(({ mark }) => mark));
  const [senders, taken]: [Friend[], Challenge[]] = [[], []];

  const take = (sent: Sent): Partial<Arrival> => {
    const { sender } = sent;
    if (journal.friends.isMine(sender?.mark)) return { isOwn: true };
    if (sender && !marks.has(sender.mark) && marks.size >= MOST_FRIENDS)
      return {
        fault: `It is from a new friend, and at most ${MOST_FRIENDS} are kept. Remove one under MORE, Friends.`,
      };
    const challenges = challengesIn(sent, rules);
    if (typeof challenges === "string") return { fault: challenges };
    if (sender) {
      marks.add(sender.mark);
      senders.push(sender);
    }
    const added = challenges.filter((each) => !known.has(challengeId(each)));
    for (const each of added) known.set(challengeId(each), each);
    const isStanding = (each: Challenge): boolean =>
      known.get(challengeId(each))?.moves === each.moves;
    taken.push(...challenges.filter(isStanding));
    return {
      kept: challenges.map((each) =>
        isStanding(each) ? each : (known.get(challengeId(each)) ?? each),
      ),
      added: added.length,
      isOverruled: !challenges.every(isStanding),
    };
  };

  const arrivals = links.map((link) => ({
    ...link,
    kept: [],
    added: 0,
    ...(link.sent && take(link.sent)),
  }));
  journal.friends.add(senders);
  journal.receive(taken);
  return arrivals;
}
