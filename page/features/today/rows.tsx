import type { VNode } from "preact";
import type { Deal } from "../../engine/game.ts";
import type { Challenge } from "../../games/challenge.ts";
import { captionOfDeal } from "../../games/daily.ts";
import { starsOfEntry } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { footnoteOf, wordsAfterStars } from "../../games/results.ts";
import { tableOfDay } from "../../games/tables.ts";
import { count } from "../../games/words.ts";
import { sideGames } from "../../storage/under-way.ts";
import { ChoiceButton } from "../../ui/sheet.tsx";
import { Stars } from "../../ui/stars.tsx";
import type { App } from "../app.ts";
import { type GameOfDay, resultsAmong } from "../day-reading.ts";
import { GamePicture } from "../game-picture.tsx";
import { play } from "../requests.ts";
import { verbOf } from "./words.ts";

/** One of a day's games, to play or with its result. */
export function DailyRow({
  app,
  game,
  isNext,
}: {
  app: App;
  game: GameOfDay;
  isNext: boolean;
}): VNode {
  const { daily, deal, result, isBegun } = game;
  const verb = verbOf(game);
  const toPlay = isBegun ? "under way" : kindOf(deal).recording?.blurb(deal);
  return (
    <li>
      <GamePicture deal={deal} />
      <p>
        <b>
          {daily.name} {result && <Stars won={starsOfEntry(result) ?? 0} />}
        </b>{" "}
        {result ? wordsAfterStars(result) + footnoteOf(result) : toPlay}
      </p>
      <ChoiceButton
        isFirst={isNext}
        label={verb}
        name={`${verb} ${daily.name}`}
        act={() => (result ? app.show.result({ entry: result }) : play(app, deal))}
      />
    </li>
  );
}

/** Absent until a friend has sent one of the day's games. */
export function FriendsRow({ app }: { app: App }): VNode | null {
  const { day, games, received } = app.shown;
  if (received.length === 0) return null;
  const table = tableOfDay(day.value, resultsAmong(games), received);
  const place = table.find(({ isYou }) => isYou)?.place;
  return (
    <ul class="rows">
      <li>
        <p>
          <b>Friends</b> {table.length > 1 && `you are number ${place} of ${table.length}`}
        </p>
        <ChoiceButton label="Table" act={() => app.show.tables({ day: day.value })} />
      </li>
    </ul>
  );
}

/** A game on which challenges wait, or a side game that is under way. */
export function WaitingRow({
  app,
  deal,
  challenges,
}: {
  app: App;
  deal: Deal;
  challenges: Challenge[];
}): VNode {
  const name = captionOfDeal(deal);
  const waiting = challenges.length === 1 ? "a challenge" : count(challenges.length, "challenge");
  const state = [challenges.length > 0 && waiting, sideGames.of(deal).begunAt && "under way"];
  const open = (): void =>
    challenges.length > 0 ? app.show.challenge(challenges[0]) : app.show.invitation(deal);
  return (
    <li>
      <p>
        <b>{name}</b> {state.filter(Boolean).join(", ")}
      </p>
      <ChoiceButton label="Open" name={`Open ${name}`} act={open} />
    </li>
  );
}
