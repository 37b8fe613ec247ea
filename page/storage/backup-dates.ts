// When to remind the player of a backup.

import { addDays, type Day } from "../games/days.ts";
import { StoredValues } from "./stored-values.ts";

const WEEK = 7;
/** No month is longer. */
const QUIET_DAYS = 31;

const dates = new StoredValues<Day>("swapper-backup-");

export function noteBackup(today: Day): void {
  dates.set("made", today);
}

/** Once a week's streak is at stake. The offer stays for its day, unless a backup is made. */
export function isBackupDue(streak: number, today: Day): boolean {
  const isRecent = (day?: Day): boolean =>
    day !== undefined && day <= today && today < addDays(day, QUIET_DAYS);
  const offered = dates.get("offered");
  return (
    streak >= WEEK && !isRecent(dates.get("made")) && (offered === today || !isRecent(offered))
  );
}

export function noteOffer(today: Day): void {
  dates.set("offered", today);
}
