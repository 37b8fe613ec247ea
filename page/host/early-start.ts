// A script of its own, before the rest. WASM-4 sets up its picture and sound while the browser reads that.

import { prototypeOf, type Runtime, type Wasm4App } from "./insides.ts";

const prototype = prototypeOf<Wasm4App>("wasm4-app");
const loadAndRun = prototype.init;

// The element calls this as it is made. The cart must not load yet, so all but the sound waits for a second call.
prototype.init = function (this: Wasm4App & { runtime: Runtime }) {
  const soundIsReady = this.runtime.init();
  this.runtime.init = () => soundIsReady;
  this.init = loadAndRun;
};

if (typeof WebAssembly === "object")
  window.wasm4App = document.createElement("wasm4-app") as Wasm4App;
