import { countSections, faultOf, faultOfSize } from "../cart/disk-file.ts";
import type { Saves } from "../saves/saves.ts";
import { tell } from "../sheets/sheet.tsx";

function refuse(what: string, why: string): void {
  tell("Nothing was changed", [`${what} can't be restored. ${why}`]);
}

async function offer(file: File, saves: Saves): Promise<void> {
  const name = `“${file.name}”`;
  const tooBig = faultOfSize(file.size);
  if (tooBig) return refuse(name, tooBig);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse(name, "It could not be read.");
  const disk = new Uint8Array(bytes);
  const fault = faultOf(disk);
  if (fault) return refuse(name, fault);
  const lines = [`${name} will replace every game and score saved here.`];
  if (countSections(disk).damaged > 0) lines.push("Part of it is damaged, and will be left out.");
  saves.replace(disk, { title: "Restore this backup?", lines, yes: "Restore it" });
}

export function pickBackup(saves: Saves): void {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => picker.files?.[0] && void offer(picker.files[0], saves));
  picker.click();
}

export function takeDroppedBackups(saves: Saves): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = event.dataTransfer?.files ?? [];
    if (files.length > 1) refuse("These files", "Drop one at a time.");
    else if (files.length > 0) void offer(files[0], saves);
  });
}
