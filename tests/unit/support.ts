import { codec } from "../../assembly/core/codec";
import { Game, GAME_SIZE, NO_LEVEL } from "../../assembly/core/game";
import { OBJECT_HEADER } from "../../assembly/core/memory";
import { BoardGame } from "../../assembly/match3/board-game";
import { cellAt, firstOf, secondOf } from "../../assembly/match3/cell";
import { Machine, MACHINE_SIZE } from "../../assembly/match3/machine";
import { Step } from "../../assembly/match3/report";
import { Code, phrase, spell } from "../../assembly/ui/phrase";
import { Text } from "../../build/generated/text";

// Boards are text: a digit is a kind and a dot is empty; a to g are bombs of kinds 1 to 7, A to G
// are beams, * is a prism, # a stuck key and % a battery.
const PIECES = ".1234567?abcdefg?ABCDEFG*???????#???????%";

/** The block of the game under test, and the machine that runs it. */
export const block = memory.data(GAME_SIZE, 8);
export const machine = changetype<Machine>(memory.data(MACHINE_SIZE, 4));

/** Of whichever game is in the block. */
export const position = changetype<BoardGame>(block + OBJECT_HEADER).position;
export const board = position.board;

/** Empties the board and lays these rows on its floor. Rows above the top are hidden ones. */
export function lay(rows: string[]): void {
  board.resize(board.width, board.height, board.hidden);
  for (let index = 0; index < rows.length; index++) {
    for (let column = 0; column < rows[index].length; column++) {
      const row = board.height - rows.length + index;
      board[cellAt(column, row)] = PIECES.indexOf(rows[index].charAt(column));
    }
  }
}

/** The lowest rows of the board. */
export function rowsOf(count: i32): string[] {
  const rows: string[] = [];
  for (let row = board.height - count; row < board.height; row++) {
    let text = "";
    for (let column = 0; column < board.width; column++)
      text += PIECES.charAt(board[cellAt(column, row)]);
    rows.push(text);
  }
  return rows;
}

/** Rows with no line and no move. */
export function stuckRows(width: i32, count: i32): string[] {
  const rows: string[] = [];
  for (let row = 0; row < count; row++) rows.push("1234567".repeat(3).substr((3 * row) % 7, width));
  return rows;
}

/** Runs until the game waits for the player, and returns what it reported. */
export function settle(): i32[] {
  const steps: i32[] = [];
  while (machine.advance().step != Step.Waiting) steps.push(machine.report.step);
  return steps;
}

export function step(): Step {
  return machine.advance().step;
}

/** Has the machine look at the game afresh, and returns the first thing that it reports. */
export function review(game: BoardGame): Step {
  machine.run(game);
  return step();
}

/** As `review`, but runs on until the game waits. */
export function resume(game: BoardGame): i32[] {
  machine.run(game);
  return settle();
}

/** A level by its number and deal, or any other game by its code and variant. */
export function started<T extends BoardGame>(game: T, first: i32 = 1, second: i32 = 0): T {
  if (game.levels > 0) game.start(first, second, 0);
  else game.start(NO_LEVEL, first, second);
  resume(game);
  return game;
}

/** Puts a game at rest on these rows. */
export function on<T extends BoardGame>(game: T, rows: string[]): T {
  started(game);
  lay(rows);
  resume(game);
  return game;
}

/** As `on`, with no new pieces to disturb what follows. */
export function sparse<T extends BoardGame>(game: T, rows: string[]): T {
  on(game, rows);
  position.refills = false;
  return game;
}

export function swap(ax: i32, ay: i32, bx: i32, by: i32): void {
  machine.select(cellAt(ax, ay));
  machine.select(cellAt(bx, by));
}

/** Runs until the board has landed for good, but not on to the checks made at rest. */
export function landMove(game: BoardGame): void {
  do machine.advance();
  while (position.moving && !game.over);
}

export function makeSwap(chosen: i32): void {
  machine.select(firstOf(chosen));
  machine.select(secondOf(chosen));
}

export function saved(game: Game): u8[] {
  const bytes = new Array<u8>(160);
  codec.startWriting(bytes.dataStart);
  game.transfer();
  return bytes.slice(0, codec.length);
}

/** Returns whether the record was valid. */
export function loads(game: Game, record: u8[]): bool {
  const padded = record.concat(new Array<u8>(160));
  codec.startReading(padded.dataStart, record.length);
  game.transfer();
  return codec.valid;
}

export function withByte(record: u8[], at: i32, value: u8): u8[] {
  const copy = record.slice(0);
  copy[at] = value;
  return copy;
}

/** Some memory, in a form that can be compared. */
export function bytesAt(address: usize, length: i32): string {
  const bytes = new Uint8Array(length);
  memory.copy(bytes.dataStart, address, length);
  return bytes.join(",");
}

/** A text as it would be printed, with a space for each run of layout. */
export function said(text: Text): string {
  spell(text, false);
  let words = "";
  for (let at = 0; phrase[at] != Code.End; at++) {
    if (phrase[at] > Code.FirstGlyph) words += String.fromCharCode(phrase[at]);
    else if (!words.endsWith(" ")) words += " ";
  }
  return words.trim();
}
