import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { Session } from "../../session/session.ts";
import { isForThumb } from "../../storage/switches.ts";
import { isSheetOpen } from "../../ui/open-sheet.ts";
import { type Layout, layOut } from "./layout.ts";

/** The calculator's layout, kept fitted to a box. */
export function layoutWithin(room: HTMLElement, session?: Session): ReadonlySignal<Layout> {
  const measure = (): [number, number, number] => {
    const { width, height } = room.getBoundingClientRect();
    return [width, height, devicePixelRatio];
  };
  const size = signal(measure());
  // A move to another display changes the ratio, and may change no size.
  const watchRatio = (): void => {
    size.value = measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
      once: true,
    });
  };
  watchRatio();
  new ResizeObserver(() => (size.value = measure())).observe(room);
  // No pointer travels in netplay.
  return computed(() =>
    layOut(...size.value, isSheetOpen(), isForThumb.value && !session?.isOnline),
  );
}
