import { readFileSync } from "node:fs";
import { inRoot } from "./paths.ts";

/** The lines of an asset file, without its `//` comments. */
export function assetLines(path: string): string[] {
  return readFileSync(inRoot(path), "utf8")
    .split(/\r?\n/)
    .filter((line) => !line.startsWith("//"))
    .map((line) => line.replace(/\s+\/\/.*/, "").trimEnd());
}

/** The runs of lines that empty lines separate. */
export function paragraphs(lines: string[]): string[][] {
  return lines
    .join("\n")
    .split(/\n{2,}/)
    .map((run) => run.split("\n").filter((line) => line !== ""))
    .filter((run) => run.length > 0);
}

/** The members of an enum in the cart's source, so that the packer and the cart can't disagree. */
export function cartEnum(path: string, name: string): Map<string, number> {
  const source = readFileSync(inRoot(path), "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  const body = new RegExp(`enum ${name} \\{(.*?)\\}`, "s").exec(source)?.[1];
  if (body === undefined) throw new Error(`${path} has no enum ${name}`);
  const members = new Map<string, number>();
  let next = 0;
  for (const [, member, value] of body.matchAll(/(\w+)(?: = (\d+))?,/g)) {
    if (value !== undefined) next = Number(value);
    members.set(member, next++);
  }
  return members;
}
