import type { VNode } from "preact";
import { weekdayAndDateOf } from "../../games/days.ts";
import { starsOfEntry } from "../../games/entry.ts";
import { count } from "../../games/words.ts";
import { leavingNoFocus } from "../../input/clicks.ts";
import { Stars } from "../../ui/stars.tsx";
import type { App } from "../app.ts";
import { type GameOfDay, nextOf } from "../day-reading.ts";
import { GamePicture } from "../game-picture.tsx";
import { play } from "../requests.ts";
import { Week } from "./week.tsx";
import { streakInWords, tallyOf, verbOf, waitInWords } from "./words.ts";

/** Its button covers all of it. */
function Tile({ app, game, isNext }: { app: App; game: GameOfDay; isNext: boolean }): VNode {
  const { daily, deal, result, isBegun, rivals } = game;
  const won = result && starsOfEntry(result);
  const verb = isBegun ? "Go on" : "Play";
  const open = (): void => (result ? app.show.result({ entry: result }) : play(app, deal));
  return (
    <div class={isNext ? "tile next" : "tile"}>
      <GamePicture deal={deal} />
      <span class="name">{daily.name}</span>
      <span class="brief">
        {result
          ? daily.briefResult(result)
          : rivals > 0
            ? count(rivals, "rival")
            : daily.brief(deal)}
      </span>
      <button
        aria-label={
          won === undefined
            ? `${verb}${isBegun ? " with" : ""} ${daily.name}`
            : `Open ${daily.name}, ${count(won, "star")}`
        }
        onClick={leavingNoFocus(open)}
      >
        {won === undefined ? <span class="verb">{verb} ▶</span> : <Stars won={won} />}
      </button>
    </div>
  );
}

/** The whole day under one button, which plays its next game. */
function Line({ app, games }: { app: App; games: GameOfDay[] }): VNode {
  const { shown } = app;
  const next = nextOf(games);
  const date = shown.isPast ? weekdayAndDateOf(shown.day.value) : undefined;
  return (
    <div class="line">
      <button
        aria-label={next ? `${verbOf(next)} ${next.daily.name}` : "See the day"}
        onClick={leavingNoFocus(next ? () => play(app, next.deal) : app.show.day)}
      />
      {next && <b aria-hidden>▶ {next.daily.name}</b>}
      {date && <span>{date}</span>}
      {!(next && date) && <span>{tallyOf(games)} ★</span>}
      <span class={next ? "if-wide" : ""}>
        {waitInWords(shown, "Next") ?? (!date && streakInWords(shown))}
      </span>
    </div>
  );
}

/** The day on the calculator. Its style shows as much of it as there is room for, or else only its line. */
export function DayPanel({ app }: { app: App }): VNode {
  const { shown } = app;
  const { games } = shown;
  const [next, wait] = [nextOf(games), waitInWords(shown)];
  return (
    <section id="day" class="panel" aria-label="The day">
      {games.length > 0 && (
        <div class="lcd">
          <div class="title">
            <h2>{weekdayAndDateOf(shown.day.value)}</h2>
            <span>{shown.isPast ? "a past day" : streakInWords(shown)}</span>
          </div>
          <div class="tiles">
            {games.map((game) => (
              <Tile key={game.daily.name} app={app} game={game} isNext={game === next} />
            ))}
          </div>
          <div class="foot">
            <Week shown={shown} />
            <p class="label">
              <span class={wait && "if-tall"}>{tallyOf(games)} stars</span>
              {wait && <span>{wait}</span>}
            </p>
          </div>
          <Line app={app} games={games} />
        </div>
      )}
    </section>
  );
}
