// What the keyboard or the gamepad does on the screen that is up. Keys stand in square brackets.

import type { VNode } from "preact";
import { seen } from "../../engine/seen.ts";
import type { Wants } from "../../engine/status.ts";
import { device } from "../../input/device.ts";
import { Input } from "../../input/queue.ts";

const PAD = ["[Arrows] move", "[X] or [Enter] select", "[Z] hint, or back", "[Esc] save and exit"];
const EDITING = ["[Enter] OK", "[Backspace] take back", "[Esc] leave"];

const TO_BUTTONS = "[Arrows] make X and Z buttons";

const LEGENDS: Record<Wants, string[]> = {
  Nothing: PAD,
  Answer: ["[Arrows] move", "[X] or [Enter] choose", "[Z] or [Esc] back"],
  Word: ["Type the word.", "[Enter] guess", "[Backspace] take back", "[Esc] save and exit"],
  Code: ["Type or paste the code.", ...EDITING],
  Initials: ["Type your initials.", ...EDITING],
  SecondPad: [
    "Player 1: [Arrows] move, [X] select",
    "Player 2: [E] [S] [D] [F] move, [A] select",
    "[Esc] save and exit",
  ],
};

const GAMEPAD = [
  "[D-pad] move, [A] select",
  "[B] hint, or back",
  "[Start] pause",
  "[Select] tools, or hold [B] at home",
];
const TWO_GAMEPADS = [
  "The second gamepad is player 2.",
  "Or [E] [S] [D] [F] move, [A] select",
  "[Start] save and exit",
];

function linesFor(wants: Wants, input: Input): string[] {
  if (device.value === "pad") return wants === "SecondPad" ? TWO_GAMEPADS : GAMEPAD;
  return [...LEGENDS[wants], ...(input.typingButtons.value ? [TO_BUTTONS] : [])];
}

export function Legend({ input }: { input: Input }): VNode {
  const wants = seen.status.value?.wants ?? "Nothing";
  return (
    <div id="legend" class={wants === "SecondPad" && device.value !== "finger" ? "urgent" : ""}>
      {linesFor(wants, input).map((line) => (
        <p key={line}>
          {line.split(/[[\]]/).map((part, at) => (at % 2 ? <kbd>{part}</kbd> : part))}
        </p>
      ))}
    </div>
  );
}
