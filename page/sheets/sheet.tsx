// The page's questions and messages.

import type { ComponentChildren, VNode } from "preact";
import { store } from "../store/store.ts";

export interface Choice {
  label: string;
  act?: () => void;
}

interface Props {
  title: string;
  /** Its buttons, each of which closes it. The first has the focus, so it must be harmless. */
  choices?: Choice[];
  children: ComponentChildren;
}

export const CLOSE: Choice = { label: "Close" };

export function Sheet({ title, choices = [CLOSE], children }: Props): VNode {
  const choose = ({ act }: Choice): void => {
    if (act) leaveFocusToGame();
    closeSheet();
    act?.();
  };
  return (
    <>
      <div class="display">
        <h2 id="sheet-title">{title}</h2>
        {children}
      </div>
      <div class="choices">
        {choices.map((choice) => (
          <button key={choice.label} onClick={() => choose(choice)}>
            {choice.label}
          </button>
        ))}
      </div>
    </>
  );
}

/** A dialog that closes gives the focus back to the tool that opened it, where Enter would open it again. */
function leaveFocusToGame(): void {
  document.querySelector("dialog")?.close();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** It takes the place of any that is open. */
export function showSheet(sheet: VNode): void {
  store.sheet.value = sheet;
}

export function closeSheet(): void {
  store.sheet.value = undefined;
}

export function isSheetOpen(): boolean {
  return store.sheet.value !== undefined;
}

/** A sheet of plain paragraphs. */
export function tell(title: string, lines: string[], choices?: Choice[]): void {
  showSheet(
    <Sheet title={title} choices={choices}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Sheet>,
  );
}

export function refuseInNetplay(): void {
  tell("Not during netplay", ["Open the page afresh to play by yourself."]);
}
