import type { VNode } from "preact";
import { type Category, type Entry, measureOf } from "../../games/entry.ts";
import { figures } from "../../games/words.ts";
import { type Summary, summaryOf } from "../../storage/totals.ts";
import { Plot } from "../../ui/plot.tsx";
import { returnTo } from "../../ui/return-to.ts";
import { type Choice, ChoiceButton, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { UNREAD_JOURNAL, useJournal } from "../use-journal.ts";
import { CATEGORIES, RECENT, typicalOf } from "./figures.ts";
import { SkillPlot } from "./skill.tsx";
import { StarCounts } from "./stars.tsx";
import { showTable } from "./table.tsx";

interface Props {
  app: App;
  back: Choice;
  /** The name of the category whose table the player comes back from. */
  leftBy?: string;
}

interface Figures extends Summary {
  category: Category;
  /** The last first tries, the oldest first, and their measures. */
  entries: Entry[];
  recent: number[];
}

async function summarise({ journal }: App): Promise<Figures[]> {
  const totals = await journal.totals();
  const played = CATEGORIES.map((category) => ({
    category,
    ...summaryOf(totals, category),
  })).filter(({ games, practice }) => games + practice > 0);
  return Promise.all(
    played.map(async (summary) => {
      const entries = (await journal.ofCategory(summary.category, RECENT)).reverse();
      return { ...summary, entries, recent: entries.map(measureOf) };
    }),
  );
}

function Statistics({ app, back, leftBy }: Props): VNode {
  const summaries = useJournal(app.journal, () => summarise(app));
  const totals = useJournal(app.journal, () => app.journal.totals());
  const isRead = app.journal.isOpen.value;
  const backTo = (name: string): Choice => ({
    label: "Back",
    act: () => showStatistics(app, back, name),
  });
  return (
    <Sheet title="Statistics" size="large" choices={[back]}>
      {!isRead && <p role="status">{UNREAD_JOURNAL}</p>}
      {isRead && summaries?.length === 0 && (
        <p>Every game that you finish, in any mode, will be counted here.</p>
      )}
      {totals && <StarCounts totals={totals} />}
      <div>
        {summaries?.map(({ category, games, best, practice, entries, recent }) => (
          <section
            key={category.name}
            class="kind"
            aria-label={category.name}
            ref={category.name === leftBy ? returnTo : undefined}
          >
            <h3>{category.name}</h3>
            <dl class="label">
              <dt>Games</dt>
              <dd>{figures(games)}</dd>
              <dt>Best</dt>
              <dd>{recent.length > 0 ? category.measure.inWords(best) : "none"}</dd>
              <dt>Typical</dt>
              <dd>{recent.length > 0 ? category.measure.inWords(typicalOf(recent)) : "none"}</dd>
              {practice > 0 && (
                <>
                  <dt>Practice</dt>
                  <dd>{figures(practice)}</dd>
                </>
              )}
            </dl>
            <ChoiceButton
              label="Table"
              name={`Table of ${category.name}`}
              act={() => showTable({ app, category, back: backTo(category.name) })}
            />
            {recent.length > 1 && (
              <Plot
                lines={[recent.map((measure, at) => [at, measure])]}
                title={`The last ${recent.length} games`}
                ends={["oldest", "newest"]}
                heightInWords={category.measure.inWords}
              />
            )}
            <SkillPlot entries={entries} />
          </section>
        ))}
      </div>
      {summaries?.length ? (
        <p>Only a first try counts as a game. What is typical goes by the last {RECENT}.</p>
      ) : null}
    </Sheet>
  );
}

export function showStatistics(app: App, back: Choice, leftBy?: string): void {
  showSheet(<Statistics app={app} back={back} leftBy={leftBy} />);
}
