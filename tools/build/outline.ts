// Makes a function of each piece of expression that the cart repeats often enough to pay for one. A
// call takes longer than what it replaces, so code that runs a great deal is left alone.

import { signedBytes } from "../lib/instructions.ts";
import { assemble, disassemble, withFields } from "../lib/wat.ts";
import { Effect, type Node, readExpressions } from "./expressions.ts";
import { findColdLines } from "./profile.ts";

const MOST_NODES = 8;
const CALL_BYTES = 2;
/** Its entries in two sections, and its `end`. */
const FUNCTION_BYTES = 4;
/** A function with this many calls gets a one-byte number, by taking it from another. */
const MANY_CALLS = 8;

/** The top of an expression. What it leaves out are its function's parameters. */
interface Piece {
  /** In the order in which they run, so its root is last. */
  nodes: Node[];
  /** Its instructions, with "?" for each parameter, and `local.get` where one is used again. */
  body: string[];
  /** What is passed for each parameter. */
  operands: (Node | undefined)[];
}

function piecesAt(node: Node): Piece[] {
  let pieces: Piece[] = [{ nodes: [], body: [], operands: [] }];
  for (const operand of node.operands) {
    const choices = [
      { nodes: [], body: ["?"], operands: [operand] },
      ...(operand?.canMove ? piecesAt(operand) : []),
    ];
    pieces = pieces
      .flatMap((before) => choices.map((choice) => joined(before, choice)))
      .filter(({ nodes }) => nodes.length < MOST_NODES);
  }
  return pieces.map((piece) => joined(piece, { nodes: [node], body: [node.text], operands: [] }));
}

/** Also those that start in the statement before. */
function piecesEndingAt(node: Node, all: (Node | undefined)[]): Piece[] {
  const pieces = piecesAt(node);
  const before = all[firstLineOf(node) - 1];
  if (!before?.canMove || before.results > 0) return pieces;
  const pairs = piecesAt(before).flatMap((first) => pieces.map((second) => joined(first, second)));
  return [...pieces, ...pairs.filter(({ nodes }) => nodes.length <= MOST_NODES)];
}

/** Not a number if some of the expression is beyond what is understood. */
function firstLineOf(node?: Node): number {
  return node ? Math.min(node.line, ...node.operands.map(firstLineOf)) : NaN;
}

function joined(a: Piece, b: Piece): Piece {
  return {
    nodes: [...a.nodes, ...b.nodes],
    body: [...a.body, ...b.body],
    operands: [...a.operands, ...b.operands],
  };
}

/** The same piece with each local passed only once, unless locals are set within it. */
function sharingLocals(piece: Piece, all: (Node | undefined)[]): Piece[] {
  const shared: Piece = { nodes: [...piece.nodes], body: [], operands: [] };
  const waiting = [...piece.operands];
  for (const text of piece.body) {
    const operand = text === "?" ? waiting.shift() : undefined;
    const first = shared.operands.find(
      (each) => operand?.text.startsWith("local.get") && each?.text === operand.text,
    );
    if (
      operand &&
      first &&
      !all
        .slice(first.line, operand.line)
        .some((node) => /^local\.(set|tee)/.test(node?.text ?? ""))
    ) {
      shared.body.push(`local.get ${shared.operands.indexOf(first)}`);
      shared.nodes.push(operand);
    } else {
      shared.body.push(text);
      if (text === "?") shared.operands.push(operand);
    }
  }
  shared.nodes.sort((a, b) => a.line - b.line);
  return shared.operands.length < piece.operands.length ? [shared] : [];
}

/** A piece's instructions will run after the others that now stand among them. That must not matter. */
function keepsOrder({ nodes }: Piece, all: (Node | undefined)[]): boolean {
  let moved = Effect.None;
  for (let line = nodes[0].line; line < nodes[nodes.length - 1].line; line++) {
    const node = all[line] as Node;
    if (nodes.includes(node)) moved = Math.max(moved, node.effect);
    else if (
      moved !== Effect.None &&
      node.effect !== Effect.None &&
      Math.max(moved, node.effect) === Effect.Writes
    )
      return false;
  }
  return true;
}

