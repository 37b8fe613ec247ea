import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dateOf, dayAt } from "../../games/days.ts";
import { numberInWords } from "../../games/deals.ts";
import { type Category, type Entry, idOf, starsOfEntry } from "../../games/entry.ts";
import { figureInBrief, footnoteOf, resultInWords } from "../../games/results.ts";
import { returnTo } from "../../ui/return-to.ts";
import { type Choice, ChoiceButton, Sheet, showSheet } from "../../ui/sheet.tsx";
import { Stars } from "../../ui/stars.tsx";
import type { App } from "../app.ts";
import { UNREAD_JOURNAL, useJournal } from "../use-journal.ts";
import { RECENT } from "./figures.ts";

interface Props {
  app: App;
  category: Category;
  back: Choice;
  rows?: number;
  /** The id of the game that the player comes back from. */
  leftBy?: string;
}

interface RowProps {
  entry: Entry;
  open: () => void;
  isReturnedTo: boolean;
}

/** One of the day's games is listed under its own day, and says when it was played if that was another. */
function Row({ entry, open, isReturnedTo }: RowProps): VNode {
  const playedOn = dayAt(entry.at, entry.zone);
  const date = dateOf(entry.day ?? playedOn);
  const won = starsOfEntry(entry);
  return (
    <tr ref={isReturnedTo ? returnTo : undefined}>
      <td>
        {date} <small>{numberInWords(entry)}</small>
        {entry.day && entry.day !== playedOn && <small>played {dateOf(playedOn)}</small>}
      </td>
      <td>
        {won === undefined ? (
          resultInWords(entry) + footnoteOf(entry)
        ) : (
          <>
            <Stars won={won} /> <small>{figureInBrief(entry)}</small>
          </>
        )}
      </td>
      <td>
        <ChoiceButton
          label="Open"
          name={`Open ${date}, ${numberInWords(entry)}${entry.isPractice ? ", practice" : ""}`}
          act={open}
        />
      </td>
    </tr>
  );
}

/** The first tries of one category, and then its practice, each with the latest first. */
function Table(props: Props): VNode {
  const { app, category, back } = props;
  const [rows, setRows] = useState(props.rows ?? RECENT);
  const ask = (isPractice: boolean): Promise<Entry[]> =>
    app.journal.ofCategory(category, rows + 1, isPractice);
  const lists =
    useJournal(app.journal, () => Promise.all([ask(false), ask(true)]), String(rows)) ?? [];
  const backTo = (leftBy: string): Choice => ({
    label: "Back",
    act: () => showTable({ ...props, rows, leftBy }),
  });
  const earlier = { label: "Earlier games", stays: true, act: () => setRows(rows * 2) };
  const hasMore = lists.some((entries) => entries.length > rows);
  const tableOf = (entries: Entry[], heading: string): VNode => (
    <table key={heading}>
      <thead>
        <tr>
          <th>{heading}</th>
          <th colSpan={2}>Result</th>
        </tr>
      </thead>
      <tbody>
        {entries.slice(0, rows).map((entry) => (
          <Row
            key={idOf(entry)}
            entry={entry}
            open={() => app.show.result({ entry, back: backTo(idOf(entry)) })}
            isReturnedTo={idOf(entry) === props.leftBy}
          />
        ))}
      </tbody>
    </table>
  );
  return (
    <Sheet title={category.name} size="large" choices={hasMore ? [back, earlier] : [back]}>
      {!app.journal.isOpen.value && <p role="status">{UNREAD_JOURNAL}</p>}
      {lists.map((entries, at) => entries.length > 0 && tableOf(entries, at ? "Practice" : "Game"))}
    </Sheet>
  );
}

export function showTable(props: Props): void {
  showSheet(<Table {...props} />);
}
