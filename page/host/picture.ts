import { clock } from "./clock.ts";
import type { Runtime } from "./insides.ts";

/** In words of memory: the palette, and the framebuffer. */
const PICTURE = [
  [0x04 / 4, 0x14 / 4],
  [0xa0 / 4, 0x19a0 / 4],
];
const SIDE = 160;
/** WASM-4's screenshot and its recording of four seconds need every frame drawn, at the cart's own size. */
const CAMERA_MS: Record<string, number> = { F9: 500, F10: 5000 };
/** WebKit blurs a WebGL canvas that it enlarges. Elsewhere a large canvas would only cost more to draw. */
const IS_WEBKIT = navigator.vendor.startsWith("Apple");

/** WASM-4 would draw on every frame. Has it draw only when the picture changes, and in WebKit at full size. */
export function drawSharplyOnChange(runtime: Runtime): void {
  const { canvas } = runtime;
  const composite = runtime.composite.bind(runtime);
  const memory = new Int32Array(runtime.data.buffer);
  const framebuffer = memory.subarray(PICTURE[1][0], PICTURE[1][1]);
  const shown = new Int32Array(PICTURE[1][1]);
  let isLost = true;
  let filmedUntil = 0;
  let width = 0;
  const isShown = ([first, end]: number[]): boolean => {
    let at = first;
    while (at < end && memory[at] === shown[at]) at++;
    return at === end;
  };
  runtime.composite = () => {
    const isFilmed = clock.elapsed() < filmedUntil;
    const side =
      IS_WEBKIT && !isFilmed ? Math.max(SIDE, Math.round(width * devicePixelRatio)) : SIDE;
    if (!isLost && !isFilmed && canvas.width === side && PICTURE.every(isShown)) return;
    // Only a cart that is starting again has a blank screen, and in colours that are not the player's.
    if (!isLost && framebuffer.every((word) => word === 0)) return;
    isLost = false;
    shown.set(memory.subarray(0, shown.length));
    if (canvas.width !== side) canvas.width = canvas.height = side;
    runtime.compositor.gl.viewport(0, 0, side, side);
    composite();
  };
  // These two draw at once, since no frame may run for a while: under the menu, say.
  new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width;
    if (!isLost) runtime.composite();
  }).observe(canvas);
  canvas.addEventListener("webglcontextrestored", () => {
    isLost = true;
    runtime.composite();
  });
  addEventListener(
    "keydown",
    ({ key }) =>
      key in CAMERA_MS && (filmedUntil = Math.max(filmedUntil, clock.elapsed() + CAMERA_MS[key])),
    true,
  );
}
