import { cartEnum } from "../lib/asset-files.ts";
import { glyphCode, readFont } from "./fonts.ts";
import { DataModule } from "./module.ts";
import { readTexts } from "./text-files.ts";

const CODES = Object.fromEntries(cartEnum("assembly/ui/phrase.ts", "Code"));
const FIGURES = cartEnum("assembly/core/figures.ts", "Figure");
const LAYOUT: Record<string, number> = { line: CODES.NewLine, tab: CODES.Tab, large: CODES.Large };
const GLYPHS = new Set([...readFont("small").keys(), ...readFont("large").keys()]);

function encodeToken(token: string): number[] {
  if (token === "\n") return [CODES.NewLine];
  if (!token.startsWith("{")) {
    if (!GLYPHS.has(glyphCode(token))) throw new Error(`no font has the character "${token}"`);
    return [glyphCode(token)];
  }
  const [name, piece] = token.slice(1, -1).split(" ");
  if (name === "icon") return [CODES.Icon, CODES.FirstGlyph + Number(piece)];
  if (name in LAYOUT) return [LAYOUT[name]];
  const figure = FIGURES.get(name[0].toUpperCase() + name.slice(1));
  if (figure === undefined) throw new Error(`a text quotes ${token}, which is no figure`);
  return [CODES.FirstFigure + figure];
}

function encode(item: string): number[] {
  return (item.match(/\{.*?\}|./gsu) ?? []).flatMap(encodeToken);
}

export function packText(): DataModule {
  const texts = [...readTexts()].map(([name, items]) => ({ name, items: items.map(encode) }));
  const offsets = new Map<string, number>();
  const bytes: number[] = [];
  for (const { name, items } of texts) {
    offsets.set(name, bytes.length);
    // Any text may be used as a list, so each is closed by an empty item.
    bytes.push(...items.flatMap((item) => [...item, CODES.End]), CODES.End);
  }
  const module = new DataModule();
  module.enumeration("Text", offsets);
  module.bytes("TEXTS", bytes);
  return module;
}
