import { codec } from "../../core/codec";
import { Board } from "../board";
import { columnOf, NO_CELL, ROW, rowOf, swapBetween } from "../cell";
import { Line, Lines } from "../lines";
import { EMPTY, isFixture, kindOf, Special, specialOf } from "../piece";
import { Position } from "../position";
import { Report } from "../report";
import { blast, blastPair } from "./blasts";

// Bombs, beams and prisms. A game takes them by calling `listPairings` when it lists moves,
// `firePairing` when a move starts, and `fireDoomed` and `leaveSpecials` on each wave.

/** For each piece that a special takes outside the lines. */
const BLAST_POINTS: i32 = 5;

/** Whether the position's last swap was of two pieces that go off together, line or no line. */
export function swappedPairing(position: Position): bool {
  return isPairing(position.board, position.from, position.to);
}

/** Adds every pairing to the position's moves. */
export function listPairings(position: Position): void {
  const board = position.board;
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    if (!isSpecial(board[cell])) continue;
    listPairing(position, cell, cell - ROW);
    listPairing(position, cell, cell - 1);
    listPairing(position, cell, cell + 1);
    listPairing(position, cell, cell + ROW);
  }
}

/** If the last swap was a pairing, dooms what it takes. */
export function firePairing(position: Position): void {
  if (!swappedPairing(position)) return;
  const board = position.board;
  spend(position, position.from);
  spend(position, position.to);
  blastPair(position, position.to, board[position.from], board[position.to]);
}

/** Sets off every doomed special, and every special that those reach, and adds their points. */
export function fireDoomed(report: Report): void {
  const position = report.position;
  const board = position.board;
  const doomed = position.doomed;
  for (let fired = true; fired;) {
    fired = false;
    for (let cell = doomed.first; cell != NO_CELL; cell = doomed.after(cell)) {
      if (!isSpecial(board[cell]) || position.spent.has(cell)) continue;
      spend(position, cell);
      blast(position, cell, specialOf(board[cell]));
      fired = true;
    }
  }
  report.points += BLAST_POINTS * report.blasted;
}

/** Each line leaves at most one special: a prism before a beam, and a beam before a bomb. */
export function leaveSpecials(position: Position, lines: Lines): void {
  for (let index = 0; index < lines.count; index++) {
    const line = lines.at(index);
    if (line.length >= 5) leave(position, siteOn(position, line), Special.Prism);
  }
  for (let index = 0; index < lines.count; index++) {
    const line = lines.at(index);
    const kind = position.board.kindAt(line.start);
    let crossing = NO_CELL;
    let hasSpecial = false;
    for (let along = 0; along < line.length; along++) {
      const cell = line.cell(along);
      if (lines.crossings.has(cell)) crossing = cell;
      if (position.spared.has(cell)) hasSpecial = true;
    }
    if (hasSpecial) continue;
    if (crossing != NO_CELL) leave(position, crossing, kind | Special.Beam);
    else if (line.length == 4) leave(position, siteOn(position, line), kind | Special.Bomb);
  }
}

/** A pairing makes no line, and a new special goes where the swap was, so the swap is saved. */
export function transferSwap(position: Position): bool {
  const moving = codec.u8(i32(position.moving), 1) == 1;
  position.from = transferCell(position.from, position.board.width);
  position.to = transferCell(position.to, position.board.width);
  return moving;
}

/** After the cells are loaded. So far the position is `moving` if a line stands; a pairing is too. */
export function checkLoaded(position: Position, moving: bool): void {
  const board = position.board;
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    const piece = board[cell];
    codec.require((kindOf(piece) == 0) == piece >= Special.Prism);
  }
  if (moving) {
    codec.require(swapBetween(position.from, position.to) != NO_CELL);
    codec.require(position.moving || swappedPairing(position));
  } else codec.require(!position.moving);
  position.moving = moving;
}

function transferCell(cell: i32, side: i32): i32 {
  return codec.field(columnOf(cell), 4, side - 1) + codec.field(rowOf(cell), 4, side - 1) * ROW;
}

/** The first one from a cell on, row by row, or `NO_CELL`. */
export function specialFrom(board: Board, cell: i32): i32 {
  while (cell != NO_CELL && !isSpecial(board[cell])) cell = board.after(cell);
  return cell;
}

export function isSpecial(piece: i32): bool {
  return specialOf(piece) != Special.None;
}

function isPairing(board: Board, first: i32, second: i32): bool {
  const a = board[first];
  const b = board[second];
  if (isFixture(a) || isFixture(b)) return false;
  if (a == Special.Prism || b == Special.Prism) return a != EMPTY && b != EMPTY;
  return isSpecial(a) && isSpecial(b);
}

function listPairing(position: Position, cell: i32, neighbour: i32): void {
  if (!isPairing(position.board, cell, neighbour)) return;
  position.moves.add(swapBetween(cell, neighbour));
  position.movers.add(cell);
}

function spend(position: Position, cell: i32): void {
  position.spent.add(cell);
  if (specialOf(position.board[cell]) == Special.Beam) position.spentBeams.add(cell);
  position.doom(cell);
}

function leave(position: Position, cell: i32, piece: i32): void {
  position.board[cell] = piece;
  position.spared.add(cell);
}

/** Where the player's piece joined the line; for a line made by falling, its middle. */
function siteOn(position: Position, line: Line): i32 {
  for (let along = 0; along < line.length && position.waves == 1; along++) {
    const cell = line.cell(along);
    if (cell == position.from || cell == position.to) return cell;
  }
  return line.middle;
}
