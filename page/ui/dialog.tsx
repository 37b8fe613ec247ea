import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Cancel, clock } from "../host/clock.ts";
import { dropFocus } from "../host/focus.ts";
import { closeSheet, isScreenLive, openSheet } from "./open-sheet.ts";
import { showScrollCues } from "./scroll-cues.ts";

const SUDDEN_MS = 900;
/** In the keys' place, this is room enough for any sheet. */
const ROOMY = { width: 340, height: 640 };

/** Holds the sheet that is open. It takes the place of the keys, or of the whole calculator if it needs to. */
export function SheetDialog({ room, status }: { room: string; status: VNode }): VNode {
  const sheet = openSheet.value;
  const ref = useRef<HTMLDialogElement>(null);
  const isModal = !isScreenLive.value;
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    if (!sheet || dialog.matches(":modal") !== isModal) dialog.close();
    if (!sheet) return undefined;
    if (!isModal) return showBeside(dialog);
    if (!dialog.open) dialog.showModal();
    return giveFocus(dialog);
  }, [sheet, isModal]);
  useLayoutEffect(() => {
    if (!ref.current?.open) return undefined;
    growToFit(ref.current);
    return showScrollCues(ref.current);
  }, [sheet, room]);
  return (
    <dialog
      ref={ref}
      aria-labelledby="sheet-title"
      aria-describedby="sheet-gist"
      onCancel={closeSheet}
      onClose={({ currentTarget }) => currentTarget.open || closeSheet()}
      // A click that misses its contents is on the rest of the page.
      onClick={({ target, currentTarget }) => target === currentTarget && closeSheet()}
    >
      <div>
        {sheet && status}
        {sheet}
      </div>
    </dialog>
  );
}

/** With the focus left to the game. */
function showBeside(dialog: HTMLDialogElement): undefined {
  dialog.show();
  dropFocus();
}

/** A sudden sheet keeps it on its title for a moment, where a key does nothing. Returns the way to stop waiting. */
function giveFocus(dialog: HTMLDialogElement): Cancel | undefined {
  const [title, first] = ["h2", "textarea, .first, .choices button"].map((part) =>
    dialog.querySelector<HTMLElement>(part),
  );
  const isSudden = dialog.querySelector("[data-sudden=true]") !== null;
  (isSudden ? title : first)?.focus({ preventScroll: true });
  if (!isSudden) return undefined;
  return clock.after(SUDDEN_MS, () => document.activeElement === title && first?.focus());
}

function growToFit(dialog: HTMLDialogElement): void {
  const display = dialog.querySelector<HTMLElement>(".display");
  const size = display?.dataset.size;
  dialog.classList.remove("large");
  const isCramped = dialog.clientWidth < ROOMY.width || dialog.clientHeight < ROOMY.height;
  const overflows = (box?: Element | null): boolean =>
    !!box && box.scrollHeight > box.clientHeight + 1;
  const isShort = overflows(display) || overflows(dialog.firstElementChild);
  dialog.classList.toggle("large", size ? size === "large" && isCramped : isShort);
}
