import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { store } from "../store/store.ts";
import { closeSheet } from "./sheet.tsx";

/** Holds the sheet that is open. It takes the place of the keys, or of the whole calculator if it needs to. */
export function SheetDialog({ room }: { room: string }): VNode {
  const sheet = store.sheet.value;
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!sheet) return dialog?.close();
    if (!dialog?.open) dialog?.showModal();
    dialog?.querySelector<HTMLElement>(".choices button")?.focus({ preventScroll: true });
  }, [sheet]);
  useLayoutEffect(() => {
    if (ref.current?.open) growToFit(ref.current);
  }, [sheet, room]);
  return (
    <dialog
      ref={ref}
      aria-labelledby="sheet-title"
      onCancel={closeSheet}
      onClose={({ currentTarget }) => currentTarget.open || closeSheet()}
      // A click that misses its contents is on the rest of the page.
      onClick={({ target, currentTarget }) => target === currentTarget && closeSheet()}
    >
      <div>{sheet}</div>
    </dialog>
  );
}

function growToFit(dialog: HTMLDialogElement): void {
  const display = dialog.querySelector(".display");
  dialog.classList.remove("large");
  if (display && display.scrollHeight > display.clientHeight + 1) dialog.classList.add("large");
}
