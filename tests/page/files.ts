// Files, into the page and out of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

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

export async function drop({ page }, bytes, name = "swapper.disk") {
  const dataTransfer = await page.evaluateHandle(
    ([bytes, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [[...bytes], name],
  );
  await page.dispatchEvent("#screen", "drop", { dataTransfer });
}

export const download = (visitor, ...buttons) =>
  downloaded(visitor, () => visitor.click(...buttons));

export async function downloaded(visitor, act, name = "swapper.disk") {
  const file = await during(visitor, "download", act);
  assert.equal(file.suggestedFilename(), name);
  return readFileSync(await file.path());
}
