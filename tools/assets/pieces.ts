import { cartEnum } from "../lib/asset-files.ts";

/** The cart's number for each kind, special and thing of the Quest, by its name there. */
export const Piece: Record<string, number> = Object.fromEntries([
  ...cartEnum("assembly/match3/piece.ts", "Kind"),
  ...cartEnum("assembly/match3/piece.ts", "Special"),
  ...cartEnum("assembly/games/quest/things.ts", "Thing"),
]);
