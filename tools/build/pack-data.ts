import { type Asset, littleEndian16 } from "../assets/module.ts";
import { Console } from "../console/console.ts";
import { Problem } from "../lib/command.ts";
import { assemble, disassemble, instantiate, withFields } from "../lib/wat.ts";
import { compress, type Range } from "./compress.ts";

const MEMORY_BASE = 6560;
/** The last two bytes of memory say where the compressed data starts. */
const POINTER = 0xfffe;

/** A cart's memory as it is before `start`, up to the last byte that isn't zero. */
function imageOf(wasm: Uint8Array): Buffer {
  const { memory } = instantiate(wasm);
  return Buffer.from(memory.slice(MEMORY_BASE, memory.findLastIndex((byte) => byte !== 0) + 1));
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

/** Replaces all of a cart's data with one compressed segment, which its `start` unpacks. */
export function packData(plain: Uint8Array, assets: Asset[]): Packed {
  const image = imageOf(plain);
  const rangeOf = ({ name, bytes }: Asset): Range => {
    const trimmed = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
    const start = image.indexOf(trimmed);
    if (start < 0) throw new Problem(`the cart never uses the asset ${name}`);
    return { start, end: start + trimmed.length };
  };
  const { bytes, sizeOf } = compress(image, assets.filter(({ isDense }) => isDense).map(rangeOf));
  const start = POINTER - bytes.length;
  const escaped = Buffer.from([...bytes, ...littleEndian16(start)])
    .toString("hex")
    .replace(/../g, "\\$&");
  const code = disassemble(plain).replace(/^ {2}\(data .*"\)/gm, "");
  const wasm = assemble(withFields(code, [`(data (i32.const ${start}) "${escaped}")`]));
  if (!unpacksTo(wasm, plain)) throw new Problem("memory is too full for the data to be unpacked");
  const sizes = assets.map((asset) => [asset.name, sizeOf(rangeOf(asset))] as const);
  return { wasm, assetSizes: Object.fromEntries(sizes) };
}
