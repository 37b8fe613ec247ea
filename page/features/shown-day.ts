import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Challenge } from "../games/challenge.ts";
import { type Day, minutesLeftToday, today } from "../games/days.ts";
import { clock } from "../host/clock.ts";
import type { Journal } from "../storage/journal.ts";
import { type Streak, streakOf } from "../storage/streak.ts";
import type { Totals } from "../storage/totals.ts";
import { openSideGame, sideGames } from "../storage/under-way.ts";
import { type DayReading, type GameOfDay, gamesIn, readDay } from "./day-reading.ts";

interface Reading extends DayReading {
  totals: Totals;
  waiting: Challenge[];
}

/** So that it stays chosen over a reload. A game that has outlasted its day was not chosen. */
function pastDayInPlay(): Day | undefined {
  const deal = openSideGame.get();
  const { day, begunOn } = (deal && sideGames.find(deal)) || {};
  return day && begunOn && day < begunOn ? day : undefined;
}

/** The day that the page offers: today, or a past one that the player has chosen. Whatever reads it follows it. */
export class ShownDay {
  readonly today = signal(today());
  readonly minutesLeft = signal(minutesLeftToday());
  readonly day: ReadonlySignal<Day>;
  private readonly zone = signal(clock.zone());
  private readonly chosen = signal<Day | undefined>(undefined);
  private readonly reading = signal<Reading | undefined>(undefined);
  /** Counting goes through every day that was ever kept. */
  private readonly countedStreak = computed(
    () => this.totals && streakOf(this.totals, this.today.value, this.zone.value),
  );

  /** The journal is read once there is a picture. */
  constructor(
    private readonly journal: Journal,
    hasPicture: ReadonlySignal<boolean>,
  ) {
    this.day = computed(() => this.chosen.value ?? this.today.value);
    this.choose(pastDayInPlay());
    // A timer set for midnight would miss a sleep, or a change of the clock.
    clock.every(1000, () => this.followClock());
    effect(() => {
      if (!hasPicture.value) return undefined;
      const day = this.day.value;
      let latest = 0;
      const stop = journal.revision.subscribe(() => {
        const turn = ++latest;
        void this.read(day).then((reading) => turn === latest && (this.reading.value = reading));
      });
      return () => (latest++, stop());
    });
  }

  get isPast(): boolean {
    return this.day.value < this.today.value;
  }

  /** Empty until the journal has been read. */
  get games(): GameOfDay[] {
    return this.readingOfDay ? gamesIn(this.readingOfDay) : [];
  }

  /** The games of this day that friends have sent. */
  get received(): Challenge[] {
    return this.readingOfDay?.received ?? [];
  }

  /** On any game, of any day. */
  get waitingChallenges(): Challenge[] {
    return this.reading.value?.waiting ?? [];
  }

  /** These two are absent while the journal can't be read. */
  get totals(): Totals | undefined {
    return this.journal.isOpen.value ? this.reading.value?.totals : undefined;
  }

  get streak(): Streak | undefined {
    return this.countedStreak.value;
  }

  /** With no day, or one that is not past, it follows the clock. */
  choose(day?: Day): void {
    this.followClock();
    this.chosen.value = day && day < this.today.value ? day : undefined;
  }

  private get readingOfDay(): DayReading | undefined {
    const reading = this.reading.value;
    return reading?.day === this.day.value ? reading : undefined;
  }

  private followClock(): void {
    if (today() !== this.today.value) this.chosen.value = undefined;
    this.today.value = today();
    this.zone.value = clock.zone();
    this.minutesLeft.value = minutesLeftToday();
  }

  private async read(day: Day): Promise<Reading> {
    const { journal } = this;
    const [ofDay, totals, waiting] = await Promise.all([
      readDay(journal, day),
      journal.totals(),
      journal.waitingChallenges(),
    ]);
    return { ...ofDay, totals, waiting };
  }
}
