// Runs in the browser, before the page. Frames, timers and the date stand still until a test steps them.

/* global window, MessageChannel, WebAssembly, reportError */
import { install } from "@sinonjs/fake-timers";

const FRAME_MS = 1000 / 60;

const realFrame = window.requestAnimationFrame.bind(window);
const clock = install({
  toFake: ["Date", "performance", "setTimeout", "clearTimeout", "setInterval", "clearInterval"],
});
const stamp = (event) =>
  Object.defineProperty(event, "timeStamp", { value: clock.performance.now() });
for (const type of ["pointerdown", "pointerup", "click"])
  window.addEventListener(type, stamp, true);

let frameId = 0;
let waiting = new Map();
window.requestAnimationFrame = (act) => (waiting.set(++frameId, act), frameId);
window.cancelAnimationFrame = (id) => waiting.delete(id);

// Compiling takes real time, in which no frames pass. So a test sees the same frames on any machine.
const compiling = new Set();
for (const name of ["compile", "instantiate"]) {
  const real = WebAssembly[name];
  WebAssembly[name] = (...values) => {
    const result = real(...values);
    const done = () => compiling.delete(ending);
    const ending = result.then(done, done);
    compiling.add(ending);
    return result;
  };
}

const channel = new MessageChannel();
const nextTask = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

async function step(frames) {
  for (let left = frames; left > 0; left--) {
    while (compiling.size > 0) await Promise.all(compiling).then(nextTask);
    clock.tick(FRAME_MS);
    const due = waiting;
    waiting = new Map();
    for (const act of due.values())
      try {
        act(window.performance.now());
      } catch (error) {
        reportError(error);
      }
    await nextTask();
  }
}

let steps = Promise.resolve();

window.testClock = {
  step: (frames) => (steps = steps.then(() => step(frames))),
  /** For a script of the test's own that needs timers. */
  async during(promise) {
    let isSettled = false;
    const settled = promise.finally(() => (isSettled = true));
    while (!isSettled) await this.step(1);
    return settled;
  },
  setDate: (time) => clock.setSystemTime(new Date(time)),
  /** Resolves once the browser itself has laid the page out and painted it. */
  painted: () => new Promise((resolve) => realFrame(() => realFrame(resolve))),
};
