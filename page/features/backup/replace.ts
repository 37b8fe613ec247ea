import type { Disk } from "../../storage/saves.ts";
import { tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { isAllowed } from "../requests.ts";

export interface Question {
  title: string;
  lines: string[];
  /** The label of the answer that replaces the save. */
  yes: string;
}

/** It asks nothing if the save stays the same. `resume` has the cart go on from the new disk. */
export function askToReplace(app: App, disk: Disk, question: Question, resume?: () => void): void {
  if (!isAllowed(app, "playOwn")) return;
  const act = (): void => app.session.replaceDisk(disk, resume);
  if (app.saves.isSame(disk)) act();
  else tell(question.title, question.lines, [{ label: "Keep mine" }, { label: question.yes, act }]);
}
