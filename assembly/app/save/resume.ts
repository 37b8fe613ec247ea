import { codec } from "../../core/codec";
import { isLadderRecord } from "../../games/scramble/marathon";
import { Mode, ownerOf } from "../mode";
import { archive } from "./archive";
import { scoreRow, UNRANKED } from "./scores";
import { Tag } from "./tags";

// The mode last played, and then the rank of its score while that is still to be signed.

const WITH_RANK: i32 = 2;

export function checkResume(): void {
  codec.u8(0, u8.MAX_VALUE);
  if (codec.has(1)) codec.u8(0, UNRANKED - 1);
}

/** A score of that mode that is still to be signed stays so. */
export function resumeWith(mode: Mode): void {
  storeResume(mode, unsignedRank(mode));
}

export function storeResume(mode: Mode, rank: i32): void {
  store<u16>(archive.payload(Tag.Resume), mode.tag | (rank << 8));
  archive.seal(Tag.Resume, rank == UNRANKED ? 1 : WITH_RANK);
}

/** The tag's owner, unless the game that is saved there is a Ladder. */
export function modeSavedAs(tag: i32): Mode | null {
  const owner = ownerOf(tag);
  return owner && owner.ladder && isLadderRecord(archive.payload(tag)) ? owner.ladder : owner;
}

export function lastMode(): Mode | null {
  const tag = <i32>load<u8>(archive.payload(Tag.Resume));
  const mode = modeSavedAs(tag);
  return mode && mode.tag == tag ? mode : null;
}

/** `UNRANKED` unless this mode was the last to be played, and its last listed score is unsigned. */
export function unsignedRank(mode: Mode): i32 {
  if (mode != lastMode() || archive.lengthOf(Tag.Resume) != WITH_RANK) return UNRANKED;
  const rank = <i32>load<u8>(archive.payload(Tag.Resume), 1);
  return scoreRow(mode.scoreTag, rank).score > 0 ? rank : UNRANKED;
}
