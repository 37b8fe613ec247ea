import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { seen } from "../../engine/seen.ts";
import { clock } from "../../host/clock.ts";
import { followsPress } from "../../input/clicks.ts";
import { drawnKey } from "../../input/keys.ts";
import { pauseAction, togglePause } from "../../input/pause.ts";
import type { Input } from "../../input/queue.ts";
import { isCovered } from "../../session/tab-focus.ts";
import { isForThumb } from "../../storage/switches.ts";

/** A tap this soon after the last is a bounce of the finger. Nobody means to tap so fast. */
const BOUNCE_MS = 200;
/** If a tap changes what its key does, the rest of a double tap would undo it. */
const DOUBLE_TAP_MS = 450;
/** A thumb that is on its way to a key lands within this time. */
const REACH_MS = 750;

interface Key {
  label: string;
  note?: string;
  act?: () => void;
  /** Whether it can cost points, time or a star. */
  isCostly?: boolean;
}

/** The screen's own HINT if it has one. Otherwise APPS, named for what it does just now. */
function leftKey(input: Input): Key {
  const { buttons = [], keys = [], game } = seen.snapshot.value ?? {};
  const hint = buttons.find(({ role }) => role === "GiveHint");
  const action = hint?.texts[0] ?? keys[1]?.action;
  const act = (): void => (hint ? input.tapOn(hint.area) : input.tap(drawnKey("z")));
  if (!action || keys[1].role === "RefuseHint" || game?.board?.clock?.isPaused)
    return { label: "HINT" };
  return hint || keys[1].role === "GiveHint"
    ? {
        label: "HINT",
        note: action.replace("HINT", "").replace("-★", "COSTS A ★").trim(),
        act,
        isCostly: true,
      }
    : { label: action, act };
}

/** It is dim, and does nothing, for as long as a tap may have been meant for what it did before. */
function ThumbKey({ label, note, act, isCostly = false }: Key): VNode {
  const isResting = useSignal(false);
  const state = useRef({ tappedAt: -Infinity, restsUntil: 0, labelAtPress: label }).current;
  const restUntil = (time: number): void => {
    if (time <= Math.max(state.restsUntil, clock.elapsed())) return;
    state.restsUntil = time;
    isResting.value = true;
    clock.after(time - clock.elapsed(), () => (isResting.value = state.restsUntil > time));
  };
  useLayoutEffect(
    () => restUntil(isCostly ? clock.elapsed() + REACH_MS : state.tappedAt + DOUBLE_TAP_MS),
    [label, isCostly],
  );
  const onClick = (event: MouseEvent): void => {
    const at = clock.elapsedAt(event);
    const hasChanged = followsPress(event) && state.labelAtPress !== label;
    (event.currentTarget as HTMLElement).blur();
    if (at >= state.restsUntil && !hasChanged && !isCovered.value) {
      state.tappedAt = at;
      act?.();
    }
    // A run of taps that began on another label never comes to pay for anything.
    restUntil(at + (isCostly ? DOUBLE_TAP_MS : BOUNCE_MS));
  };
  return (
    <button
      aria-disabled={!act || isResting.value}
      onPointerDown={() => (state.labelAtPress = label)}
      onClick={onClick}
    >
      {label} {note && <small>{note}</small>}
    </button>
  );
}

/** Beneath the screen in the touch layout. */
export function ThumbKeys({ input }: { input: Input }): VNode {
  const pause = pauseAction();
  return (
    <div id="thumb">
      <ThumbKey {...leftKey(input)} />
      <ThumbKey
        label={(pause ?? "Pause").toUpperCase()}
        act={pause && (() => togglePause(input))}
      />
      <ThumbKey label="KEYS" act={() => (isForThumb.value = false)} />
    </div>
  );
}
