import type { ComponentChildren, VNode } from "preact";
import { Button, drawnKey } from "../../input/keys.ts";
import { light } from "../../input/lights.ts";
import type { Input } from "../../input/queue.ts";
import { store } from "../../store/store.ts";

const ARROWS = ["Left", "Up", "Down", "Right"];

interface KeyProps {
  input: Input;
  /** The key of the keyboard that it stands for. */
  stands: string;
  /** For one that has no words on it. */
  name?: string;
  children?: ComponentChildren;
}

function Key({ input, stands, name, children }: KeyProps): VNode {
  const stroke = drawnKey(stands);
  return (
    <button
      data-key={stands}
      aria-label={name}
      class={store.heldKeys.value.includes(stands) ? "down" : ""}
      onPointerDown={(event) => {
        if (event.button !== 0 || store.isCovered.value) return;
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        input.press(`pointer ${event.pointerId}`, stroke);
        light(`pointer ${event.pointerId}`, stands);
      }}
      onLostPointerCapture={(event) => {
        input.release(`pointer ${event.pointerId}`);
        light(`pointer ${event.pointerId}`);
      }}
      // A click that no pointer made comes from the keyboard or a screen reader.
      onClick={(event) => event.detail === 0 && !store.isCovered.value && input.tap(stroke)}
      // Nor may a tap leave the focus here, for Enter to press it again.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}

export function Keys({ input }: { input: Input }): VNode {
  const typing = store.typingButtons.value;
  const typed = [
    typing & Button.Second ? "Space" : "X or Space",
    typing & Button.Apps ? "Backspace" : "Z",
    "Esc",
  ];
  const [second, apps, clear] = store.device.value === "pad" ? ["A", "B", "Hold B"] : typed;
  return (
    <div id="keys">
      <div id="named">
        <Key input={input} stands="x">
          2nd <small>{second}</small>
        </Key>
        <Key input={input} stands="z">
          APPS <small>{apps}</small>
        </Key>
        <Key input={input} stands="Escape">
          CLEAR <small>{clear}</small>
        </Key>
      </div>
      <div id="arrows">
        {ARROWS.map((name) => (
          <Key key={name} input={input} stands={`Arrow${name}`} name={name} />
        ))}
      </div>
    </div>
  );
}
