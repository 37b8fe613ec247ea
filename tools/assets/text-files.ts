import { readdirSync, readFileSync } from "node:fs";
import { cartEnum } from "../lib/asset-files.ts";
import { Problem } from "../lib/command.ts";
import { inRoot } from "../lib/paths.ts";
import { readFont, widthIn } from "./fonts.ts";
import { readStages, STAGE_FILE } from "./stages.ts";

/** A value that a text quotes: a number, or another text. */
export interface Blank {
  name: string;
  isText: boolean;
}

/** A text in capitals and wrapped. One that is no list has a single item. */
export interface TextSource {
  name: string;
  /** The file and line, for messages. */
  where: string;
  blanks: Blank[];
  items: string[];
}

const SMALL_FONT = readFont("small");
const HEADING = /^([\w.]+)(?:\((.*?)\))?(?::(\d+))? =(.*)$/;

function textFiles(): string[] {
  const shared = readdirSync(inRoot("assets/text")).map((name) => `assets/text/${name}`);
  const modes = readdirSync(inRoot("assembly/games")).map(
    (name) => `assembly/games/${name}/text.txt`,
  );
  return [...shared.sort(), ...modes.sort()];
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

function toItems(lines: string[], width?: number): string[] {
  const wrapped = lines.map(toCapitals).map((line) => (width ? wrap(line, width) : line));
  const items = wrapped.join("\n").trimEnd().split("|");
  return items.map((item) => item.replace(/^\n|\n$/g, ""));
}

function toBlank(declaration: string, where: string): Blank {
  const [, name, type] = /^([a-z]\w*)(: text)?$/.exec(declaration.trim()) ?? [];
  if (name === undefined) {
    throw new Problem(`${where}: expected "name" or "name: text", not "${declaration.trim()}"`);
  }
  return { name, isText: type !== undefined };
}

/** A text as its file has it. */
interface Entry {
  heading: string[];
  where: string;
  lines: string[];
}

function entriesOf(file: string, content: string): Entry[] {
  const entries: Entry[] = [];
  content.split(/\r?\n/).forEach((line, index) => {
    const where = `${file}:${index + 1}`;
    const heading = HEADING.exec(line);
    const current = entries.at(-1);
    if (heading) {
      const lines = heading[4] === "" ? [] : heading[4].split(/(\|)/).map((part) => part.trim());
      entries.push({ heading, where, lines });
    } else if (current && (line === "" || line.startsWith("  "))) current.lines.push(line.slice(2));
    else if (line !== "" && !line.startsWith("//")) {
      throw new Problem(`${where}: expected NAME = text, not "${line}"`);
    }
  });
  return entries;
}

/** A line `{as NAME}` stands for the lines of that text. */
function withBorrowedLines({ where, lines }: Entry, all: Entry[]): string[] {
  return lines.flatMap((line) => {
    const name = /^\{as (\w+)}$/.exec(line)?.[1];
    if (name === undefined) return [line];
    const lender = all.find(({ heading }) => heading[1] === name);
    if (!lender) throw new Problem(`${where}: there is no text called ${name}`);
    return lender.lines.join("\n").trimEnd().split("\n");
  });
}

/** The texts of some files, given by their names. One that is borrowed is no text by itself. */
export function parseTexts(files: Record<string, string>): TextSource[] {
  const entries = Object.entries(files).flatMap(([file, content]) => entriesOf(file, content));
  const isBorrowed = ({ heading }: Entry): boolean =>
    entries.some(({ lines }) => lines.includes(`{as ${heading[1]}}`));
  return entries
    .filter((entry) => !isBorrowed(entry))
    .map((entry) => {
      const [, name, blanks, width] = entry.heading;
      const { where } = entry;
      return {
        name,
        where,
        blanks: blanks?.split(",").map((blank) => toBlank(blank, where)) ?? [],
        items: toItems(withBorrowedLines(entry, entries), Number(width)),
      };
    });
}

/** Makes one list of each mode's `MODE.title`, `MODE.name` and so on. */
function gatherWording(sources: TextSource[]): TextSource[] {
  const fields = cartEnum("assembly/screens/play-screen.ts", "Wording");
  const modes = new Map<string, TextSource>();
  for (const { name, where, blanks, items } of sources.filter(({ name }) => name.includes("."))) {
    const [mode, field] = name.split(".");
    const place = fields.get(field[0].toUpperCase() + field.slice(1));
    if (place === undefined) throw new Problem(`${where}: a mode has no text called ${field}`);
    const list = modes.get(mode) ?? {
      name: mode,
      where,
      blanks,
      items: Array<string>(fields.size).fill(""),
    };
    list.items[place] = items[0];
    modes.set(mode, list);
  }
  return [...sources.filter(({ name }) => !name.includes(".")), ...modes.values()];
}

/** `edit` can change each file before it is read. */
export function readTexts(edit = (content: string): string => content): TextSource[] {
  const sources = parseTexts(
    Object.fromEntries(textFiles().map((file) => [file, edit(readFileSync(inRoot(file), "utf8"))])),
  );
  for (const source of sources) {
    const first = sources.find(({ name }) => name === source.name);
    if (first !== source) throw new Problem(`${source.where}: ${source.name} is defined twice`);
  }
  const items = readStages().map(({ name }) => toCapitals(name));
  return [...gatherWording(sources), { name: "STAGE_NAMES", where: STAGE_FILE, blanks: [], items }];
}
