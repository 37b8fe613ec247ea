/** With nothing focused, keys go to the game. */
export function dropFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Keys and pastes in one are its own. */
export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, [type=text]");
}
