import { Ints } from "../../core/arrays";
import { board } from "../../match3/board";
import { doomed } from "../../match3/cascade";
import { columnOf, NO_CELL, rowOf } from "../../match3/cell";
import { CELL_SET_SIZE, CellSet } from "../../match3/cell-set";
import { kindOf, KINDS, Special, specialOf } from "../../match3/piece";

/** Specials that have gone off in this wave, or that a pairing has used up. */
const spent = changetype<CellSet>(memory.data(CELL_SET_SIZE));
/** How many pieces of each kind are not yet doomed. */
const census = Ints.over(memory.data((KINDS + 1) * 4), KINDS + 1);

/** Whether swapping these two pieces is a move with or without a line. */
export function isPairing(a: i32, b: i32): bool {
  if (a == Special.Prism || b == Special.Prism) return a != 0 && b != 0;
  return specialOf(a) != Special.None && specialOf(b) != Special.None;
}

/** Dooms what a pairing takes. `to` is the cell that the selected piece was moved to. */
export function firePairing(from: i32, to: i32): void {
  // A prism is the highest piece there is.
  const high = max(board[from], board[to]);
  const low = min(board[from], board[to]);
  spend(from);
  spend(to);
  if (low == Special.Prism) doomSquare(to, board.width);
  else if (high == Special.Prism) doomKind(kindOf(low), specialOf(low));
  else if (specialOf(high) == Special.Bomb) doomSquare(to, 2);
  else if (specialOf(low) == Special.Bomb) doomCross(to, 1);
  else {
    doomCross(to, 0);
    doomDiagonals(to);
  }
}

/** Sets off every doomed special, and every special that those reach. */
export function fireDoomed(): void {
  for (let fired = true; fired;) {
    fired = false;
    for (let cell = doomed.first; cell != NO_CELL; cell = doomed.after(cell)) {
      if (specialOf(board[cell]) == Special.None || spent.has(cell)) continue;
      spend(cell);
      fire(cell, specialOf(board[cell]));
      fired = true;
    }
  }
}

/** Forgets which specials have gone off; call it once a wave is complete. */
export function endWave(): void {
  spent.clear();
}

function spend(cell: i32): void {
  spent.add(cell);
  doomed.add(cell);
}

function fire(cell: i32, special: Special): void {
  if (special == Special.Bomb) doomSquare(cell, 1);
  else if (special == Special.Cross) doomCross(cell, 0);
  else if (special == Special.Prism) doomKind(commonestKind(), Special.None);
}

/** The columns within `reach` of a column, as a mask. */
function span(column: i32, reach: i32): i32 {
  const upToRight = (2 << (column + reach)) - 1;
  return upToRight & (-1 << max(0, column - reach));
}

function doomRow(row: i32, mask: i32): void {
  doomed.addRow(row, mask & ((1 << board.width) - 1));
}

/** Dooms one set of columns in the rows within `reach` of a cell, and another in the rest. */
function doomBand(centre: i32, reach: i32, near: i32, far: i32): void {
  for (let row = 0; row < board.height; row++) {
    doomRow(row, abs(row - rowOf(centre)) <= reach ? near : far);
  }
}

function doomSquare(centre: i32, reach: i32): void {
  doomBand(centre, reach, span(columnOf(centre), reach), 0);
}

function doomCross(centre: i32, reach: i32): void {
  doomBand(centre, reach, -1, span(columnOf(centre), reach));
}

function doomDiagonals(centre: i32): void {
  const column = 1 << columnOf(centre);
  for (let row = 0; row < board.height; row++) {
    const distance = abs(row - rowOf(centre));
    doomRow(row, (column << distance) | (column >> distance));
  }
}

/** Dooms every piece of a kind, each of which also goes off as `special`. */
function doomKind(kind: i32, special: Special): void {
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    if (board.kindAt(cell) != kind) continue;
    doomed.add(cell);
    fire(cell, special);
  }
}

/** The kind with most pieces still standing; of equals, the lowest. */
function commonestKind(): i32 {
  memory.fill(census.address, 0, (KINDS + 1) * 4);
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    if (!doomed.has(cell)) census[board.kindAt(cell)] += 1;
  }
  let commonest = 1;
  for (let kind = 2; kind <= KINDS; kind++) {
    if (census[kind] > census[commonest]) commonest = kind;
  }
  return commonest;
}
