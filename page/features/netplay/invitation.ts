import type { Netplay } from "../../host/netplay.ts";
import { notice } from "../../ui/notice.ts";
import { copy, send } from "../../ui/send.ts";
import { type Choice, CLOSE, tell } from "../../ui/sheet.tsx";

const STOCK_PAGE =
  "This page has no public address, so your friend gets WASM-4's own. If either of you lags there, your boards may stop matching.";

/** Copies the link, where the browser lets it, and shows it. */
export async function showLink(netplay: Netplay, playAlone: Choice): Promise<void> {
  const link = await netplay.invitation();
  if (!link) return;
  tell(
    "Send this link",
    [
      link,
      "Send it to a friend, and keep this page open. You both play by the keys, not by dragging.",
      ...(new URL(link).origin === location.origin ? [] : [STOCK_PAGE]),
    ],
    [{ label: "Share", act: () => void send(link) }, CLOSE, playAlone],
  );
  if (await copy(link)) notice.value = { text: "link copied" };
}
