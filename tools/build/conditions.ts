// For `if (a && b)`, the optimiser makes a value of the condition, and then tests that. An `if` within an
// `if` does the same in three bytes less, and sooner.

import { assemble, disassembleWithLabels } from "../lib/wat.ts";

/** A body's lines are those that are indented further than its `if`. */
const CONDITION_THEN_IF = new RegExp(
  [
    String.raw`^(?<indent> +)if (?<label>\$\w+) \(result i32\)`,
    String.raw`(?<second>(?:\k<indent> .*\n)+)\k<indent>else`,
    String.raw`\k<indent> +i32\.const (?<otherwise>[01])`,
    String.raw`\k<indent>end`,
    String.raw`(?<negation>\k<indent>i32\.eqz\n)?(?<guarded>\k<indent>if \$\w+`,
    String.raw`(?:\k<indent> .*\n)+\k<indent>end)`,
  ].join("\n"),
  "gm",
);

type Parts = Record<"indent" | "label" | "second" | "otherwise" | "guarded", string> & {
  negation?: string;
};

function nested({
  indent,
  label,
  second,
  otherwise,
  negation,
  guarded,
}: Parts): string | undefined {
  const isSkippedOtherwise = otherwise === (negation ? "1" : "0");
  const isLeftEarly = second.split(/\s/).includes(label);
  if (!isSkippedOtherwise || isLeftEarly) return undefined;
  const inner = ((negation ?? "") + guarded).replace(/^/gm, "  ");
  return `${indent}if ${label}\n${second}${inner}\n${indent}end`;
}

export function nestConditions(wasm: Uint8Array): Uint8Array {
  let text = disassembleWithLabels(wasm);
  for (let before = ""; text !== before;) {
    before = text;
    text = text.replace(CONDITION_THEN_IF, (all, ...rest) => nested(rest.at(-1) as Parts) ?? all);
  }
  return assemble(text);
}
