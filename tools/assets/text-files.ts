import { readdirSync } from "node:fs";
import { assetLines, cartEnum } from "../lib/asset-files.ts";
import { inRoot } from "../lib/paths.ts";
import { readFont, widthIn } from "./fonts.ts";

interface Source {
  lines: string[];
  wrapAt?: number;
}

const SMALL_FONT = readFont("small");

function textFiles(): string[] {
  const shared = readdirSync(inRoot("assets/text")).map((name) => `assets/text/${name}`);
  const modes = readdirSync(inRoot("assembly/games")).map(
    (name) => `assembly/games/${name}/text.txt`,
  );
  return [...shared.sort(), ...modes.sort()];
}

function readSources(): Map<string, Source> {
  const sources = new Map<string, Source>();
  for (const file of textFiles()) {
    let current: Source | undefined;
    for (const line of assetLines(file)) {
      const [, name, width, rest] = /^([\w.]+)(?::(\d+))? =(.*)$/.exec(line) ?? [];
      if (name !== undefined) {
        if (sources.has(name)) throw new Error(`${file}: ${name} is defined twice`);
        const lines = rest === "" ? [] : rest.split(/(\|)/).map((part) => part.trim());
        current = { lines, wrapAt: width === undefined ? undefined : Number(width) };
        sources.set(name, current);
      } else if (current && (line === "" || line.startsWith("  ")))
        current.lines.push(line.slice(2));
      else if (line !== "") throw new Error(`${file}: expected NAME = text, not "${line}"`);
    }
  }
  return sources;
}

/** Lines with layout of their own are left alone. */
function wrap(line: string, width: number): string {
  if (line.includes("{")) return line;
  const lines: string[] = [];
  for (const word of line.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthIn(SMALL_FONT, longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.join("\n");
}

function toCapitals(text: string): string {
  return text.replace(/\{.*?\}|[a-z]/g, (part) => (part.length > 1 ? part : part.toUpperCase()));
}

/** The items of every text, by name: included, in capitals, wrapped, and with each mode's wording as one list. */
export function readTexts(): Map<string, string[]> {
  const sources = readSources();
  const include = (name: string): string => {
    const source = sources.get(name);
    if (!source) throw new Error(`there is no text ${name} to include`);
    return source.lines
      .join("\n")
      .trimEnd()
      .replace(/\{@(\w+)\}/g, (_, other: string) => include(other));
  };
  const wording = cartEnum("assembly/screens/play-screen.ts", "Wording");
  // The empty text comes first, so that a zeroed field means "no text".
  const entries = new Map<string, string[]>([["NOTHING", [""]]]);
  for (const [name, { wrapAt }] of sources) {
    if (/^[a-z]/.test(name)) continue;
    const lines = toCapitals(include(name)).split("\n");
    const text = lines.map((line) => (wrapAt ? wrap(line, wrapAt) : line)).join("\n");
    const items = text.split("|").map((item) => item.replace(/^\n|\n$/g, ""));
    const [mode, field] = name.split(".");
    if (field === undefined) {
      entries.set(name, items);
      continue;
    }
    const place = wording.get(field[0].toUpperCase() + field.slice(1));
    if (place === undefined) throw new Error(`${name}: a mode has no text called ${field}`);
    const entry = entries.get(mode) ?? Array<string>(wording.size).fill("");
    entry[place] = text;
    entries.set(mode, entry);
  }
  return entries;
}
