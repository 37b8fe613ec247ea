import { readFileSync } from "node:fs";
import { Observer } from "../../page/engine/observer.ts";
import { OBSERVER } from "../../tools/lib/paths.ts";

const observer = await Observer.start(readFileSync(OBSERVER));

/** The page's observer, looking at a console. */
export function look(console) {
  observer.look(console.memory);
  return observer;
}

/** Has the observer follow a console from now on, as the page does. Returns the list that it fills. */
export function follow(console, events = []) {
  console.beforeUpdate = () => events.push(...observer.foresee(console.memory, console.disk));
  return events;
}
