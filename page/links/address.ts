import type { Game } from "../cart/modes.ts";
import { tell } from "../sheets/sheet.tsx";
import { hashOf, parseHash } from "./link.ts";

/** Takes a link's game off the address, so that a reload doesn't deal it again. */
export function takeLink(): Game | undefined {
  const { hash, href } = location;
  // An invitation to netplay is the player's to read.
  if (hash.length <= 1 || hash.startsWith("#?netplay=")) return undefined;
  // The whole address: a path that starts with two slashes would be read as a host.
  history.replaceState(null, "", href.split("#")[0]);
  const game = parseHash(hash);
  if (typeof game !== "string") return game;
  tell("This link opens no game", [game]);
  return undefined;
}

/** A link that is opened in a tab where the page already is. */
export function followLinks(play: (game: Game) => void): void {
  addEventListener("hashchange", () => {
    const game = takeLink();
    if (game) play(game);
  });
}

/** Only a hosted page has an address that is of use to anybody else. */
export function linkTo(game: Game): string | undefined {
  const { protocol, origin, pathname } = location;
  return protocol.startsWith("http") ? origin + pathname + hashOf(game) : undefined;
}
