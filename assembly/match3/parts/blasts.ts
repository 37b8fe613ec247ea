import { Ints } from "../../core/arrays";
import { larger, smaller } from "../../core/numbers";
import { columnOf, MAX_SIDE, NO_CELL, rowOf } from "../cell";
import { kindOf, KINDS, Special, specialOf } from "../piece";
import { Position } from "../position";

// What specials take when they go off. `specials.ts` says when they do.

/** How many pieces of each kind are not yet doomed. */
const standingByKind = Ints.over(memory.data((KINDS + 1) * 4), KINDS + 1);

const ALL_COLUMNS: i32 = -1;

/** Dooms what one special takes. */
export function blast(position: Position, cell: i32, special: Special): void {
  if (special == Special.Bomb) doomSquare(position, cell, 1);
  else if (special == Special.Beam) doomBeams(position, cell, 0);
  else if (special == Special.Prism) doomKind(position, commonestKind(position), Special.None);
}

/** Dooms what two swapped pieces take together, around `centre`. */
export function blastPair(position: Position, centre: i32, a: i32, b: i32): void {
  // A prism is the highest piece there is, then beams, then bombs.
  const high = larger(a, b);
  const low = smaller(a, b);
  if (low == Special.Prism) doomSquare(position, centre, MAX_SIDE);
  else if (high == Special.Prism) doomKind(position, kindOf(low), specialOf(low));
  else if (specialOf(high) == Special.Bomb) doomSquare(position, centre, 2);
  else if (specialOf(low) == Special.Bomb) doomBeams(position, centre, 1);
  else {
    doomBeams(position, centre, 0);
    doomDiagonals(position, centre);
  }
}

/** The columns within `reach` of a cell's, as a mask. */
function columnsNear(cell: i32, reach: i32): i32 {
  const upToRight = (2 << (columnOf(cell) + reach)) - 1;
  return upToRight & (ALL_COLUMNS << larger(0, columnOf(cell) - reach));
}

function doomRow(position: Position, row: i32, columns: i32): void {
  position.doomed.addRow(row, columns & ((1 << position.board.width) - 1));
}

/** Dooms one set of columns in the rows within `reach` of a cell, and another in the rest. */
function doomBand(position: Position, centre: i32, reach: i32, near: i32, far: i32): void {
  for (let row = 0; row < position.board.height; row++) {
    doomRow(position, row, abs(row - rowOf(centre)) <= reach ? near : far);
  }
}

function doomSquare(position: Position, centre: i32, reach: i32): void {
  doomBand(position, centre, reach, columnsNear(centre, reach), 0);
}

function doomBeams(position: Position, centre: i32, reach: i32): void {
  doomBand(position, centre, reach, ALL_COLUMNS, columnsNear(centre, reach));
}

function doomDiagonals(position: Position, centre: i32): void {
  const column = 1 << columnOf(centre);
  for (let row = 0; row < position.board.height; row++) {
    const distance = abs(row - rowOf(centre));
    doomRow(position, row, (column << distance) | (column >> distance));
  }
}

/** Dooms every piece of a kind, each of which also goes off as `special`. */
function doomKind(position: Position, kind: i32, special: Special): void {
  const board = position.board;
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    if (board.kindAt(cell) != kind) continue;
    position.doom(cell);
    blast(position, cell, special);
  }
}

/** The kind with most pieces still standing; of equals, the lowest. */
function commonestKind(position: Position): i32 {
  const board = position.board;
  memory.fill(standingByKind.address, 0, (KINDS + 1) * 4);
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    if (!position.doomed.has(cell)) standingByKind[board.kindAt(cell)] += 1;
  }
  let commonest = 1;
  for (let kind = 2; kind <= KINDS; kind++) {
    if (standingByKind[kind] > standingByKind[commonest]) commonest = kind;
  }
  return commonest;
}
