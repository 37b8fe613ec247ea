import { inflateSync } from "fflate";
import { fromBase64 } from "./base64.ts";

/** The bytes that the build has packed into an element of the page. */
export function unpack(element: HTMLElement | null): Uint8Array<ArrayBuffer> {
  return inflateSync(fromBase64(element?.textContent ?? "")) as Uint8Array<ArrayBuffer>;
}
