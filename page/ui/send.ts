import { CLOSE, showTextToCopy } from "./sheet.tsx";

/** Whether sharing failed only because the player closed the share sheet, or it is still open. */
export function isShareClosed(error: unknown): boolean {
  return error instanceof DOMException && /Abort|InvalidState/.test(error.name);
}

/** Returns false if the browser won't let it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Returns false if the system has no share dialog for it. */
async function share(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return isShareClosed(error);
  }
}

/**
 * A phone's share dialog can copy too, and a desktop's often can't, so there the text is copied first. `back`
 * leads on from the message about that.
 */
export async function send(text: string, back = CLOSE): Promise<void> {
  const isForFinger = matchMedia("(pointer: coarse)").matches;
  if (isForFinger && (await share(text))) return;
  const sharing = { label: "Share…", act: (): void => (void share(text), back.act?.()) };
  const choices = isForFinger || !("share" in navigator) ? [back] : [back, sharing];
  showTextToCopy((await copy(text)) ? "Copied, ready to paste" : "Copy this text", text, choices);
}
