import type { VNode } from "preact";
import { type Category, measureOf } from "../../games/entry.ts";
import { figures } from "../../games/words.ts";
import { Plot } from "../../ui/plot.tsx";
import { type Choice, ChoiceButton, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { useJournal } from "../use-journal.ts";
import { CATEGORIES, RECENT, typicalOf } from "./figures.ts";
import { showTable } from "./table.tsx";

interface Summary {
  category: Category;
  games: number;
  best: number;
  /** The oldest first. */
  recent: number[];
}

async function summarise({ journal }: App): Promise<Summary[]> {
  const { kinds } = await journal.totals();
  const summaries = CATEGORIES.map(async (category) => {
    const totals = kinds[category.name];
    const recent = totals
      ? (await journal.ofCategory(category, RECENT)).map(measureOf).reverse()
      : [];
    return totals && recent.length > 0 ? [{ category, ...totals, recent }] : [];
  });
  return (await Promise.all(summaries)).flat();
}

function Statistics({ app, back }: { app: App; back: Choice }): VNode {
  const summaries = useJournal(app.journal, () => summarise(app));
  const here = { label: "Back", act: () => showStatistics(app, back) };
  return (
    <Sheet title="Statistics" size="large" choices={[back]}>
      {summaries?.length === 0 && (
        <p>Every game that you finish, in any mode, will be counted here.</p>
      )}
      <div class="columns">
        {summaries?.map(({ category, games, best, recent }) => (
          <section key={category.name} class="kind" aria-label={category.name}>
            <h3>{category.name}</h3>
            <dl>
              <dt>Games</dt>
              <dd>{figures(games)}</dd>
              <dt>Best</dt>
              <dd>{category.measure.inWords(best)}</dd>
              <dt>Typical</dt>
              <dd>{category.measure.inWords(typicalOf(recent))}</dd>
            </dl>
            <Plot
              lines={[recent.map((measure, at) => [at, measure])]}
              label={`The last ${recent.length}, which the table lists`}
            />
            <ChoiceButton
              label="Table"
              name={`Table of ${category.name}`}
              act={() => showTable({ app, category, back: here })}
            />
          </section>
        ))}
      </div>
      {summaries?.length ? (
        <p class="aside">The plots, and what is typical, go by the last {RECENT} games.</p>
      ) : null}
    </Sheet>
  );
}

export function showStatistics(app: App, back: Choice): void {
  showSheet(<Statistics app={app} back={back} />);
}
