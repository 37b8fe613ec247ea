// Shorter forms of control flow, which the optimiser can't write: it has no jump to the end of an `if` or of a function.

import { assemble, disassembleWithLabels } from "../lib/wat.ts";

const PAIRS = [
  ["eq", "ne"],
  ["lt_s", "ge_s"],
  ["lt_u", "ge_u"],
  ["gt_s", "le_s"],
  ["gt_u", "le_u"],
];
const OPPOSITES = new Map([
  ["i32.eqz", ""],
  ...PAIRS.flatMap(([a, b]): [string, string][] => [
    [`i32.${a}`, `i32.${b}`],
    [`i32.${b}`, `i32.${a}`],
  ]),
]);

const depthOf = (line: string): number => line.search(/\S/);

function parentOf(lines: string[], at: number): number {
  let parent = at;
  while (depthOf(lines[parent]) >= depthOf(lines[at])) parent--;
  return parent;
}

function isInLoop(lines: string[], at: number): boolean {
  return lines[parentOf(lines, at)].trim().startsWith("loop");
}

/** The line that closes the `if` on this one, if it has no `else`, no jump to it, and nothing after it. */
function endOfLastIf(lines: string[], at: number): number | undefined {
  const label = /^ +if (\$\w+)$/.exec(lines[at])?.[1];
  if (!label) return undefined;
  const depth = depthOf(lines[at]);
  let end = at + 1;
  while (depthOf(lines[end]) > depth) end++;
  const isJumpedTo = lines.slice(at + 1, end).some((line) => line.split(" ").includes(label));
  const isLast = lines[end].trim().startsWith("end") && depthOf(lines[end + 1]) < depth;
  // A jump to a loop leads to its start.
  return isLast && !isJumpedTo && !isInLoop(lines, at) ? end : undefined;
}

/** An `if` that ends its function or block becomes the opposite test, and a jump to that end. */
function jumpPastLastIfs(lines: string[]): string[] {
  const result = [...lines];
  lines.forEach((test, at) => {
    const opposite = OPPOSITES.get(test.trim());
    const end = opposite !== undefined && endOfLastIf(lines, at + 1);
    if (!end) return;
    result.splice(at, 2, opposite, "br_if 0");
    result[end] = lines[end].replace("end", "");
  });
  return result;
}

/** An `if` that only returns becomes a jump out of all the blocks that it is in. */
function jumpToReturn(lines: string[]): string[] {
  const text = lines
    .join("\n")
    .replace(
      /^ {4}( *)if \$\w+\n +return\n +end/gm,
      (_, indent: string) => `br_if ${indent.length / 2}`,
    );
  return text.split("\n");
}

function isEndOfEndlessLoop(lines: string[], at: number): boolean {
  return lines[at].trim() === "end" && /^ +br /.test(lines[at - 1]) && isInLoop(lines, at - 1);
}

/** After a loop that is left only by jumps, a block that has no result needs nothing more. */
function dropTraps(lines: string[]): string[] {
  return lines.map((line, at) => {
    const followsLoop = /^ +unreachable\)?$/.test(line) && isEndOfEndlessLoop(lines, at - 1);
    const isNeedless = followsLoop && !/result|else/.test(lines[parentOf(lines, at)]);
    return isNeedless ? line.replace("unreachable", "") : line;
  });
}

export function shortenJumps(wasm: Uint8Array): Uint8Array {
  for (const change of [dropTraps, jumpPastLastIfs, jumpToReturn])
    wasm = assemble(change(disassembleWithLabels(wasm).split("\n")).join("\n"));
  return wasm;
}
