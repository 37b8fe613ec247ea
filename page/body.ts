import { element } from "./dom.ts";
import { layOut } from "./layout.ts";
import { isSheetOpen, onSheetToggle } from "./sheet.ts";

/** Keeps the calculator fitted to the window's safe area. */
export function fitCalculator(): void {
  const room = element("room");
  const calculator = element("calculator");
  const fit = (): void => {
    const { width, height } = room.getBoundingClientRect();
    const { place, deck, ...sizes } = layOut(width, height, devicePixelRatio, isSheetOpen());
    Object.assign(calculator.dataset, { place, deck });
    for (const [name, size] of Object.entries(sizes))
      calculator.style.setProperty(`--${name}`, `${size}px`);
  };
  // A move to another display changes the ratio, and may change no size.
  const watchRatio = (): void => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
      once: true,
    });
  };
  watchRatio();
  new ResizeObserver(fit).observe(room);
  onSheetToggle(fit);
}
