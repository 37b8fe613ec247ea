import type { GameEvent } from "../engine/events.ts";
import type { Deal, Standing } from "../engine/game.ts";
import type { Move } from "../engine/moves.ts";
import { asDaily, DAYS_AHEAD } from "../games/daily.ts";
import { addDays, type Day, today } from "../games/days.ts";
import { dealOf } from "../games/deals.ts";
import type { Entry } from "../games/entry.ts";
import { kindOf } from "../games/kinds/table.ts";
import { movesFromText, movesToText } from "../games/moves-text.ts";
import { playbackOf, type Rules } from "../games/playback.ts";
import { clock } from "../host/clock.ts";
import { type GamesUnderWay, sideGames, type UnderWay } from "./under-way.ts";

/** Writes down the moves of the games on one disk, and makes an entry of each that ends. */
export class Recorder {
  /** Those since the last save. A power cut takes them off the disk, and so off the record too. */
  private unsaved: Move[] = [];

  constructor(
    private readonly games: GamesUnderWay,
    private readonly file: (entry: Entry) => void,
  ) {}

  hear(events: GameEvent[], rules: Rules): void {
    for (const event of events) {
      if ("move" in event) this.unsaved.push(event.move);
      if (!("milestone" in event)) continue;
      const { milestone, game } = event;
      const moves = this.unsaved.splice(0);
      if (milestone === "Started") this.begin(game);
      else if (milestone === "Saved" && moves.length > 0) this.save(game, moves);
      else if (milestone === "Ended") this.end(game, this.after(game, moves), rules);
      else if (milestone === "Replaced") this.replace(game);
    }
  }

  /** Ends a game that is not on screen, as its END GAME would. */
  giveUp(deal: Deal, rules: Rules): void {
    const resigned = this.after(deal, [{ act: "Resign", isInMove: false }]);
    // It may have been left in its last move.
    for (const record of [this.games.of(deal), resigned]) {
      const playback = playbackOf(rules, deal, record.moves);
      if (playback) return this.end(playback.game, record, rules);
    }
  }

  private begin(deal: Deal): void {
    const begun = { moves: "", begunAt: clock.date(), begunOn: today() };
    if (kindOf(deal).recording) this.games.keep({ ...this.games.of(deal), ...begun });
  }

  private save(deal: Deal, moves: Move[]): void {
    if (kindOf(deal).recording) this.games.keep(this.after(deal, moves));
  }

  private after(deal: Deal, moves: Move[]): UnderWay {
    const game = this.games.of(deal);
    if (!kindOf(deal).recording) return game;
    const before = movesFromText(deal, game.moves) ?? [];
    return { ...game, moves: movesToText(deal, [...before, ...moves]) };
  }

  /** Moves that don't come to the result are left out: part of the game was played somewhere else. */
  private end(game: Standing, { moves, rival, begunOn = today() }: UnderWay, rules: Rules): void {
    const entry = entryOf(game);
    const playback = playbackOf(rules, game, moves);
    const isWhole = playback && RESULT.every((field) => playback.game[field] === game[field]);
    const points = playback?.track.map(([, figure]) => figure) ?? [];
    const day = this.dayOf(game, begunOn);
    this.file({
      ...entry,
      ...(isWhole && { moves, ...kindOf(game).recording?.details?.(points) }),
      ...(rival !== undefined && { rival }),
      ...(day && { day, isLate: begunOn > day }),
    });
    this.games.drop(game);
  }

  /** As in the high scores, a game of points that makes way for another ends as it stands. */
  private replace(game: Standing): void {
    if (game.score > 0 && kindOf(game).countsWhenReplaced) this.file(entryOf(game));
    this.games.drop(game);
  }

  /** A code of the player's own may look like a date by chance, so it counts only on that date. */
  private dayOf(deal: Deal, begunOn: Day): Day | undefined {
    const day = asDaily(deal)?.day;
    if (this.games !== sideGames) return day === begunOn ? day : undefined;
    return day && day <= addDays(begunOn, DAYS_AHEAD) ? day : undefined;
  }
}

const RESULT = ["score", "outcome", "turns"] as const;

function entryOf(game: Standing): Entry {
  const { score, outcome, turns } = game;
  return { ...dealOf(game), at: clock.date(), zone: clock.zone(), score, outcome, turns };
}
