// Finds the test files to run. Their paths start from the top of the checkout.

import { readdirSync } from "node:fs";
import { Problem } from "../lib/command.ts";
import { inRoot } from "../lib/paths.ts";

const ENDING = ".test.ts";

function allFiles(): string[] {
  return readdirSync(inRoot("tests"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ENDING))
    .map((path) => `tests/${path.replaceAll("\\", "/")}`)
    .sort();
}

export function filesIn(folder: string): string[] {
  const files = allFiles().filter((file) => file.startsWith(`tests/${folder}/`));
  if (files.length === 0) throw new Problem(`tests/${folder} has no tests`);
  return files;
}

/** A name is the end of a path, such as `gamepad` or `page/daily.test.ts`. Those in `folders` come first. */
export function filesNamed(names: string[], folders: string[]): string[] {
  return names.flatMap((name) => {
    const path = name.replaceAll("\\", "/").replace(/^\.\//, "").replace(ENDING, "") + ENDING;
    const isNamed = (file: string): boolean => `/${file}`.endsWith(`/${path}`);
    const near = folders.flatMap(filesIn).filter(isNamed);
    const found = near.length > 0 ? near : allFiles().filter(isNamed);
    if (found.length === 0) throw new Problem(`no file in tests/ is named ${path}`);
    return found;
  });
}
