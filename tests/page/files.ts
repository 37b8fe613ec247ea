// Files, into the page and out of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { toText } from "../../page/storage/full-backup.ts";

async function during(visitor, event, act) {
  const coming = visitor.page.waitForEvent(event);
  await act();
  return visitor.awaits(coming);
}

export async function pickFile(visitor, open, bytes, name = "swapper.disk") {
  const chooser = await during(visitor, "filechooser", open);
  assert.ok(
    await chooser.element().evaluate((input) => input.isConnected),
    "iOS needs it in the page",
  );
  await chooser.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  });
}

/** The file is filled up with spaces to its `size`. */
export async function drop({ page }, bytes, name = "swapper.disk", size = bytes.length) {
  const dataTransfer = await page.evaluateHandle(
    ([bytes, name, size]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes), " ".repeat(size - bytes.length)], name));
      return transfer;
    },
    [[...bytes], name, size],
  );
  await page.dispatchEvent("#screen", "drop", { dataTransfer });
}

/** A full backup, which has the date in its name. */
export async function backUp(visitor, ...buttons) {
  const day = await visitor.page.evaluate('new Date().toLocaleDateString("sv")');
  const name = `swapper-backup-${day}.json`;
  const file = await downloaded(visitor, () => visitor.click(...buttons), name);
  await visitor.reads(`should have saved ${name}`);
  const backup = JSON.parse(file);
  return { ...backup, disk: Buffer.from(backup.disk, "base64"), file };
}

/** From the tool, and back to the game. */
export async function fullBackup(visitor) {
  const backup = await backUp(visitor, "MORE", "Backup", "Download");
  await visitor.click("Close");
  return backup;
}

/** Takes the highlighted answer, and then gives those that follow. */
export async function restore(visitor, bytes, ...answers) {
  await drop(visitor, Buffer.from(bytes), "backup");
  await visitor.click("Restore it", ...answers);
  await visitor.reads("You gained");
  return visitor.sheet.locator(".display").innerText();
}

export async function downloaded(visitor, act, name = "swapper.disk") {
  const file = await during(visitor, "download", act);
  assert.equal(file.suggestedFilename(), name);
  return readFileSync(await file.path());
}

/** A full backup that has only these games, and any `more`. */
export const backupOf = (journal, more) =>
  Buffer.from(toText({ disk: "", journal, challenges: [], ownGames: [], sideGames: [], ...more }));

/** As Ctrl+V does, wherever the focus is. */
export const paste = ({ page }, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    const pasting = { clipboardData, bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", pasting));
  }, text);
