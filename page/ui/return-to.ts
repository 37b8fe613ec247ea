/**
 * A `ref` for the row by which the player left a long list. On their return it is in view, and has the focus.
 * The row must be drawn after its sheet has opened, as whatever is read from the journal is.
 */
export function returnTo(row: HTMLElement | null): void {
  row?.querySelector("button")?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "center" });
}
