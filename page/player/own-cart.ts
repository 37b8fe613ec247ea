import { fromZ85 } from "./z85.ts";

const verdicts = new WeakMap<Uint8Array, boolean>();

function bundledCart(): Uint8Array {
  const json = document.getElementById("wasm4-cart-json")?.textContent ?? "";
  const { WASM4_CART, WASM4_CART_SIZE } = JSON.parse(json) as {
    WASM4_CART: string;
    WASM4_CART_SIZE: number;
  };
  return fromZ85(WASM4_CART).subarray(0, WASM4_CART_SIZE);
}

/** A netplay guest runs the host's cart, which may be of another release. */
export function isOwnCart(cart: Uint8Array): boolean {
  if (!verdicts.has(cart)) {
    const own = bundledCart();
    verdicts.set(cart, cart.length === own.length && cart.every((byte, at) => byte === own[at]));
  }
  return verdicts.get(cart) === true;
}
