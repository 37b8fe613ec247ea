import type { VNode } from "preact";
import { starsIn, starsOfEntry } from "../../games/entry.ts";
import { YOU } from "../../games/friends.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { tableOfDay } from "../../games/tables.ts";
import { Name } from "../../ui/name.tsx";
import type { App } from "../app.ts";
import { type DayReading, type GameOfDay, resultsAmong } from "../day-reading.ts";

interface Props {
  app: App;
  reading: DayReading;
  games: GameOfDay[];
}

/** Each player's stars in each of a day's games, and in all. */
export function StarTable({ app, reading: { day, received }, games }: Props): VNode {
  const { friends } = app.journal;
  const rows = tableOfDay(day, resultsAmong(games), received, friends.me?.mark);
  return (
    <table class="star-table">
      <thead>
        <tr>
          <td colSpan={2} />
          {games.map(({ daily: { name } }) => (
            <th key={name} scope="col" aria-label={name}>
              {name[0]}
            </th>
          ))}
          <th scope="col" aria-label="Stars in all">
            ★
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ mark, isYou, place, results }) => (
          <tr key={mark ?? YOU} data-you={isYou}>
            <td>{place}</td>
            <th scope="row">
              <Name name={isYou ? YOU : friends.nameOf(mark)} />
              {results.some(({ isLate }) => isLate) && <span class="label"> (late)</span>}
            </th>
            {games.map(({ daily }) => {
              const result = results.find((each) => kindOf(each).daily === daily);
              return <td key={daily.name}>{result ? starsOfEntry(result) : "-"}</td>;
            })}
            <td>{starsIn(results)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
