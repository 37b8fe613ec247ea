import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../host/buttons.ts";
import { followsPress } from "../../input/clicks.ts";
import { device } from "../../input/device.ts";
import { drawnKey } from "../../input/keys.ts";
import { light, litKeys } from "../../input/lights.ts";
import type { Input } from "../../input/queue.ts";
import { isCovered } from "../../session/tab-focus.ts";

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
  const release = ({ pointerId }: PointerEvent): void => {
    input.release(`pointer ${pointerId}`);
    light(`pointer ${pointerId}`);
  };
  return (
    <button
      data-key={stands}
      aria-label={name}
      class={litKeys.value.includes(stands) ? "down" : ""}
      onPointerDown={(event) => {
        if (event.button !== 0 || isCovered.value) return;
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        input.press(`pointer ${event.pointerId}`, stroke);
        light(`pointer ${event.pointerId}`, stands);
      }}
      // A screen reader's press is not captured, and so only this ends it.
      onPointerUp={release}
      onLostPointerCapture={release}
      onClick={(event) => !followsPress(event) && !isCovered.value && input.tap(stroke)}
      // Nor may a tap leave the focus here, for Enter to press it again.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}

export function Keys({ input }: { input: Input }): VNode {
  const typing = input.typingButtons.value;
  const typed = [
    typing & Button.Second ? "Space" : "X or Space",
    typing & Button.Apps ? "Backspace" : "Z",
    "Esc",
  ];
  const [second, apps, clear] = device.value === "pad" ? ["A", "B", "Hold B"] : typed;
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
