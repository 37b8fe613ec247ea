import type { Entry } from "../games/entry.ts";
import { lineOfEntry } from "../games/lines.ts";
import { publicAddress } from "../host/address.ts";
import { type Choice, CLOSE, tell } from "./sheet.tsx";

/** Whether sharing failed only because the player closed the share sheet, or it is still open. */
export function isShareClosed(error: unknown): boolean {
  return error instanceof DOMException && /Abort|InvalidState/.test(error.name);
}

/** To the system's share sheet, or else to the clipboard. `back` leads on from the message about that. */
export async function send(text: string, back = CLOSE): Promise<void> {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (isShareClosed(error)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    tell("Copied, ready to paste", [text], [back]);
  } catch {
    tell("Copy this line", [text], [back]);
  }
}

export function shareEntry(entry: Entry, back?: Choice): void {
  void send(lineOfEntry(entry, publicAddress()), back);
}
