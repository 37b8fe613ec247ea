import { type Asset, littleEndian16 } from "../assets/module.ts";
import { Console } from "../console/console.ts";
import { Problem } from "../lib/command.ts";
import { assemble, dataField, disassemble, withFields } from "../lib/wat.ts";
import { compress, type Range } from "./compress.ts";
import { MEMORY_BASE, type Precomputed } from "./precompute.ts";

/** The last two bytes of memory say where the compressed data starts. */
const POINTER = 0xfffe;

function withData(code: Uint8Array, address: number, bytes: Uint8Array): Uint8Array {
  return assemble(withFields(disassemble(code), [dataField(address, bytes)]));
}

/** Whether both carts start with the same memory. They won't if unpacking overtakes its input. */
function unpacksTo(packed: Uint8Array, plain: Uint8Array): boolean {
  const started = (wasm: Uint8Array): Buffer =>
    Buffer.from(new Console(new WebAssembly.Module(new Uint8Array(wasm))).memory);
  const expected = started(plain);
  try {
    return started(packed).equals(expected);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return false;
    throw error;
  }
}

export interface Packed {
  wasm: Uint8Array;
  /** The bytes of the file that each asset takes. */
  assetSizes: Record<string, number>;
}

/** Gives a cart its memory as one compressed segment, which its `start` unpacks. */
export function packData({ code, image }: Precomputed, assets: Asset[]): Packed {
  const rangeOf = ({ name, bytes }: Asset): Range => {
    const trimmed = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
    const start = image.indexOf(trimmed);
    if (start < 0) throw new Problem(`the cart never uses the asset ${name}`);
    return { start, end: start + trimmed.length };
  };
  const { bytes, sizeOf } = compress(image, assets.filter(({ isDense }) => isDense).map(rangeOf));
  const start = POINTER - bytes.length;
  const wasm = withData(code, start, Uint8Array.from([...bytes, ...littleEndian16(start)]));
  const plain = withData(code, MEMORY_BASE, image);
  if (!unpacksTo(wasm, plain)) throw new Problem("memory is too full for the data to be unpacked");
  const sizes = assets.map((asset) => [asset.name, sizeOf(rangeOf(asset))] as const);
  return { wasm, assetSizes: Object.fromEntries(sizes) };
}
