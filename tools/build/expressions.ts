// Reads flat instructions back into expression trees, for `outline.ts`.

import { isInstruction } from "../lib/instructions.ts";

export const enum Effect {
  None,
  Reads,
  Writes,
}

export interface Node {
  line: number;
  /** The instruction, with nothing around it. */
  text: string;
  /** An operand that comes from beyond what is understood is undefined. */
  operands: (Node | undefined)[];
  results: number;
  effect: Effect;
  /** Whether it could stand in another function. One that uses a local can't. */
  canMove: boolean;
}

type Shape = [operands: number, results: number, effect: Effect];

const SHAPES: [RegExp, Shape][] = [
  [/^(i32\.const|local\.get)/, [0, 1, Effect.None]],
  [/^local\.tee/, [1, 1, Effect.None]],
  [/^local\.set/, [1, 0, Effect.None]],
  [/^i32\.load/, [1, 1, Effect.Reads]],
  [/^i32\.store/, [2, 0, Effect.Writes]],
  [/^i32\.(eqz|clz|ctz|popcnt|extend)/, [1, 1, Effect.None]],
  [/^i32\.(add|sub|mul|div|rem|and|or|xor|sh|rot|eq|ne|[lg][te])/, [2, 1, Effect.None]],
  [/^select/, [3, 1, Effect.None]],
  [/^memory\.(fill|copy)/, [3, 0, Effect.Writes]],
];

/** By function number, for those that deal only in i32. */
function callShapes(lines: string[]): Map<string, Shape> {
  const types = new Map<string, Shape>();
  const calls = new Map<string, Shape>();
  for (const line of lines) {
    const type = /^ {2}\(type \(;(\d+);\) \(func( \(param[ i32]*\))?( \(result i32\))?\)\)/.exec(
      line,
    );
    if (type)
      types.set(type[1], [type[2]?.match(/i32/g)?.length ?? 0, type[3] ? 1 : 0, Effect.Writes]);
    const [, index, typeIndex] = /\(func \(;(\d+);\) \(type (\d+)\)/.exec(line) ?? [];
    const shape = types.get(typeIndex);
    if (shape) calls.set(`call ${index}`, shape);
  }
  return calls;
}

/** A node for each line that is understood. No tree reaches across one that isn't. */
export function readExpressions(lines: string[]): (Node | undefined)[] {
  const calls = callShapes(lines);
  let stack: Node[] = [];
  return lines.map((source, line) => {
    const text = isInstruction(source) ? source.trim().replace(/\)$/, "") : "";
    const shape = calls.get(text) ?? SHAPES.find(([pattern]) => pattern.test(text))?.[1];
    if (!shape) {
      stack = [];
      return undefined;
    }
    const [count, results, effect] = shape;
    const operands = Array.from({ length: count }, () => stack.pop()).reverse();
    const node = { line, text, operands, results, effect, canMove: !text.startsWith("local") };
    if (results > 0) stack.push(node);
    return node;
  });
}
