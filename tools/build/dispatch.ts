// The compiler calls an overridden method through a stub that compares the object's class with each
// overriding class in turn. Where there are many, one jump through a table is shorter and quicker.

import { Transform } from "assemblyscript/transform";
import binaryen from "binaryen";

/** A table takes a byte for each class in its range, and some more. These give the smallest cart. */
const COMPARISON_BYTES = 3;
const TABLE_BYTES = 6;

const infoOf = <Info>(expression: number): Info => binaryen.getExpressionInfo(expression) as Info;

/** The stub's innermost block reads the class, branches on each comparison, and else branches out. */
function useTable(module: binaryen.Module, body: number): void {
  const { id, children } = infoOf<binaryen.BlockInfo>(body);
  if (id !== binaryen.BlockId) return;
  const [first, ...rest] = children;
  if (binaryen.getExpressionId(first) !== binaryen.LocalSetId) return useTable(module, first);
  const branches = rest.map(infoOf<binaryen.BreakInfo>);
  const otherwise = branches.pop()?.name as string;
  const labels = new Map(
    branches.map(({ name, condition }) => {
      const { right } = infoOf<binaryen.BinaryInfo>(condition);
      return [infoOf<binaryen.ConstInfo>(right).value as number, name];
    }),
  );
  const lowest = Math.min(...labels.keys());
  const length = Math.max(...labels.keys()) - lowest + 1;
  if (length + TABLE_BYTES > labels.size * COMPARISON_BYTES) return;
  const table = Array.from({ length }, (_, index) => labels.get(lowest + index) ?? otherwise);
  const classId = infoOf<binaryen.LocalSetInfo>(first).value;
  const jump = module.switch(table, otherwise, module.i32.sub(classId, module.i32.const(lowest)));
  // Binaryen's typings lack its accessors.
  (
    binaryen as unknown as { Block: { setChildren(block: number, children: number[]): void } }
  ).Block.setChildren(body, [jump]);
}

export default class DispatchTables extends Transform {
  afterCompile(module: binaryen.Module): void {
    for (let index = 0; index < module.getNumFunctions(); index++) {
      const { name, body } = binaryen.getFunctionInfo(module.getFunctionByIndex(index));
      if (name.endsWith("@override")) useTable(module, body);
    }
  }
}
