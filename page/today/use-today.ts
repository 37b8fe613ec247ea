import { useEffect, useState } from "preact/hooks";
import { type Day, today } from "../records/days.ts";

/** A timer set for midnight would miss a sleep, or a change of the clock. */
export function useToday(): Day {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}
