import type { VNode } from "preact";
import { DAILIES } from "../../games/daily.ts";
import { addDays, type Day, FIRST_DAY, inWords } from "../../games/days.ts";
import { type Entry, resultAmong } from "../../games/entry.ts";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

interface Props {
  today: Day;
  chosen: Day;
  choose: (day: Day) => void;
  /** Of the chosen day's month. Absent until the journal has been read. */
  entries?: Entry[];
}

export function daysOfMonth(day: Day): Day[] {
  const first = `${day.slice(0, 8)}01`;
  return Array.from({ length: 31 }, (_, at) => addDays(first, at)).filter((each) =>
    each.startsWith(day.slice(0, 8)),
  );
}

function Square({ day, today, chosen, choose, entries }: Props & { day: Day }): VNode {
  const ofDay = (entries ?? []).filter((entry) => entry.day === day);
  const results = entries ? DAILIES.map((daily) => resultAmong(ofDay, daily.dealOn(day))) : [];
  const done = results.filter((result) => result !== undefined);
  const late = done.filter(({ isLate }) => isLate).length;
  const tally = `${done.length} of ${DAILIES.length}${late ? `, ${late} late` : ""}`;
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
      <span>
        {results.map((result, at) => (
          <i key={at} class={result ? (result.isLate ? "late" : "done") : ""} />
        ))}
      </span>
    </button>
  );
}

/** A month, with a dot for each of a day's games. */
export function Calendar(props: Props): VNode {
  const { today, chosen, choose } = props;
  const days = daysOfMonth(chosen);
  const [before, after] = [addDays(days[0], -1), addDays(days[0], days.length)];
  const blanks = (new Date(days[0]).getUTCDay() + 6) % 7;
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
        {WEEKDAYS.map((name) => (
          <span key={name} aria-hidden>
            {name}
          </span>
        ))}
        {blanks > 0 && <span style={`grid-column: span ${blanks}`} />}
        {days.map((day) => (
          <Square key={day} day={day} {...props} />
        ))}
      </div>
      <p class="aside">Half a dot is a game played late.</p>
    </section>
  );
}
