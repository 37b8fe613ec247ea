// A restore, which keeps the best of both devices.

import type { SavedGame } from "../../engine/progress.ts";
import { whenRulesAreReady } from "../../engine/seen.ts";
import { dealText, titleOf } from "../../games/deals.ts";
import type { Entry } from "../../games/entry.ts";
import { MOST_FRIENDS } from "../../games/friends.ts";
import { count } from "../../games/words.ts";
import { type Clash, type Merge, merged } from "../../storage/merge.ts";
import { ownGames, sideGames } from "../../storage/under-way.ts";
import { tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { isAllowed } from "../requests.ts";
import { endedGames, gainsOf, inWords, journalGains } from "./gains.ts";
import {
  addToJournal,
  damageWarning,
  holdsForeignDisk,
  type Incoming,
  NO_JOURNAL,
  savedHere,
} from "./incoming.tsx";
import { abandonOwnGames, askToReplaceAll } from "./replace.ts";

export function askToRestore(app: App, incoming: Incoming): void {
  if (!isAllowed(app, "playOwn")) return;
  const replace = (): void => void askToReplaceAll(app, incoming);
  if (holdsForeignDisk(app)) return replace();
  const lines = [
    `${incoming.name} will be added to what is here. The best stars, grades and scores of both are kept, and your settings stay.`,
    ...damageWarning(incoming),
  ];
  tell("Restore this backup?", lines, [
    { label: "Restore it", act: () => void restore(app, incoming) },
    { label: "Replace instead…", act: replace },
    { label: "Cancel" },
  ]);
}

async function restore(app: App, incoming: Incoming): Promise<void> {
  const { saved, contents = { journal: [], challenges: [], friends: [] } } = incoming;
  const marks = new Set(
    [...app.journal.friends.all(), ...contents.friends].map(({ mark }) => mark),
  );
  if (marks.size > MOST_FRIENDS)
    return tell("Nothing was changed", [
      `With this backup you would have ${marks.size} friends, and at most ${MOST_FRIENDS} are kept. Remove some under MORE, Friends.`,
    ]);
  const reader = await whenRulesAreReady();
  const answers: Merge["answers"] = {};
  // The player may play on between any two steps, in another tab too, so each step looks afresh.
  const settle = async (more: Entry[]): Promise<Merge> => {
    for (;;) {
      const merge = {
        reader,
        answers,
        finishes: [...(await finishesHere(app, incoming)), ...more],
      };
      const { clashes } = merged(savedHere(app), saved, merge);
      const clash = clashes.find(({ slot }) => answers[slot] === undefined);
      if (!clash) return merge;
      answers[clash.slot] = await askWhich(clash);
    }
  };
  // The questions come first, so that closing one changes nothing.
  await settle(contents.journal);
  const added = await addToJournal(app, contents, [...sideGames.all(), ...saved.sideGames]);
  const merge = await settle([]);
  if (!isAllowed(app, "playOwn")) return;

  const before = savedHere(app);
  const after = merged(before, saved, merge);
  abandonOwnGames(app, ({ begunAt }) =>
    [...after.ownGames, ...merge.finishes].every((game) => game.begunAt !== begunAt),
  );
  ownGames.keepOnly(after.ownGames);
  sideGames.keepOnly(after.sideGames);
  if (!app.saves.isSame(after.disk)) app.session.replaceDisk(new Uint8Array(after.disk));

  const gains = [...gainsOf(reader, before, after), ...journalGains(added)];
  const ended = endedGames(before, merge.finishes);
  tell("Restored", [
    gains.length > 0 ? `You gained ${inWords(gains)}.` : "You gained nothing new.",
    ...(ended.length > 0 ? [`Finished on the other device: ${inWords(ended)}.`] : []),
    ...(added || !incoming.contents ? [] : [NO_JOURNAL]),
  ]);
}

/** Of every game that either device has under way. */
async function finishesHere(app: App, { saved }: Incoming): Promise<Entry[]> {
  const games = [savedHere(app), saved].flatMap((each) => [...each.ownGames, ...each.sideGames]);
  const deals = new Map(games.map((game) => [dealText(game), game]));
  return (await Promise.all([...deals.values()].map((deal) => app.journal.ofDeal(deal)))).flat();
}

/** Resolves to whether the backup's game is chosen. If the sheet is closed, it never does. */
function askWhich({ mine, theirs }: Clash): Promise<boolean> {
  const describe = (game: SavedGame): string =>
    `${titleOf(game)}, with ${count(game.turns, game.pieces > 0 ? "move" : "word")} and ${count(game.score, "point")}.`;
  return new Promise((resolve) =>
    tell(
      "Which game?",
      [
        "There is room for only one of these. The other will not be kept here.",
        `Here: ${describe(mine)}`,
        `In the backup: ${describe(theirs)}`,
      ],
      [
        { label: "Keep mine", act: () => resolve(false) },
        { label: "Take the backup's", act: () => resolve(true) },
        { label: "Cancel" },
      ],
    ),
  );
}
