import { Bytes } from "../../core/arrays";
import { LETTER_A, LETTER_Z, SPACE } from "../../core/ascii";
import { codec } from "../../core/codec";
import { MAX_SCORE } from "../../core/game";
import { archive } from "./archive";

export const TABLE_ROWS: i32 = 5;
export const INITIALS: i32 = 3;
export const UNRANKED: i32 = TABLE_ROWS;

const ROW_SIZE: i32 = 8;
const INITIALS_AT: i32 = 5;

const ROWS_SIZE: i32 = TABLE_ROWS * ROW_SIZE;

/** A row of a high-score table, where it stands in the archive. A score of 0 is an empty row. */
@unmanaged
export class ScoreRow {
  score: i32;
  detail: u8;

  /** Whether it is a score that was listed before any initials were entered. */
  get lacksName(): bool {
    return this.score > 0 && load<u8>(this.initials) == 0;
  }

  get initials(): usize {
    return changetype<usize>(this) + INITIALS_AT;
  }
}

export function scoreRow(tag: i32, rank: i32): ScoreRow {
  assert(rank < TABLE_ROWS);
  return changetype<ScoreRow>(archive.payload(tag) + rank * ROW_SIZE);
}

/** The rows are followed by a high byte for each one's detail, but only once one is needed. */
function highBytes(tag: i32): Bytes {
  return Bytes.over(archive.payload(tag) + ROWS_SIZE, TABLE_ROWS);
}

function isWide(tag: i32): bool {
  return archive.lengthOf(tag) > ROWS_SIZE;
}

export function detailOf(tag: i32, rank: i32): i32 {
  return scoreRow(tag, rank).detail + (isWide(tag) ? highBytes(tag)[rank] << 8 : 0);
}

export function checkInitials(): void {
  for (let index = 0; index < INITIALS; index++) {
    const letter = codec.u8(0, LETTER_Z);
    codec.require(letter >= LETTER_A || letter == SPACE || letter == 0);
  }
}

export function checkScores(): void {
  let above = MAX_SCORE;
  for (let rank = 0; rank < TABLE_ROWS; rank++) {
    above = codec.u32(0, above);
    codec.u8(0, u8.MAX_VALUE);
    checkInitials();
  }
  if (codec.has(TABLE_ROWS)) codec.position += TABLE_ROWS * 8;
}

/** Lists a score below any equal one. Returns its rank from 0, or `UNRANKED`. */
export function listScore(tag: i32, score: i32, detail: i32, initials: usize): i32 {
  let rank = 0;
  while (rank < TABLE_ROWS && scoreRow(tag, rank).score >= score) rank++;
  if (rank == UNRANKED) return rank;
  const row = scoreRow(tag, rank);
  const start = changetype<usize>(row);
  memory.copy(start + ROW_SIZE, start, (TABLE_ROWS - 1 - rank) * ROW_SIZE);
  const high = highBytes(tag);
  if (!isWide(tag)) memory.fill(high.address, 0, TABLE_ROWS);
  for (let below = TABLE_ROWS - 1; below > rank; below--) high[below] = high[below - 1];
  high[rank] = detail >> 8;
  row.score = score;
  row.detail = <u8>detail;
  archive.seal(tag, isWide(tag) || high[rank] > 0 ? ROWS_SIZE + TABLE_ROWS : ROWS_SIZE);
  signScore(tag, rank, initials);
  return rank;
}

export function signScore(tag: i32, rank: i32, initials: usize): void {
  memory.copy(scoreRow(tag, rank).initials, initials, INITIALS);
  archive.seal(tag, archive.lengthOf(tag));
}
