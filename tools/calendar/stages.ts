import { addDays, type Day } from "../../page/games/days.ts";
import { CALENDAR_START, datedStage } from "../../page/games/dated.ts";
import type { CalendarDay } from "../assets/calendar-file.ts";
import { readStages } from "../assets/stages.ts";
import type { Random } from "../lib/random.ts";
import { Bot, type Rules } from "../rules/rules.ts";

export const GAMES = 200;
export const STAGE_GAP = 21;
const [FEWEST_WINS, MOST_WINS] = [0.3 * GAMES, 0.75 * GAMES];
const FEWEST_MOVES = 6;
/** Of one stage, before another is tried. */
const DEALS_TRIED = 30;
/** Above every code, so that no seed can be taken for a date. */
const FIRST_SEED = 1_000_001;

const chapterOf = (stage: number): number => Math.ceil(stage / 10);

export interface Trial {
  /** These two are of the casual player's games. */
  wins: number;
  fewestMoves: number;
  /** In any game of that player's, or in the careful player's. */
  mostStars: number;
}

export function tryDeal(rules: Rules, stage: number, seed: number): Trial {
  const trial = {
    wins: 0,
    fewestMoves: Infinity,
    mostStars: rules.playQuest(stage, seed, Bot.Careful, 1),
  };
  for (let game = 1; game <= GAMES; game++) {
    const stars = rules.playQuest(stage, seed, Bot.Casual, game);
    if (stars === 0) continue;
    trial.wins++;
    trial.fewestMoves = Math.min(trial.fewestMoves, rules.movesPlayed.value);
    trial.mostStars = Math.max(trial.mostStars, stars);
  }
  return trial;
}

export function faultOfTrial({ wins, fewestMoves, mostStars }: Trial): string | undefined {
  if (wins < FEWEST_WINS || wins > MOST_WINS) return `is won in ${wins} of ${GAMES} casual games`;
  if (fewestMoves < FEWEST_MOVES) return `is won in ${fewestMoves} moves`;
  return mostStars < 3 ? "gave nobody three stars" : undefined;
}

/** Why a stage can't follow these days, if it can't. Those before the calendar count too. */
export function faultOfOrder(stage: number, before: CalendarDay[]): string | undefined {
  const dayBack = (days: number): Day => addDays(CALENDAR_START, before.length - days);
  const stageBack = (days: number): number => before.at(-days)?.stage ?? datedStage(dayBack(days));
  if (chapterOf(stageBack(1)) === chapterOf(stage))
    return "is of the same chapter as the day before";
  for (let days = 1; days <= STAGE_GAP; days++)
    if (stageBack(days) === stage) return `came ${days} days before`;
  return undefined;
}

/** A stage that has no fair deal is never chosen. */
export function chooseStage(
  rules: Rules,
  before: CalendarDay[],
  random: Random,
): Pick<CalendarDay, "stage" | "seed"> {
  const stages = readStages()
    .map((_, index) => index + 1)
    .filter((stage) => !faultOfOrder(stage, before));
  for (;;) {
    const stage = random.pick(stages);
    for (let tries = 0; tries < DEALS_TRIED; tries++) {
      // The cart sets a seed's lowest bit.
      const seed = FIRST_SEED + 2 * random.below(4_000_000);
      if (!faultOfTrial(tryDeal(rules, stage, seed))) return { stage, seed };
    }
  }
}
