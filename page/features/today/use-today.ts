import { useEffect, useState } from "preact/hooks";
import { type Day, today } from "../../games/days.ts";
import { clock } from "../../host/clock.ts";

/** A timer set for midnight would miss a sleep, or a change of the clock. */
export function useToday(): Day {
  const [day, setDay] = useState(today);
  useEffect(() => clock.every(1000, () => setDay(today())), []);
  return day;
}
