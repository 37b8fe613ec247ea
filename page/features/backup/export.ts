// A backup on its way out: as a download, through the system's share dialog, or as text.

import { isBlank } from "../../engine/disk-file.ts";
import { today } from "../../games/days.ts";
import { count } from "../../games/words.ts";
import { toBase64 } from "../../host/base64.ts";
import { noteBackup } from "../../storage/backup-dates.ts";
import { MOST_MEGABYTES, toFittingText } from "../../storage/full-backup.ts";
import type { Disk } from "../../storage/saves.ts";
import { ownGames, sideGames } from "../../storage/under-way.ts";
import { copy, isShareClosed } from "../../ui/send.ts";
import { type Choice, CLOSE, showTextToCopy, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";

const NO_FILE = "Some apps' built-in browsers ignore a download.";

/** It is made before its buttons are shown, since a browser shares and copies only at once upon a press. */
interface Backup {
  /** Without its ending. */
  name: string;
  text: string;
  /** What it holds, in words. */
  summary: string;
}

/** Absent if there is nothing, which it then says. */
async function makeBackup({ journal, saves }: App, otherDisk?: Disk): Promise<Backup | undefined> {
  const { me, ...contents } = await journal.contents();
  const lists = { ...contents, ownGames: ownGames.all(), sideGames: sideGames.all() };
  const disk = otherDisk ?? saves.newest;
  const isRead = journal.isOpen.value;
  if (isBlank(disk) && !me && Object.values(lists).every((list) => list.length === 0)) {
    const why = isRead
      ? "Nothing has been saved yet."
      : "This browser won't open your history, and nothing else is saved.";
    tell("Nothing to back up", [why]);
    return undefined;
  }
  const { text, leftOut } = toFittingText({ disk: toBase64(disk), ...lists, me });
  const friends = lists.friends.length > 0 ? ` ${count(lists.friends.length, "friend")},` : "";
  const summary = [
    `It holds your saved games and scores,${friends} and a history of ${count(lists.journal.length, "game")}.`,
    !isRead && "This browser won't open your history, so older games may be missing.",
    leftOut > 0 &&
      `To stay under ${MOST_MEGABYTES} it leaves out the oldest ${count(leftOut, "game")}, your friends' first.`,
  ];
  return { name: `swapper-backup-${today()}`, text, summary: summary.filter(Boolean).join(" ") };
}

function download(contents: BlobPart, type: string, name: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** `done` leads on afterwards. */
function otherWays({ name, text }: Backup, done: Choice): Choice[] {
  // Chromium shares no file that ends in .json.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  const copyText = async (): Promise<void> => {
    if (!(await copy(text))) return showTextToCopy("Copy this text", text, [done]);
    noteBackup(today());
    tell("Copied", ["On the other device, choose MORE, Backup, and then “Paste text”."], [done]);
  };
  const copying = { label: "Copy as text", act: () => void copyText() };
  const share = async (): Promise<void> => {
    try {
      await navigator.share({ files });
      noteBackup(today());
    } catch (error) {
      if (!isShareClosed(error))
        tell("Not sent", ["This browser won't send the file."], [copying, done]);
    }
  };
  const sharing = { label: "Send the file", stays: true, act: () => void share() };
  return navigator.canShare?.({ files }) ? [sharing, copying] : [copying];
}

/** With the `disk` that has just been erased, it holds that in place of the empty one. */
export async function downloadBackup(app: App, done = CLOSE, disk?: Disk): Promise<void> {
  const backup = await makeBackup(app, disk);
  if (!backup) return;
  const name = `${backup.name}.json`;
  download(backup.text, "application/json", name);
  noteBackup(today());
  tell(
    "Look in your downloads",
    [
      `Your browser should have saved ${name}. ${backup.summary}`,
      `${NO_FILE} If there is no file, use another way.`,
    ],
    [done, ...otherWays(backup, done)],
  );
}

export async function sendBackup(app: App): Promise<void> {
  const backup = await makeBackup(app);
  if (backup) tell("Send or copy a backup", [backup.summary], [...otherWays(backup, CLOSE), CLOSE]);
}

export function downloadDisk(app: App): void {
  const disk = app.saves.newest;
  const full = { label: "Full backup…", act: () => void sendBackup(app) };
  if (isBlank(disk))
    return tell(
      "Nothing for the native player",
      ["Its file holds only your own games, and not the day's. You have none saved."],
      [CLOSE, full],
    );
  download(disk, "application/octet-stream", "swapper.disk");
  tell(
    "Look in your downloads",
    [
      "Your browser should have saved swapper.disk, for the native player. It holds no history and no streak.",
      `${NO_FILE} If there is no file, send or copy a full backup.`,
    ],
    [CLOSE, full],
  );
}
