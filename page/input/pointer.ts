import { OFF_SCREEN, type Input } from "./queue.ts";

const SCREEN_PIXELS = 160;

/** A finger or the mouse is the cart's pointer, from where it lands on the screen until it is lifted. */
export function listenToScreen(screen: HTMLElement, input: Input): void {
  let owner: number | undefined;
  /** All that are down, but for those on the calculator's buttons. */
  const fingers = new Set<number>();
  const report = (event: PointerEvent, isMove: boolean): void => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const x = Math.floor(((event.clientX - left) * SCREEN_PIXELS) / width);
    const y = Math.floor(((event.clientY - top) * SCREEN_PIXELS) / height);
    input.point({ x, y, isDown: owner !== undefined }, isMove);
  };
  /** Letting go far from the screen does nothing. */
  const cancel = (): void => {
    if (owner !== undefined) input.point(OFF_SCREEN, false);
    owner = undefined;
  };
  // Chromium would take a quick drag for a fling, and the next tap on any button for the end of it.
  screen.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (event.button !== 0 || (event.target as Element).closest("button")) return;
    fingers.add(event.pointerId);
    // A second finger makes a pinch of it.
    cancel();
    if (fingers.size > 1 || !screen.contains(event.target as Node)) return;
    owner = event.pointerId;
    report(event, false);
  });
  addEventListener("pointermove", (event) => {
    // The button was let go where the page couldn't see it.
    if (owner === event.pointerId && event.buttons === 0) owner = undefined;
    const hovers =
      owner === undefined && event.buttons === 0 && screen.contains(event.target as Node);
    if (owner === event.pointerId || hovers) report(event, true);
  });
  addEventListener("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (owner !== event.pointerId) return;
    owner = undefined;
    report(event, false);
  });
  addEventListener("pointercancel", ({ pointerId }) => {
    fingers.delete(pointerId);
    if (owner === pointerId) cancel();
  });
}
