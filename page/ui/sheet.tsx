// The page's questions and messages.

import { type ComponentChildren, Fragment, type VNode } from "preact";
import { dropFocus } from "../host/focus.ts";
import { closeSheet, openSheet } from "./open-sheet.ts";

export interface Choice {
  label: string;
  /** For a screen reader, where the label alone would not say what it is for. */
  name?: string;
  act?: () => void;
  /** Whether the sheet stays open. */
  stays?: boolean;
  /** It has a row to itself. */
  isWide?: boolean;
  /** So has this, but it is only words, and no key. */
  isQuiet?: boolean;
  /** For one on the display: whether it has the focus at first. */
  isFirst?: boolean;
}

interface Props {
  title: string;
  /** At the other end of the title's line. */
  corner?: string;
  /** A large one covers the screen unless there is much room, a small one never, and others if their text needs it. */
  size?: "large" | "small";
  /** For a style of its own. */
  className?: string;
  /** Whether it opens by itself, under hands that may still be playing. */
  isSudden?: boolean;
  /** The first has the focus, so it must be harmless. */
  choices?: Choice[];
  children: ComponentChildren;
}

/** Keys are smaller where there are many: those beneath a wide one stand in one row, and others three to a row. */
function layoutOf(choices: Choice[]): string {
  if (choices[0].isWide) return choices.length > 3 ? "choices many" : "choices";
  return choices.length > 4 ? "choices many thirds" : "choices";
}

export const CLOSE: Choice = { label: "Close" };

export function Sheet({
  title,
  corner,
  size,
  className = "",
  isSudden,
  choices = [CLOSE],
  children,
}: Props): VNode {
  return (
    <>
      <div class={`display lcd ${className}`} data-size={size} data-sudden={isSudden}>
        <div class="title">
          <h2 id="sheet-title" tabIndex={-1}>
            {title}
          </h2>
          {corner && <span>{corner}</span>}
        </div>
        {children}
      </div>
      <div class={layoutOf(choices)}>
        {choices.map((choice, at) => (
          <ChoiceButton key={at} {...choice} />
        ))}
      </div>
    </>
  );
}

export function ChoiceButton({ label, name, act, stays, isWide, isQuiet, isFirst }: Choice): VNode {
  const choose = (): void => {
    if (act && !stays) leaveFocusToGame();
    if (!stays) closeSheet();
    act?.();
  };
  return (
    <button
      aria-label={name}
      class={isFirst ? "first" : undefined}
      data-wide={isWide}
      data-quiet={isQuiet}
      onClick={choose}
    >
      {label}
    </button>
  );
}

/** A dialog that closes gives the focus back to the tool that opened it, where Enter would open it again. */
function leaveFocusToGame(): void {
  document.querySelector("dialog")?.close();
  dropFocus();
}

/** It takes the place of any that is open. */
export function showSheet(sheet: VNode): void {
  // With a key of its own, it takes over no state from a sheet of its kind.
  openSheet.value = <Fragment key={{}}>{sheet}</Fragment>;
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

/** A sheet of one text, which is easy to select whole. */
export function showTextToCopy(title: string, text: string, choices: Choice[]): void {
  showSheet(
    <Sheet title={title} choices={choices}>
      <p class="to-copy">{text}</p>
    </Sheet>,
  );
}
