import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The top of the checkout. */
export const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

export function inRoot(...parts: string[]): string {
  return join(ROOT, ...parts);
}

export const CART = inRoot("build", "cart.wasm");
/** The cart with assertions and bounds checks. */
export const CHECKED_CART = inRoot("build", "checked.wasm");
/** The second build, which the page runs on a copy of the cart's memory. */
export const OBSERVER = inRoot("build", "observer.wasm");
export const PAGE = inRoot("build", "swapper.html");
export const STOCK_PAGE = inRoot("build", "stock.html");
export const SITE = inRoot("build", "site");
export const NATIVE_PLAYERS = inRoot("node_modules", "wasm4", "assets", "natives");
export const W4 = inRoot("node_modules", "wasm4", "cli.js");
