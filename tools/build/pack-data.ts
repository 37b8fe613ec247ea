import { type Asset, littleEndian16 } from "../assets/module.ts";
import { Console } from "../console/console.ts";
import { Problem } from "../lib/command.ts";
import { assemble, dataField, disassemble, toModule, withFields } from "../lib/wat.ts";
import { compress } from "./compress.ts";
import { encode } from "./encoder.ts";
import { MEMORY_BASE, type Precomputed } from "./precompute.ts";

/** The last two bytes of memory say where the compressed data starts. */
const POINTER = 0xfffe;

export interface PackedData {
  /** The data segment, as a field of a module's text. */
  segment: string;
  /** The bytes of the file that each asset takes. */
  assetSizes: Record<string, number>;
}

/** A cart's memory as one compressed segment, which its `start` unpacks. */
export function packData(image: Buffer, assets: Asset[]): PackedData {
  const first = assets.find(({ answers }) => answers);
  if (first && image.indexOf(first.bytes) !== 0)
    throw new Problem(`${first.name} must be the first thing in memory`);
  const rest = image.subarray(first?.bytes.length);
  const { answers, sizeOf } = compress(rest);
  const sizes = assets.map(({ name, bytes, answers }) => {
    if (answers) return [name, encode(answers).length];
    const trimmed = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
    const start = rest.indexOf(trimmed);
    if (start < 0) throw new Problem(`the cart never uses the asset ${name}`);
    return [name, sizeOf(start, start + trimmed.length)];
  });
  const bytes = encode(first?.answers ?? [], answers);
  const start = POINTER - bytes.length;
  const segment = dataField(start, Uint8Array.from([...bytes, ...littleEndian16(start)]));
  return { segment, assetSizes: Object.fromEntries(sizes) };
}

export function withSegment(code: Uint8Array, segment: string): Uint8Array {
  return assemble(withFields(disassemble(code), [segment]));
}

/** Unpacking goes wrong if it overtakes its own input. */
export function checkUnpacking({ code, image }: Precomputed, segment: string): void {
  const started = (data: string): Buffer =>
    Buffer.from(new Console(toModule(withSegment(code, data))).memory);
  try {
    if (started(segment).equals(started(dataField(MEMORY_BASE, image)))) return;
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  }
  throw new Problem("memory is too full for the data to be unpacked");
}
