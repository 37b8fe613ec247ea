import { MAX_CODE } from "../../../build/generated/facts.ts";
import { seen } from "../../engine/seen.ts";
import { codeIn } from "../../games/pasted-text.ts";
import type { Input } from "../../input/queue.ts";
import { isSheetOpen } from "../../ui/open-sheet.ts";
import { tell } from "../../ui/sheet.tsx";

/** Where a code is asked for, one that is pasted takes the place of what has been typed. */
export function takePastedCodes(input: Input): void {
  addEventListener("paste", ({ clipboardData }) => {
    if (seen.status.value?.wants !== "Code" || isSheetOpen()) return;
    const code = codeIn(clipboardData?.getData("text") ?? "");
    if (typeof code === "string") return tell("Nothing was pasted", [code]);
    const erasing = [...String(MAX_CODE)].map(() => "Backspace");
    for (const key of [...erasing, ...String(code)]) input.tap({ key, code: "" });
  });
}
