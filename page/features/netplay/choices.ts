import { store } from "../../store/store.ts";
import type { Choice } from "../../ui/sheet.tsx";
import type { Online } from "./online.ts";

/** What MORE has of netplay just now. */
export function netplayChoices(online: Online, openDuel: () => void): Choice[] {
  if (!store.isOnline.value)
    return [{ label: "Duel a friend online", act: openDuel, isWide: true }];
  return [{ label: "Netplay link", act: () => online.invite() }, online.playAlone];
}
