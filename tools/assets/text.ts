import { cartEnum } from "../lib/asset-files.ts";
import { Problem } from "../lib/command.ts";
import { glyphCode, readFont } from "./fonts.ts";
import { DataModule } from "./module.ts";
import { Piece } from "./pieces.ts";
import { readTexts, type TextSource } from "./text-files.ts";

const Code = Object.fromEntries(cartEnum("assembly/ui/phrase.ts", "Code"));
const LAYOUT: Record<string, number> = { line: Code.NewLine, tab: Code.Tab, large: Code.Large };
const GLYPHS = new Set([...readFont("small").keys(), ...readFont("large").keys()]);
const MAX_BLANKS = 255;
/** Texts longer than this go last, so that the many others have places that are shorter to write. */
const LONG_TEXT = 300;

/** It comes first, so that a zeroed field means "no text". */
const NOTHING: TextSource = { name: "NOTHING", where: "", blanks: [], items: [""] };

/** A text's bytes. Its blanks have the numbers from `firstBlank` on. */
export function encodeText(
  { name, where, blanks, items }: TextSource,
  firstBlank: number,
): number[] {
  const refuse = (why: string): never => {
    throw new Problem(`${where}: ${name} ${why}`);
  };
  const encodeToken = (token: string): number[] => {
    if (token === "\n") return [Code.NewLine];
    if (!token.startsWith("{")) {
      return GLYPHS.has(glyphCode(token))
        ? [glyphCode(token)]
        : refuse(`has "${token}", which no font has`);
    }
    const [word, piece] = token.slice(1, -1).split(" ");
    if (word === "icon" && /^[A-Z]/.test(piece)) {
      const parts = piece
        .split("+")
        .map((part) => Piece[part] ?? refuse(`shows ${part}, which is no piece`));
      return [Code.Icon, parts.reduce((sum, part) => sum + part, Code.FirstGlyph)];
    }
    if (word in LAYOUT) return [LAYOUT[word]];
    const index = blanks.findIndex((blank) => blank.name === (piece ?? word));
    if (index < 0) refuse(`quotes ${token}, but is not given it`);
    if (word === "icon") return [Code.Icon, Code.Piece, firstBlank + index];
    return [blanks[index].isText ? Code.Quote : Code.Number, firstBlank + index];
  };
  const unused = blanks.find((blank) => !new RegExp(`[{ ]${blank.name}}`).test(items.join()));
  if (unused) refuse(`is given ${unused.name}, but never quotes it`);
  if (firstBlank + blanks.length > MAX_BLANKS) refuse("needs more blanks than a byte can number");
  const encoded = items.map((item) => (item.match(/\{.*?\}|./gsu) ?? []).flatMap(encodeToken));
  // Any text may be used as a list, so each is closed by an empty item.
  return [...encoded.flatMap((item) => [...item, Code.End]), Code.End];
}

/** A constant for a plain text; for one with blanks, a function that fills them in. */
function memberFor({ name, blanks }: TextSource, offset: number, firstBlank: number): string {
  if (blanks.length === 0) return `static readonly ${name}: Text = changetype<Text>(${offset});`;
  const parameters = blanks.map(({ name, isText }) => `${name}: ${isText ? "Text" : "i32"}`);
  const values = blanks.map(({ name, isText }) => (isText ? `${name}.offset` : name));
  const call = `fill${blanks.length}(${offset}, ${firstBlank}, ${values.join(", ")})`;
  return `static ${name}(${parameters.join(", ")}): Text { return ${call}; }`;
}

/** One call is shorter than a store for each value, so there is a function for each count. */
function fillFunction(count: number): string {
  const names = Array.from({ length: count }, (_, index) => `value${index}`);
  const parameters = ["text", "first", ...names].map((name) => `${name}: i32`).join(", ");
  const rest = ["text", "first", ...names.slice(0, -1)].join(", ");
  const result = count === 1 ? "changetype<Text>(text)" : `fill${count - 1}(${rest})`;
  const store = `blanks[first + ${count - 1}] = value${count - 1};`;
  return `function fill${count}(${parameters}): Text { ${store} return ${result}; }`;
}

export interface PlacedText {
  text: TextSource;
  offset: number;
  firstBlank: number;
  bytes: number[];
}

/** Every text, in the order in which the cart has them. */
export function placeTexts(): PlacedText[] {
  const isLong = ({ items }: TextSource): number => Number(items.join().length > LONG_TEXT);
  // Blank 0 is left out, because a 0 would end its text.
  let [offset, firstBlank] = [0, 1];
  return [NOTHING, ...readTexts().sort((a, b) => isLong(a) - isLong(b))].map((text) => {
    const placed = { text, offset, firstBlank, bytes: encodeText(text, firstBlank) };
    offset += placed.bytes.length;
    firstBlank += text.blanks.length;
    return placed;
  });
}

/** For the observer, which knows a text with blanks by its offset, and reads them. They take no bytes. */
function enumsOfBlanks(texts: PlacedText[]): string[] {
  const templates = texts.filter(({ text }) => text.blanks.length > 0);
  const offsets = templates.map(({ text, offset }) => `${text.name} = ${offset}`);
  const blanks = templates.flatMap(({ text, firstBlank }) =>
    text.blanks.map(({ name }, at) => `${text.name}_${name} = ${firstBlank + at}`),
  );
  return [`export const enum Template { ${offsets} }`, `export const enum Blank { ${blanks} }`];
}

export function packText(): DataModule {
  const texts = placeTexts();
  const members = texts.map(({ text, offset, firstBlank }) => memberFor(text, offset, firstBlank));
  const blanks = texts.reduce((sum, { text }) => sum + text.blanks.length, 1);
  const mostBlanks = Math.max(...texts.map(({ text }) => text.blanks.length));
  const module = new DataModule();
  module.source(
    'import { Ints } from "../../assembly/core/arrays";',
    `export const blanks = Ints.over(memory.data(${blanks * 4}), ${blanks});`,
    ...Array.from({ length: mostBlanks }, (_, index) => fillFunction(index + 1)),
    "@unmanaged export class Text {",
    "  get offset(): i32 { return changetype<i32>(this); }",
    ...members.map((member) => `  ${member}`),
    "}",
    ...enumsOfBlanks(texts),
  );
  module.bytes(
    "TEXTS",
    texts.flatMap(({ bytes }) => bytes),
  );
  return module;
}
