// What the page keeps of a game that is not over. The format is in docs/page-formats.md.

import * as v from "valibot";
import type { Deal } from "../engine/game.ts";
import { asDaily, datedDayOf, DAYS_AHEAD } from "../games/daily.ts";
import { addDays, type Day, FIRST_DAY, today } from "../games/days.ts";
import { dealOf, dealText, isDealt } from "../games/deals.ts";
import { DAY, DEAL_FIELDS, MISSED, MOVES, TIME } from "../games/entry.ts";
import { movesFromText } from "../games/moves-text.ts";
import { StoredValues } from "./stored-values.ts";

export const UNDER_WAY = v.pipe(
  v.object({
    ...DEAL_FIELDS,
    /** As far as its last save. It is empty for a kind whose moves are not kept. */
    moves: MOVES,
    /** Absent until it is dealt. */
    begunAt: v.optional(TIME),
    begunOn: v.optional(DAY),
    /** The day whose game it is, or null. A page with no calendar leaves it out. */
    day: v.optional(v.nullable(DAY)),
    missed: MISSED,
    /** Another try of this day's game was already under way. */
    isPractice: v.optional(v.boolean()),
    /** A side game's, in base 64. */
    disk: v.optional(v.pipe(v.string(), v.maxLength(2048), v.base64())),
    /** As in an entry. */
    rival: v.optional(MOVES),
  }),
  v.check(
    (game) => isDealt(game) && (game.moves === "" || movesFromText(game, game.moves) !== undefined),
  ),
);

export type UnderWay = v.InferOutput<typeof UNDER_WAY>;

export class GamesUnderWay {
  private readonly stored: StoredValues<UnderWay>;

  /** Games that have one `placeOf` replace each other. */
  constructor(
    prefix: string,
    private readonly placeOf: (deal: Deal) => string,
  ) {
    this.stored = new StoredValues(prefix);
  }

  /** With no moves, if nothing is kept of it. */
  of(deal: Deal): UnderWay {
    return this.find(deal) ?? { ...dealOf(deal), moves: "" };
  }

  find(deal: Deal): UnderWay | undefined {
    const game = this.inPlaceOf(deal);
    return game && dealText(game) === dealText(deal) ? game : undefined;
  }

  /** It may be of another deal. */
  inPlaceOf(deal: Deal): UnderWay | undefined {
    return this.stored.get(this.placeOf(deal));
  }

  all(): UnderWay[] {
    return this.stored.all().filter(isDealt);
  }

  /** Returns false if storage refuses. */
  keep(game: UnderWay): boolean {
    return this.stored.set(this.placeOf(game), game);
  }

  drop(deal: Deal): void {
    this.stored.set(this.placeOf(deal));
  }

  /** These, and no others. */
  keepOnly(games: UnderWay[]): void {
    const places = games.map(this.placeOf);
    for (const game of this.all()) if (!places.includes(this.placeOf(game))) this.drop(game);
    for (const game of games) this.keep(game);
  }

  /**
   * The day whose game it is, if it counts as one. A code of the player's own may look like a date by chance,
   * so it counts only near that date.
   */
  dayOf({ begunAt, begunOn = today(), ...game }: UnderWay): Day | undefined {
    if (game.day !== undefined) return game.day ?? undefined;
    const day = begunAt ? datedDayOf(game) : asDaily(game)?.day;
    const earliest = this === sideGames ? FIRST_DAY : addDays(begunOn, -DAYS_AHEAD);
    return day && day >= earliest && day <= addDays(begunOn, DAYS_AHEAD) ? day : undefined;
  }
}

/** The player's own disk has one game of each mode. */
export const ownGames = new GamesUnderWay("swapper-moves-", ({ tag }) => String(tag));
/** The day's games and challenges, which are played beside those. */
export const sideGames = new GamesUnderWay("swapper-side-", dealText);

/** Where the first try of one of the day's games is under way, if it is. */
export function placeOfFirstTry(deal: Deal): GamesUnderWay | undefined {
  return [sideGames, ownGames].find((games) => {
    const game = games.find(deal);
    return game?.begunAt && !game.isPractice && games.dayOf(game);
  });
}

const opened = new StoredValues<Deal | false>("swapper-open-side");

/** The side game that is on screen, which all tabs share. */
export const openSideGame = {
  /** False for none, and absent if storage has been cleared. */
  get: (): Deal | false | undefined => opened.get(""),

  open(game: UnderWay): void {
    sideGames.keep(game);
    opened.set("", dealOf(game));
  },

  close(): void {
    if (opened.get("")) opened.set("", false);
  },
};
