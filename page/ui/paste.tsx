import { createRef } from "preact";
import { CLOSE, Sheet, showSheet } from "./sheet.tsx";

/** Asks for a text, and takes it as soon as it is pasted. A phone can paste only into a field. */
export function askForText(title: string, prompt: string, take: (text: string) => void): void {
  const field = createRef<HTMLTextAreaElement>();
  const onPaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    take(event.clipboardData?.getData("text") ?? "");
  };
  const open = { label: "Open", stays: true, act: () => take(field.current?.value ?? "") };
  showSheet(
    <Sheet title={title} choices={[open, CLOSE]}>
      <label>
        <p>{prompt}</p>
        <textarea ref={field} rows={2} spellcheck={false} autocapitalize="off" onPaste={onPaste} />
      </label>
    </Sheet>,
  );
}
