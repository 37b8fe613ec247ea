import type { VNode } from "preact";
import { getWeekStartByRegion } from "weekstart";
import { gamesOn } from "../../games/daily.ts";
import { addDays, type Day, FIRST_DAY, inWords, numberOfDay } from "../../games/days.ts";
import { type Entry, resultOn, starsOfEntry } from "../../games/entry.ts";
import { count, sum } from "../../games/words.ts";

const WEEKDAYS = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];

interface Props {
  today: Day;
  chosen: Day;
  choose: (day: Day) => void;
  /** Of the chosen day's month. Absent until the journal has been read. */
  entries?: Entry[];
  /** The numbers of the days on which a rest day was spent. */
  rested: number[];
}

export function daysOfMonth(day: Day): Day[] {
  const first = `${day.slice(0, 8)}01`;
  return Array.from({ length: 31 }, (_, at) => addDays(first, at)).filter((each) =>
    each.startsWith(day.slice(0, 8)),
  );
}

/** From Sunday, 0. */
function firstWeekday(): number {
  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  return getWeekStartByRegion(new Intl.Locale(locale).maximize().region ?? "");
}

function Square({ day, today, chosen, choose, entries, rested }: Props & { day: Day }): VNode {
  const games = gamesOn(day);
  const done = games.flatMap(({ daily }) => resultOn(entries ?? [], daily, day) ?? []);
  const won = sum(done.map((entry) => starsOfEntry(entry) ?? 0));
  const late = done.filter(({ isLate }) => isLate).length;
  const isRest = rested.includes(numberOfDay(day));
  const tally = [
    `${done.length} of ${games.length}`,
    late > 0 && `${late} late`,
    done.length > 0 && count(won, "star"),
    isRest && "rest day",
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <button
      aria-label={`${inWords(day, { day: "numeric", month: "long" })}, ${entries ? tally : "unknown"}`}
      aria-current={day === today ? "date" : undefined}
      aria-pressed={day === chosen}
      tabIndex={day === chosen ? 0 : -1}
      disabled={day > today}
      onClick={() => choose(day)}
    >
      {Number(day.slice(8))}
      <span
        class={late === done.length ? "late" : undefined}
        data-note={done.length > 0 ? `★${won}` : isRest ? "rest" : ""}
      />
    </button>
  );
}

/** A month, with each day's stars. */
export function Calendar(props: Props): VNode {
  const { today, chosen, choose } = props;
  const days = daysOfMonth(chosen);
  const [before, after] = [addDays(days[0], -1), addDays(days[0], days.length)];
  const first = firstWeekday();
  const blanks = (new Date(days[0]).getUTCDay() + 7 - first) % 7;
  return (
    <section class="calendar" aria-label="Calendar">
      <div class="month">
        <button
          aria-label="The month before"
          disabled={before < FIRST_DAY}
          onClick={() => choose(before)}
        >
          ◀
        </button>
        <h3>{inWords(chosen, { month: "long", year: "numeric" })}</h3>
        <button
          aria-label="The month after"
          disabled={after > today}
          onClick={() => choose(daysOfMonth(after).includes(today) ? today : after)}
        >
          ▶
        </button>
      </div>
      <div class="days">
        {[...WEEKDAYS.slice(first), ...WEEKDAYS.slice(0, first)].map((name) => (
          <span key={name} aria-hidden>
            {name}
          </span>
        ))}
        {blanks > 0 && <span style={`grid-column: span ${blanks}`} />}
        {days.map((day) => (
          <Square key={day} day={day} {...props} />
        ))}
      </div>
      <p class="aside">Stars in a dark box were won on the day.</p>
    </section>
  );
}
