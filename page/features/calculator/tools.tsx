import type { VNode } from "preact";
import { CLOSE, tell } from "../../ui/sheet.tsx";

interface Use {
  use: () => void;
  /** On the button's corner. Its id is the button's, and then "-badge". */
  badge?: VNode;
}

export type Tools = Record<"TODAY" | "SHARE" | "BACKUP" | "MORE", Use>;

/** The focus comes back to a tool only if the keyboard put it there. After a click, Enter is the game's. */
export function Tool({ name, use, badge }: Use & { name: string }): VNode {
  const id = name.toLowerCase();
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail > 0 && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    use();
  };
  return (
    <button id={id} aria-label={name} aria-describedby={badge && `${id}-badge`} onClick={onClick}>
      {name}
      {badge}
    </button>
  );
}

/** The same as a sheet, which a gamepad can work. */
export function showTools(tools: Tools): void {
  const choices = Object.entries(tools).map(([label, { use }]) => ({ label, act: use }));
  tell("Tools", ["The D-pad moves, A chooses, and B closes."], [...choices, CLOSE]);
}