function bytesOf(text: string, uses: Map<string, number>): number {
  const number = Number(/-?\d+$/.exec(text.replace(/ align=\d/, "").replace(/^\S+/, ""))?.[0] ?? 0);
  // A constant that is used often will be pooled.
  if (text.startsWith("i32.const")) return (uses.get(text) ?? 0) > 3 ? 2 : 1 + signedBytes(number);
  if (/load|store/.test(text)) return number < 128 ? 3 : 4;
  if (text.startsWith("call")) return (uses.get(text) ?? 0) >= MANY_CALLS ? 2 : 3;
  return text.startsWith("local") ? 2 : text.startsWith("memory") ? 4 : 1;
}

function functionFor(name: string, { body, nodes }: Piece): string {
  let parameters = 0;
  const instructions = body.map((text) => (text === "?" ? `local.get ${parameters++}` : text));
  const type = `(param${" i32".repeat(parameters)}) (result${" i32".repeat(nodes[nodes.length - 1].results)})`;
  return `(func ${name} ${type} ${instructions.join(" ")})`;
}

export function outline(lines: string[], isCold: (line: number) => boolean): string {
  const all = readExpressions(lines);
  const uses = new Map<string, number>();
  const groups = new Map<string, Piece[]>();
  for (const node of all) {
    if (!node?.canMove) continue;
    uses.set(node.text, (uses.get(node.text) ?? 0) + 1);
    if (!isCold(node.line)) continue;
    for (const piece of piecesEndingAt(node, all)
      .filter((each) => keepsOrder(each, all))
      .flatMap((each) => [each, ...sharingLocals(each, all)])) {
      const key = piece.body.join();
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(piece);
    }
  }
  const taken = new Set<Node>();
  const stillFree = (pieces: Piece[]): Piece[] => {
    const used = new Set<Node>();
    return pieces.filter(
      ({ nodes }) =>
        nodes.every((node) => !taken.has(node) && !used.has(node)) &&
        nodes.every((node) => used.add(node)),
    );
  };
  const savingOf = (pieces: Piece[]): number => {
    if (pieces.length < 2) return 0;
    const { nodes, body } = pieces[0];
    const size = nodes.reduce((sum, { text }) => sum + bytesOf(text, uses), 0);
    const calls = pieces.length * CALL_BYTES + Math.min(pieces.length, MANY_CALLS);
    const parameters = 2 * (body.length - nodes.length);
    return (pieces.length - 1) * size - calls - parameters - FUNCTION_BYTES;
  };
  const queue = [...groups.values()]
    .map((pieces) => ({ pieces, saving: savingOf(pieces) }))
    .filter(({ saving }) => saving > 0);
  const [result, functions] = [[...lines], [] as string[]];
  // The best first. A saving can only shrink, so it is worked out again only when its turn comes.
  while (queue.sort((a, b) => a.saving - b.saving).length > 0) {
    const pieces = stillFree(queue.pop()?.pieces ?? []);
    const saving = savingOf(pieces);
    if (saving <= 0) continue;
    if (saving < (queue.at(-1)?.saving ?? 0)) {
      queue.push({ pieces, saving });
      continue;
    }
    const name = `$outlined${functions.length}`;
    functions.push(functionFor(name, pieces[0]));
    for (const { nodes } of pieces) {
      for (const node of nodes) {
        taken.add(node);
        result[node.line] = result[node.line].replace(
          node.text,
          node === nodes.at(-1) ? `call ${name}` : "",
        );
      }
    }
  }
  return withFields(result.join("\n"), functions);
}

/** The second round finds what the first has made. */
export function outlineColdCode(code: Uint8Array, segment: string): Uint8Array {
  for (let round = 0; round < 2; round++) {
    const lines = disassemble(code).split("\n");
    code = assemble(outline(lines, findColdLines(lines, segment)));
  }
  return code;
}
