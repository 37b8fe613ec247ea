import type { Runtime } from "./insides.ts";

/** In words of memory: the palette, and the framebuffer. */
const PICTURE = [
  [0x04 / 4, 0x14 / 4],
  [0xa0 / 4, 0x19a0 / 4],
];
/** The player's screenshot and its recording of four seconds need every frame drawn. */
const CAMERA_KEYS = ["F9", "F10"];
const CAMERA_MS = 5000;

/** The player would draw to WebGL on every frame. Has it draw only when the picture changes. */
export function drawOnlyChanges(runtime: Runtime): void {
  const composite = runtime.composite.bind(runtime);
  const memory = new Int32Array(runtime.data.buffer);
  const framebuffer = memory.subarray(PICTURE[1][0], PICTURE[1][1]);
  const shown = new Int32Array(PICTURE[1][1]);
  let isLost = true;
  let filmedUntil = 0;
  const isShown = ([first, end]: number[]): boolean => {
    let at = first;
    while (at < end && memory[at] === shown[at]) at++;
    return at === end;
  };
  runtime.composite = () => {
    if (!isLost && PICTURE.every(isShown) && performance.now() > filmedUntil) return;
    // Only a cart that is starting again has a blank screen, and in colours that are not the player's.
    if (!isLost && framebuffer.every((word) => word === 0)) return;
    isLost = false;
    shown.set(memory.subarray(0, shown.length));
    composite();
  };
  // It is drawn at once, since no frame may run for a while: under the menu, say.
  runtime.canvas.addEventListener("webglcontextrestored", () => {
    isLost = true;
    runtime.composite();
  });
  addEventListener(
    "keydown",
    ({ key }) => CAMERA_KEYS.includes(key) && (filmedUntil = performance.now() + CAMERA_MS),
    true,
  );
}
