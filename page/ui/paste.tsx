import { signal } from "@preact/signals";
import { createRef } from "preact";
import { CLOSE, Sheet, showSheet } from "./sheet.tsx";

/** Asks for a text, and takes it as soon as it is pasted. A phone can paste only into a field, or by a key. */
export function askForText(title: string, prompt: string, take: (text: string) => void): void {
  const field = createRef<HTMLTextAreaElement>();
  const advice = signal(prompt);
  const onPaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    take(event.clipboardData?.getData("text") ?? "");
  };
  const paste = async (): Promise<void> => {
    try {
      take(await navigator.clipboard.readText());
    } catch {
      advice.value = "The browser refused. Paste into this box.";
    }
  };
  const choices = [
    { label: "Paste", stays: true, isWide: true, act: () => void paste() },
    { label: "Open", stays: true, act: () => take(field.current?.value ?? "") },
    CLOSE,
  ];
  showSheet(
    <Sheet title={title} choices={choices}>
      <label>
        <p aria-live="polite">{advice}</p>
        <textarea ref={field} rows={2} spellcheck={false} autocapitalize="off" onPaste={onPaste} />
      </label>
    </Sheet>,
  );
}
