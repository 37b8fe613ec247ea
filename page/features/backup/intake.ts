// A backup on its way in: a disk or a full backup, as a file or as text.

import { faultOf, faultOfSize, isBlank } from "../../engine/disk-file.ts";
import { fromBase64 } from "../../host/base64.ts";
import { fromText, isFullBackup, MOST_BYTES, MOST_MEGABYTES } from "../../storage/full-backup.ts";
import { askForText } from "../../ui/paste.tsx";
import { tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { askToRestore } from "./restore.ts";

const TOO_BIG = `It is too big: a backup has at most ${MOST_MEGABYTES}.`;

let picker: HTMLInputElement | undefined;

export function pickFile(app: App): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // On iOS, one that isn't in the document may never tell of its file.
  picker?.remove();
  picker = document.body.appendChild(input);
  input.addEventListener("change", () => input.files?.[0] && void takeFile(app, input.files[0]));
  input.click();
}

export function askForBackupText(app: App): void {
  askForText("Paste a backup", "Paste the text that “Copy as text” gave you.", (text) =>
    takeText(app, "This text", text),
  );
}

export function takeDroppedFiles(app: App): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = event.dataTransfer?.files ?? [];
    if (files.length > 1) refuse("These files", "Drop one at a time.");
    else if (files.length > 0) void takeFile(app, files[0]);
  });
}

function refuse(what: string, why: string): void {
  tell("Nothing was changed", [`${what} can't be restored. ${why}`]);
}

async function takeFile(app: App, file: File): Promise<void> {
  const name = `“${file.name}”`;
  if (file.size > MOST_BYTES) return refuse(name, TOO_BIG);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse(name, "It could not be read.");
  const text = new TextDecoder().decode(bytes);
  if (isFullBackup(text)) return takeText(app, name, text);
  const disk = new Uint8Array(bytes);
  const fault = faultOfSize(disk.length) ?? faultOf(disk);
  if (fault) refuse(name, fault);
  else askToRestore(app, { name, saved: { disk, ownGames: [], sideGames: [] } });
}

function takeText(app: App, name: string, text: string): void {
  const backup = text.length > MOST_BYTES ? TOO_BIG : fromText(text);
  if (typeof backup === "string") return refuse(name, backup);
  const { disk: diskText, ownGames, sideGames, ...contents } = backup;
  const disk = fromBase64(diskText);
  const fault = isBlank(disk) ? undefined : (faultOfSize(disk.length) ?? faultOf(disk));
  if (fault) return refuse(name, `Its saved games can't be used. ${fault}`);
  askToRestore(app, {
    name,
    saved: { disk, ownGames, sideGames },
    contents,
  });
}
