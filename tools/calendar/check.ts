// `npm run calendar:check` proves every day of the calendar with the cart's own rules.

import { readCalendar } from "../assets/calendar-file.ts";
import { Problem, runCommand } from "../lib/command.ts";
import { buildRules, loadRules } from "../rules/rules.ts";
import { prove } from "./prove.ts";
import { GAMES } from "./stages.ts";

await runCommand("calendar:check", async () => {
  await buildRules();
  const days = readCalendar();
  const { faults, trials, wordGap } = prove(days, loadRules(), (at) => {
    if (at % 100 === 0) console.log(days[at].day);
    return true;
  });
  if (faults.length > 0) throw new Problem(faults.join("\n"));
  const shares = trials.map(({ wins }) => (100 * wins) / GAMES);
  console.log(`${days.length} days, to ${days.at(-1)?.day}, are sound.
The casual player wins from ${Math.min(...shares)}% to ${Math.max(...shares)}% of a day's games, none in under ${Math.min(...trials.map(({ fewestMoves }) => fewestMoves))} moves.
${new Set(days.map(({ stage }) => stage)).size} stages come. No word comes again in under ${wordGap} days.`);
});
