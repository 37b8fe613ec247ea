import type { Input } from "./queue.ts";

const SCREEN_PIXELS = 160;

/** The first finger to land on the screen is the cart's pointer, until it is lifted. */
export function listenToScreen(screen: HTMLElement, input: Input): void {
  let owner: number | undefined;
  const report = (event: PointerEvent, isMove: boolean): void => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const x = Math.floor(((event.clientX - left) * SCREEN_PIXELS) / width);
    const y = Math.floor(((event.clientY - top) * SCREEN_PIXELS) / height);
    input.point(
      { x: event.type === "pointercancel" ? -1 : x, y, isDown: owner !== undefined },
      isMove,
    );
  };
  screen.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || (owner !== undefined && !event.isPrimary)) return;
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
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (owner !== event.pointerId) return;
      owner = undefined;
      report(event, false);
    });
  }
}
