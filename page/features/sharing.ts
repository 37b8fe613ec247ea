// Sends a result or a day. The first time that a link is made, it asks for a name.

import { initialsOn } from "../engine/disk-file.ts";
import type { Day } from "../games/days.ts";
import type { Entry } from "../games/entry.ts";
import type { Sender } from "../games/friends.ts";
import { lineOfEntry, linesOfDay } from "../games/lines.ts";
import { publicAddress } from "../host/address.ts";
import { send } from "../ui/send.ts";
import { type Choice, CLOSE } from "../ui/sheet.tsx";
import type { App } from "./app.ts";
import { askForName } from "./name-sheet.tsx";

export const NAME_PROMPT = "Friends see it in their tables. You can leave it out.";
export const WHAT_A_LINK_HOLDS =
  "A link holds this name, your moves and hints, and a random mark that tells you from others. Anybody who has the link can read them. Nothing goes to a server.";

/** A browser shares only at once upon a press, so nothing here waits. */
function sendAsMe({ journal, saves }: App, textOf: (me: Sender) => string, back = CLOSE): void {
  const { me } = journal.friends;
  if (me) return void send(textOf(me), back);
  askForName({
    title: "Your name",
    prompt: NAME_PROMPT,
    name: initialsOn(saves.newest),
    lines: [WHAT_A_LINK_HOLDS],
    label: "Send",
    take(name) {
      // A phone's share dialog opens over the sheet that led here.
      back.act?.();
      void send(textOf(journal.friends.nameMe(name)), back);
    },
    others: [back],
  });
}

/** `answered` are the moves of the game that it is sent back against. */
export function shareEntry(app: App, entry: Entry, back?: Choice, answered?: string): void {
  if (entry.moves === undefined) void send(lineOfEntry(entry, publicAddress()), back);
  else sendAsMe(app, (me) => lineOfEntry(entry, publicAddress(), me, answered), back);
}

export function shareDay(app: App, day: Day, results: Entry[], back?: Choice): void {
  const streak = day === app.shown.today.value ? app.shown.streak?.days : 0;
  sendAsMe(app, (me) => linesOfDay(day, results, publicAddress(), me, streak), back);
}
