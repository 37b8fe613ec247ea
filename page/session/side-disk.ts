import { Tag } from "../../build/generated/facts.ts";
import { diskOf, sectionOf } from "../engine/disk-file.ts";
import { fromBase64 } from "../host/base64.ts";
import type { UnderWay } from "../storage/under-way.ts";

/** The player's settings as they are now, and nothing else of theirs; and the game, if it has been saved. */
export function sideDisk(own: Uint8Array, game?: UnderWay): Uint8Array {
  const saved = fromBase64(game?.disk ?? "");
  const sections = game ? [sectionOf(saved, Tag.Resume), sectionOf(saved, game.tag)] : [];
  return diskOf([sectionOf(own, Tag.Settings), ...sections]);
}
