// What the build has packed into the end of the page.

import { inflateSync } from "fflate";
import { fromBase64 } from "./base64.ts";

/** Resolves once all of it is there. On a slow network, that is after the first picture. */
export const packsArrived = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

export function unpack(id: "definitions" | "notices" | "observer"): Uint8Array<ArrayBuffer> {
  const text = document.getElementById(id)?.textContent ?? "";
  return inflateSync(fromBase64(text)) as Uint8Array<ArrayBuffer>;
}
