// A part of the tour: sharing a day, and friends' days and tables.

import { addDays } from "../../page/games/days.ts";
import { dayHash, gameHash, playDay, senderNamed } from "../support/links.ts";
import { paste } from "./files.ts";
import { FILE } from "./visitor.ts";

/** The widest that there can be, one that runs from right to left, and two that are alike. */
const SENDERS = [
  senderNamed("WWWWWWWWWWWWWWWW"),
  senderNamed("ليلى"),
  senderNamed("Zoë"),
  senderNamed("Sam", "k3000000"),
  senderNamed("Sam", "7Q000000"),
];
const played = new Map();
const dayOf = (day, seed) =>
  played.get(day + seed) ?? played.set(day + seed, playDay(day, seed)).get(day + seed);

/** The player has finished all of `day`'s games. */
export async function tourOfFriends(visitor, stop, day) {
  await stop("The first share", "TODAY", "Share the day");
  await visitor.page.keyboard.type("A name that is too long");
  await stop("A name that is too long");
  await visitor.page.getByRole("textbox").fill("Kim");
  await stop("A shared day", "Send");

  const tomorrow = dayHash(SENDERS[0], dayOf(addDays(day, 1), 5));
  await visitor.page.addInitScript(
    'Object.defineProperty(navigator, "vendor", { value: "Apple" })',
  );
  await (await visitor.reload()).open(FILE + tomorrow);
  await stop("An invitation to a day");
  await visitor.open(FILE + dayHash(SENDERS[0], dayOf(day, 5)));
  await stop("A day's verdict");

  const late = dayOf(day, 9).map((game) => ({ ...game, isLate: true }));
  const links = [
    dayHash(SENDERS[1], dayOf(day, 9)),
    dayHash(SENDERS[2], late),
    dayHash(SENDERS[3], dayOf(day, 5).slice(2)),
    gameHash(SENDERS[4], { ...dayOf(day, 9)[3], isPractice: true }),
    tomorrow.slice(0, 99),
    "#normal-42",
  ];
  await paste(visitor, links.join("\n"));
  await stop("A pasted chat");
  await stop("The day's table", "See the table");
  await stop("A game's table", "Blitz", /^\d You/);
  await stop("Friends", "Friends");
  await stop("A friend", "Change Zoë");
  await stop("Removing a friend", "Remove…");
  await visitor.press("Escape");
}
