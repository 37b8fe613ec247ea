// Sends a day as a player does, and reads the tables.

import { shared } from "./daily.ts";
import { backupOf, restore } from "./files.ts";

/** Turns a way to `visit` into one for a player who has already finished some games. */
export const visitsAfterGames = (visit, defaults) => async (context, games, options) => {
  const visitor = await visit(context, { ...defaults, ...options });
  await restore(visitor, backupOf(games));
  return toGame(visitor);
};

/** From wherever the player is, and back to the game. */
export async function chooseName(visitor, name) {
  await toGame(visitor);
  await visitor.click("MORE", "Friends", "Change your name");
  await visitor.page.getByRole("textbox").fill(name);
  await visitor.press("Enter");
  await visitor.click("Close");
}

export async function toGame(visitor) {
  if (await visitor.sheet.isVisible()) await visitor.press("Escape");
  return visitor.frames(40);
}

export async function sharedDay(visitor) {
  await (await toGame(visitor)).click("TODAY");
  return shared(visitor, "Share the day");
}

export const hashIn = (lines) => lines.slice(lines.lastIndexOf("#"));

/** Each row of the table that is shown, with a space between its cells. */
export async function rowsOn(visitor) {
  const rows = visitor.sheet.locator(".star-table tbody tr, .game-table .line");
  await visitor.finds(rows.first());
  return rows.evaluateAll((all) =>
    all.map((row) =>
      [...row.querySelectorAll(":scope > :not([aria-hidden])")]
        .map((cell) => cell.ariaLabel ?? cell.textContent)
        .join(" ")
        .replace(/ +/g, " "),
    ),
  );
}

/** From the game, and back to it. */
export async function talliesOf(visitor) {
  await (await toGame(visitor)).click("MORE", "Friends");
  const rows = visitor.sheet.locator(".friends p");
  await visitor.until(
    async () => !/month +In all/.test((await rows.allTextContents()).join("\n")),
    "the tallies",
  );
  const [, ...tallies] = await rows.allTextContents();
  await toGame(visitor);
  return tallies;
}
