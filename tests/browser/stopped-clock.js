// Runs in the browser, before the page. Frames, timers and the date stand still until a test steps them.

/* global window, Blob, History, IDBDatabase, IDBFactory, MessageChannel, WebAssembly, reportError */
import { install } from "@sinonjs/fake-timers";

const FRAME_MS = 1000 / 60;
/** In real time. Frames then pass again, since some tests hold the database up on purpose. */
const PATIENCE_MS = 2000;

const realFrame = window.requestAnimationFrame.bind(window);
const realTimeout = window.setTimeout.bind(window);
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

// Compiling, reading a file, the database and a step back take real time, in which no frames pass. So a test
// sees the same frames on any machine.
const underWay = new Set();

function waitForEach(owner, name, endOf = (promise) => promise) {
  const real = owner[name];
  owner[name] = function (...values) {
    const result = real.apply(this, values);
    const done = () => underWay.delete(ending);
    const ending = endOf(result).then(done, done);
    underWay.add(ending);
    return result;
  };
}

const firstOf =
  (...types) =>
  (target) =>
    new Promise((resolve) => {
      for (const type of types) target.addEventListener(type, resolve);
      realTimeout(resolve, PATIENCE_MS);
    });

waitForEach(WebAssembly, "compile");
waitForEach(WebAssembly, "instantiate");
waitForEach(Blob.prototype, "arrayBuffer");
waitForEach(IDBFactory.prototype, "open", firstOf("success", "error"));
waitForEach(IDBDatabase.prototype, "transaction", firstOf("complete", "abort"));
waitForEach(History.prototype, "back", () => firstOf("popstate")(window));

const channel = new MessageChannel();
const nextTask = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

async function untilIdle() {
  while (underWay.size > 0) await Promise.all(underWay).then(nextTask);
}

async function step(frames) {
  await untilIdle();
  for (let left = frames; left > 0; left--) {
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
    await untilIdle();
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
