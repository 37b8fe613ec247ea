import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { seen } from "../../engine/seen.ts";
import { clock } from "../../host/clock.ts";
import { drawnKey } from "../../input/keys.ts";
import { pauseAction, togglePause } from "../../input/pause.ts";
import type { Input } from "../../input/queue.ts";
import { isCovered } from "../../session/tab-focus.ts";
import { isForThumb } from "../../storage/switches.ts";

/** What these keys do changes when they are pressed, so the rest of a double tap would undo the first. */
const DOUBLE_TAP_MS = 450;

interface Key {
  label: string;
  note?: string;
  act?: () => void;
}

/** The screen's own HINT if it has one. Otherwise APPS, named for what it does just now. */
function leftKey(input: Input): Key {
  const { buttons = [], keys = [], game } = seen.snapshot.value ?? {};
  const hint = buttons.find(({ role }) => role === "GiveHint");
  const action = hint?.texts[0] ?? keys[1]?.action;
  const act = (): void => (hint ? input.tapOn(hint.area) : input.tap(drawnKey("z")));
  if (!action || game?.board?.clock?.isPaused) return { label: "HINT" };
  return hint || keys[1].role === "GiveHint"
    ? { label: "HINT", note: action.replace("HINT", "").trim(), act }
    : { label: action, act };
}

/** Beneath the screen in the touch layout. */
export function ThumbKeys({ input }: { input: Input }): VNode {
  const lastTap = useRef({ at: -Infinity, key: -1 });
  const pause = pauseAction();
  const keys: Key[] = [
    leftKey(input),
    { label: (pause ?? "Pause").toUpperCase(), act: pause && (() => togglePause(input)) },
    { label: "KEYS", act: () => (isForThumb.value = false) },
  ];
  const press = (key: number, event: MouseEvent): void => {
    const at = clock.elapsedAt(event);
    const isEcho = key === lastTap.current.key && at - lastTap.current.at < DOUBLE_TAP_MS;
    lastTap.current = { at, key };
    (event.currentTarget as HTMLElement).blur();
    if (!isEcho && !isCovered.value) keys[key].act?.();
  };
  return (
    <div id="thumb">
      {keys.map(({ label, note, act }, key) => (
        <button key={key} aria-disabled={!act} onClick={(event) => press(key, event)}>
          {label} {note && <small>{note}</small>}
        </button>
      ))}
    </div>
  );
}
