// ERASE DATA and CLEAR DISK empty only the disk. The page then offers to erase what it keeps itself.

import { count } from "../../games/words.ts";
import type { Disk } from "../../storage/saves.ts";
import { sideGames } from "../../storage/under-way.ts";
import { tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { downloadBackup } from "./export.ts";
import { inWords, journalGains } from "./gains.ts";
import { abandonOwnGames } from "./replace.ts";

const KEEP = { label: "Keep it" };

/** `erased` is the disk as it was, which a backup made now still holds. */
export async function afterErasing(app: App, erased: Disk): Promise<void> {
  abandonOwnGames(app, () => true);
  const { journal, challenges, friends, me } = await app.journal.contents();
  const underWay = sideGames.all().length;
  const left = [
    ...journalGains({
      journal: journal.length,
      challenges: challenges.length,
      friends: friends.length,
    }),
    ...(me ? ["your name"] : []),
    ...(underWay > 0 ? [`${count(underWay, "game")} under way`] : []),
    ...(app.journal.isOpen.value ? [] : ["whatever this browser won't read just now"]),
  ];
  if (left.length === 0) return;
  const ask = (): void =>
    tell(
      "Erase your history?",
      [`Your streak and your statistics will be gone for good, with ${inWords(left)}.`],
      [KEEP, { label: "Erase it", act: () => void eraseJournal(app) }],
    );
  const offerBackup = (): void =>
    tell(
      "Back up first?",
      [
        "A backup made now holds your history, and also the games and scores that you have just erased.",
      ],
      [
        {
          label: "Download",
          act: () => void downloadBackup(app, { label: "Go on…", act: ask }, erased),
        },
        { label: "No backup…", act: ask },
        { label: "Cancel" },
      ],
    );
  tell(
    "Your history is still here",
    [
      `Your saved games, scores and settings are erased. Your history is not: it has ${inWords(left)}.`,
    ],
    [KEEP, { label: "Erase it too…", act: offerBackup }],
  );
}

async function eraseJournal(app: App): Promise<void> {
  if (!(await app.journal.erase()))
    return tell("Not erased", [
      "This browser won't open your history. Clear the site's data instead.",
    ]);
  sideGames.keepOnly([]);
  tell("Erased", ["Your history is empty."]);
}
