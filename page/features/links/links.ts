import { parseLink } from "../../games/links.ts";
import { takeHash } from "../../host/address.ts";
import { tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { request } from "../requests.ts";

/** The link that opened the page, if any, and those that are later opened in its tab. */
export function followLinks(app: App, firstHash?: string): void {
  const follow = (hash: string | undefined, waitsForDialogs: boolean): void => {
    if (hash === undefined) return;
    const link = parseLink(hash);
    const { deal, fault = "" } = link;
    if (link.isSide) app.show.links([link], hash);
    else if (deal) request(app, { type: "playOwn", order: { deal, waitsForDialogs } });
    else tell("This link opens no game", [fault]);
  };
  follow(firstHash, true);
  addEventListener("hashchange", () => follow(takeHash(), false));
}
