import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_NAME, tidyName } from "../games/names.ts";
import { device } from "../input/device.ts";
import { closeSheet } from "../ui/open-sheet.ts";
import { type Choice, Sheet, showSheet } from "../ui/sheet.tsx";

interface Props {
  title: string;
  prompt: string;
  name: string;
  /** Beneath the field. */
  lines: string[];
  /** Of the key that takes the name. */
  label: string;
  take: (name: string) => void;
  others: Choice[];
}

function NameSheet({ title, prompt, name, lines, label, take, others }: Props): VNode {
  const [text, setText] = useState(name);
  const tidy = tidyName(text);
  const submit = (): void => {
    if (tidy === undefined) return;
    closeSheet();
    take(tidy);
  };
  return (
    <Sheet
      title={title}
      className="naming"
      choices={[{ label, stays: true, act: submit }, ...others]}
    >
      <form onSubmit={(event) => (event.preventDefault(), submit())}>
        <label>
          <p>{prompt}</p>
          <input
            type="text"
            class={device.value === "pad" ? undefined : "first"}
            dir="auto"
            value={text}
            spellcheck={false}
            aria-invalid={tidy === undefined}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
      </form>
      {tidy === undefined && (
        <p class="banner good" role="alert">
          At most {LONGEST_NAME} characters
        </p>
      )}
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Sheet>
  );
}

export function askForName(props: Props): void {
  showSheet(<NameSheet {...props} />);
}
