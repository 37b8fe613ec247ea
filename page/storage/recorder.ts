import type { GameEvent } from "../engine/events.ts";
import type { Deal, Standing } from "../engine/game.ts";
import type { Move } from "../engine/moves.ts";
import { today } from "../games/days.ts";
import { dealOf } from "../games/deals.ts";
import type { Entry } from "../games/entry.ts";
import { kindOf } from "../games/kinds/table.ts";
import { movesFromText, movesToText } from "../games/moves-text.ts";
import { playbackOf, resultOf, type Rules } from "../games/playback.ts";
import { clock } from "../host/clock.ts";
import { type GamesUnderWay, ownGames, placeOfFirstTry, type UnderWay } from "./under-way.ts";

const RESULT = ["score", "outcome", "turns"] as const;
const RESIGN: Move = { act: "Resign", isInMove: false };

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
      if ("move" in event) this.note(event.move, event.deal);
      if ("verdict" in event && !event.verdict.isRight)
        this.noteMiss(event.verdict.word, event.deal);
      if (!("milestone" in event)) continue;
      const { milestone, game } = event;
      const moves = this.unsaved.splice(0);
      if (milestone === "Started") this.begin(game, rules);
      else if (milestone === "Saved" && moves.length > 0) this.save(game, moves);
      else if (milestone === "Ended") this.end(game, this.after(game, moves), rules);
      else if (milestone === "Replaced") this.replace(game, rules);
    }
  }

  /** Ends a game that is not on screen, as its END GAME would. */
  giveUp(deal: Deal, rules: Rules): void {
    const resigned = this.after(deal, [RESIGN]);
    // It may have been left in its last move.
    for (const record of [this.games.of(deal), resigned]) {
      const playback = playbackOf(rules, deal, record.moves);
      if (playback) return this.end(playback.game, record, rules);
    }
  }

  /** For a game that has gone from its disk with no end. One of the day's ends as it stood, so it gives no fresh try. */
  abandon(game: UnderWay, rules: Rules): void {
    if (this.games.dayOf(game)) this.giveUp(game, rules);
    this.games.drop(game);
  }

  private note(move: Move, deal: Deal): void {
    if (move.act !== "Hint" || kindOf(deal).recording?.step === "word")
      return void this.unsaved.push(move);
    // On a board, asking again shows the same hint. The cart may not save one, and a reload must not hide it.
    const moves = [...(movesFromText(deal, this.games.of(deal).moves) ?? []), ...this.unsaved];
    if (moves.at(-1)?.act !== "Hint") this.unsaved.push(move);
    if (this.unsaved.length === 1) this.save(deal, this.unsaved.splice(0));
  }

  private noteMiss(word: string, deal: Deal): void {
    if (kindOf(deal).recording) return;
    const game = this.games.of(deal);
    this.games.keep({ ...game, missed: [...new Set([...(game.missed ?? []), word])] });
  }

  private begin(deal: Deal, rules: Rules): void {
    const lost = this.games === ownGames && ownGames.inPlaceOf(deal);
    if (lost) this.abandon(lost, rules);
    const isPractice = (placeOfFirstTry(deal) ?? this.games) !== this.games;
    const day = this.games.dayOf({ ...dealOf(deal), moves: "" }) ?? null;
    const begun = { moves: "", begunAt: clock.date(), begunOn: today(), day };
    this.games.keep({ ...this.games.of(deal), ...begun, ...(isPractice && { isPractice }) });
  }

  private save(deal: Deal, moves: Move[]): void {
    if (kindOf(deal).recording) this.games.keep(this.after(deal, moves));
  }

  private after(deal: Deal, moves: Move[]): UnderWay {
    const game = this.games.of(deal);
    if (!kindOf(deal).recording) return game;
    const before = movesFromText(deal, game.moves) ?? [];
    return { ...game, moves: movesToText([...before, ...moves]) };
  }

  /** Moves that don't come to the result are left out: part of the game was played somewhere else. */
  private end(game: Standing, record: UnderWay, rules: Rules): void {
    const at = clock.date();
    const { moves, missed, rival, isPractice, begunAt = at, begunOn = today() } = record;
    const { score, outcome, turns } = game;
    const playback = playbackOf(rules, game, moves);
    const isWhole = playback && RESULT.every((field) => playback.game[field] === game[field]);
    const day = this.games.dayOf(record);
    this.file({
      ...dealOf(game),
      ...{ at, zone: clock.zone(), begunAt, score, outcome, turns },
      ...(isWhole && { moves, ...resultOf(playback) }),
      ...(missed && { missed }),
      ...(rival !== undefined && { rival }),
      ...(day && { day, isLate: begunOn > day }),
      ...(isPractice && { isPractice }),
    });
    this.games.drop(game);
  }

  /** As in the high scores, a game of points that makes way for another ends as it stands. So does one of the day's. */
  private replace(game: Standing, rules: Rules): void {
    const hasPoints = game.score > 0 && kindOf(game).countsWhenReplaced;
    const record = this.after(game, [RESIGN]);
    if (hasPoints || this.games.dayOf(record)) this.end(game, record, rules);
    else this.games.drop(game);
  }
}
