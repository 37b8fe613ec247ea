// A way through every kind of sheet, for the checks that each must pass and for their photographs.

import { readFileSync } from "node:fs";
import { gamesOn } from "../../page/games/daily.ts";
import { addDays } from "../../page/games/days.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { startDateAt } from "../browser/clock.ts";
import { gameHash, senderNamed } from "../support/links.ts";
import { solutionOn } from "../support/puzzles.ts";
import { deal, playSideGame } from "../support/side-games.ts";
import { playPuzzle, swap } from "./daily.ts";
import { backupOf, drop } from "./files.ts";
import { Pad, withPads } from "./pads.ts";
import { tourOfFriends } from "./tour-of-friends.ts";
import { tourOfTroubles } from "./tour-of-troubles.ts";
import { FILE } from "./visitor.ts";

export const TOUR_DAY = "2027-01-21";

/** For `before`. */
export const beforeTour = (page) =>
  startDateAt(page.context(), `${TOUR_DAY}T10:00`).then(() => withPads(page));

const [PUZZLE, STAGE, LADDER, BLITZ] = gamesOn(TOUR_DAY).map(
  (game, seed) => playSideGame(game.deal, seed + 1).entry,
);
const linkTo = (entry) =>
  FILE + gameHash(senderNamed("Ann"), { ...entry, day: TOUR_DAY, isLate: false });
const onDay = (entry, day, turn) => ({
  ...entry,
  ...{ day, isLate: false, zone: 0, begunAt: Date.parse(day), at: Date.parse(day) + turn },
});

/** Made-up results for the days before the tour's. One day was missed, and one played late. */
export const HISTORY = Array.from({ length: 19 }, (_, ago) => addDays(TOUR_DAY, -ago - 1)).flatMap(
  (day, ago) =>
    gamesOn(day)
      .slice(ago === 4 ? 4 : ago % 3)
      .map(({ daily, deal }, turn) => {
        const luck = (ago * 7 + turn) % 4;
        const figures = {
          Puzzle: { score: 0, outcome: luck },
          Stage: { score: 900, outcome: luck, turns: 12 - luck },
          Ladder: { score: 40 + 10 * luck },
          Blitz: { score: 620 + 440 * luck + 15 * ago },
        };
        const entry = { ...deal, outcome: 0, turns: 7, ...figures[daily.name] };
        return { ...onDay(entry, day, turn), isLate: ago === 15 };
      }),
);

const MARATHON = {
  ...{ ...deal.Ladder(9), variant: 0, at: Date.parse(TOUR_DAY), zone: 0 },
  ...{ score: 180, outcome: 0, turns: 21, missed: ["ARROW", "POETIC", "CONFORM"] },
};
const BACKUP = backupOf([
  ...HISTORY,
  MARATHON,
  ...[STAGE, LADDER].map((entry, turn) => onDay(entry, TOUR_DAY, turn)),
]);

/** `check` is given the visitor at each stop, and the stop's name. */
export async function tour(visitor, check) {
  const stop = async (name, ...buttons) => {
    for (const button of buttons) await (await visitor.frames(35)).click(button);
    await check(await (await visitor.frames(75)).painted(), name);
  };
  const settings = await visitor.disk();
  await stop("A first visit");
  await stop("Nothing to share", "SHARE");
  await stop("No friends yet", "Close", "MORE", "Friends");
  await stop("Today", "Close", "TODAY");
  await visitor.open(linkTo(PUZZLE));
  await stop("An invitation to a puzzle");
  await stop("A rule", "Not now", "Play Puzzle");
  await playPuzzle(visitor, solutionOn(TOUR_DAY));
  await visitor.reads("No move lost par");
  await stop("A win");
  await stop("Watching", "Watch yours");
  await visitor.open(`${FILE}#ladder-${LADDER.deal}`);
  await stop("An invitation with no rival");
  await visitor.open(linkTo(BLITZ).slice(0, -9));
  await stop("A bad link");
  await visitor.open(linkTo(BLITZ));
  await stop("An invitation");
  await visitor.click("Play");
  await swap(visitor, "Blitz", 2);
  await stop("A rival");
  await visitor.press("Escape");
  await stop("Giving up", "Give up…");
  await visitor.click("Give up");
  await visitor.reads(/^skill/);
  await stop("A verdict");
  await stop("A miss", "Review theirs");
  await stop("Finding the move", "Find it");
  await stop("The stronger move", "Show me");

  await drop(visitor, BACKUP, "backup.json");
  await stop("A restore");
  await stop("Replacing", "Replace instead…");
  await drop(visitor, BACKUP, "backup.json");
  await stop("Restored", "Restore it");
  await stop("A day that is done", "Close");
  await stop("The day's summary", "TODAY");
  await visitor.click("Open Stage");
  await visitor.reads(/^Skill/);
  await stop("A lost stage");
  await stop("A Ladder", "See the day", "Open Ladder");
  await stop("The calendar", "See the day", "Calendar");
  await stop("A past day", /^19 January/);
  await stop("Statistics", "Statistics");
  await stop("A table", "Table of Blitz");
  await stop("A Marathon", "Back", "Table of Marathon", "Open 21 Jan 2027, code 9");
  await visitor.press("Escape");
  await tourOfFriends(visitor, stop, TOUR_DAY);

  await stop("More", "MORE");
  await stop("Pasting", "Paste links");
  await stop("Backup", "Close", "MORE", "Backup");
  await stop("Downloaded", "Download");
  await stop("Sending a backup", "Close", "MORE", "Backup", "Send or copy…");
  await stop("Faceplates", "Close", "MORE", "Faceplates");
  await stop("Notices", "Close", "MORE", "Notices");
  await stop("A notice", "Read SCOWL");
  await visitor.open(`${FILE}#normal-7`);
  await visitor.saves("Normal", { code: 7 });
  await drop(visitor, readFileSync(inRoot("tests/fixtures/format-1.disk")));
  await stop("A clash", "Restore it");
  await visitor.click("Cancel");
  await (await visitor.frames(40)).press("Escape");
  await new Pad(visitor).press("Select");
  await stop("A gamepad's tools");
  await visitor.click("Close");
  await tourOfTroubles(visitor, stop, settings);
}
