import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dateOf, dayAt } from "../../games/days.ts";
import { numberInWords } from "../../games/deals.ts";
import { type Category, type Entry, idOf, resultAmong } from "../../games/entry.ts";
import { footnoteOf, resultInWords } from "../../games/results.ts";
import { type Choice, ChoiceButton, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { useJournal } from "../use-journal.ts";
import { RECENT } from "./figures.ts";

interface Props {
  app: App;
  category: Category;
  back: Choice;
  rows?: number;
}

/** The games of one category, the latest first. */
function Table(props: Props): VNode {
  const { app, category, back } = props;
  const [rows, setRows] = useState(props.rows ?? RECENT);
  const entries =
    useJournal(app.journal, () => app.journal.ofCategory(category, rows + 1), String(rows)) ?? [];
  const here = { label: "Back", act: () => showTable({ ...props, rows }) };
  const earlier = { label: "Earlier games", stays: true, act: () => setRows(rows * 2) };
  const isPractice = (entry: Entry): boolean =>
    entry.day !== undefined && (entry.isPractice ?? resultAmong(entries, entry) !== entry);
  return (
    <Sheet
      title={category.name}
      size="large"
      choices={entries.length > rows ? [back, earlier] : [back]}
    >
      <table>
        <thead>
          <tr>
            <th>Game</th>
            <th colSpan={2}>Result</th>
          </tr>
        </thead>
        <tbody>
          {entries.slice(0, rows).map((entry) => {
            const date = dateOf(dayAt(entry.at, entry.zone));
            return (
              <tr key={idOf(entry)}>
                <td>
                  {date} <small>{numberInWords(entry)}</small>
                </td>
                <td>
                  {resultInWords(entry) + footnoteOf({ ...entry, isPractice: isPractice(entry) })}
                </td>
                <td>
                  <ChoiceButton
                    label="Open"
                    name={`Open ${date}, ${numberInWords(entry)}`}
                    act={() => app.show.result({ entry, back: here })}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Sheet>
  );
}

export function showTable(props: Props): void {
  showSheet(<Table {...props} />);
}
