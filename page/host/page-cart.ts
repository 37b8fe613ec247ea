// The cart that came with the page. WASM-4 never loads it for a netplay guest, who runs the host's.

import { fromZ85 } from "./z85.ts";

let bytes: Uint8Array | undefined;

export function pageCart(): Uint8Array {
  if (bytes) return bytes;
  const json = document.getElementById("wasm4-cart-json")?.textContent ?? "";
  const { WASM4_CART, WASM4_CART_SIZE } = JSON.parse(json);
  return (bytes = fromZ85(WASM4_CART).subarray(0, WASM4_CART_SIZE));
}

export function isPageCart(cart: Uint8Array): boolean {
  const own = pageCart();
  return cart.length === own.length && cart.every((byte, at) => byte === own[at]);
}
