import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Wasm4 } from "../../host/wasm4.ts";
import { listenToScreen } from "../../input/pointer.ts";
import type { Input } from "../../input/queue.ts";
import { isCovered } from "../../session/tab-focus.ts";

export function Screen({
  wasm4,
  input,
  mirror,
}: {
  wasm4: Wasm4;
  input: Input;
  mirror: VNode;
}): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const isLost = useSignal(false);
  useLayoutEffect(() => {
    wasm4.onPictureLost((lost) => (isLost.value = lost));
    wasm4.showIn(ref.current as HTMLElement);
    listenToScreen(ref.current as HTMLElement, input);
  }, []);
  return (
    <>
      <div id="screen" ref={ref}>
        {mirror}
      </div>
      {isLost.value && (
        <p id="cover" role="alert">
          <span>The browser has taken the picture away. The game waits until it is back.</span>
          <span>If it stays away, reload the page.</span>
        </p>
      )}
      {isCovered.value && !isLost.value && (
        <p id="cover">
          <span>Swapper is in another tab or window.</span>
          <span>Press to play on here.</span>
        </p>
      )}
    </>
  );
}

/** In its place, where WASM-4 can't start. */
export function NoScreen(): VNode {
  const lacking = typeof WebAssembly === "object" ? "WebGL" : "WebAssembly";
  return (
    <div id="screen">
      <p>Swapper needs {lacking}, which is missing or turned off in this browser.</p>
    </div>
  );
}
