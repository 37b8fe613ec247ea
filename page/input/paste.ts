import { MAX_CODE } from "../../build/generated/facts.ts";
import { codeIn } from "../games/pasted-text.ts";
import { store } from "../store/store.ts";
import { isSheetOpen, tell } from "../ui/sheet.tsx";
import type { Input } from "./queue.ts";

/** Where a code is asked for, one that is pasted takes the place of what has been typed. */
export function listenToPaste(input: Input): void {
  addEventListener("paste", ({ clipboardData }) => {
    if (store.status.value?.wants !== "Code" || isSheetOpen()) return;
    const code = codeIn(clipboardData?.getData("text") ?? "");
    if (typeof code === "string") return tell("Nothing was pasted", [code]);
    const erasing = [...String(MAX_CODE)].map(() => "Backspace");
    for (const key of [...erasing, ...String(code)]) input.tap({ key, code: "" });
  });
}
