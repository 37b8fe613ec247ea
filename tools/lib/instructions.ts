// A module's text as lines, of which the indented ones are instructions.

export const isInstruction = (line: string): boolean => /^ {4,}[a-z]/.test(line);

/** After these, control may arrive from elsewhere or not arrive at all. */
const ENDS_RUN = /^ *(loop|if|else|end|br|br_if|br_table|return|unreachable)\b/;

/** The straight runs of instructions, each as the numbers of its lines. */
export function straightRuns(lines: string[]): number[][] {
  const runs: number[][] = [[]];
  lines.forEach((line, index) => {
    if (isInstruction(line)) runs[runs.length - 1].push(index);
    if (!isInstruction(line) || ENDS_RUN.test(line)) runs.push([]);
  });
  return runs.filter((run) => run.length > 0);
}

/** The length of a number as signed LEB128. */
export function signedBytes(value: number): number {
  return value >= -64 && value < 64 ? 1 : 1 + signedBytes(value >> 7);
}
