// Writes the format that `assembly/core/unpack.ts` describes and reads.

import { cartEnum } from "../lib/asset-files.ts";

const Odds = Object.fromEntries(cartEnum("assembly/core/unpack.ts", "Odds"));
const CERTAIN = 4096;
const PATIENCE = 17;
const LOWEST_STATE = 1 << 16;
/** Of the earlier places where the next two bytes stand, only so many are tried. */
const MAX_CANDIDATES = 300;
/** A copy longer than this is taken whole or not at all. */
const LONG_COPY = 40;

/** A stretch of the data, from `start` up to but not including `end`. */
export interface Range {
  start: number;
  end: number;
}

type Token =
  | { kind: "literal"; length: 1 }
  | { kind: "copy"; length: number; distance: number }
  | { kind: "raw"; length: number };

/** A bit, and where its odds are kept. */
type Bit = [kind: number, bit: number];

/** One way to write the data up to `end`, known by its last token. */
interface Route {
  end: number;
  /** In bits. */
  cost: number;
  /** That of its latest copy. */
  distance: number;
  token?: Token;
  before?: Route;
}

function numberBits(kind: number, value: number): Bit[] {
  const digits = [...value.toString(2).slice(1)].map(Number);
  const bits = digits.flatMap((digit, at): Bit[] => [
    [kind + 2 * at, 1],
    [kind + 2 * at + 1, digit],
  ]);
  return [...bits, [kind + 2 * digits.length, 0]];
}

function bitsOf(token: Token, route: Route, data: Uint8Array): Bit[] {
  const afterRun = Number(route.token !== undefined && route.token.kind !== "literal");
  const isLiteral: Bit = [Odds.IsLiteral + afterRun, Number(token.kind === "literal")];
  if (token.kind === "literal") {
    const tree = Odds.Literal + ((data[route.end - 1] ?? 0) >> 6) * 256;
    const path = 256 + data[route.end];
    const bit = (place: number): Bit => [tree + (path >> (place + 1)), (path >> place) & 1];
    return [isLiteral, ...[7, 6, 5, 4, 3, 2, 1, 0].map(bit)];
  }
  if (token.kind === "raw") {
    return [isLiteral, ...numberBits(Odds.Length, token.length + 1), [Odds.IsRaw, 1]];
  }
  const isSame = token.distance === route.distance;
  return [
    isLiteral,
    ...numberBits(Odds.Length, token.length),
    [Odds.IsRaw, 0],
    [Odds.IsSameDistance + afterRun, Number(isSame)],
    ...(isSame ? [] : numberBits(Odds.Distance, token.distance)),
  ];
}

function share(odds: Int16Array, [kind, bit]: Bit): number {
  return bit ? odds[kind] : CERTAIN - odds[kind];
}

function learn(odds: Int16Array, [kind, bit]: Bit): void {
  odds[kind] += Math.trunc((bit * CERTAIN - odds[kind]) / PATIENCE);
}

function evenOdds(): Int16Array {
  return new Int16Array(Odds.Count).fill(CERTAIN / 2);
}

/** For each length that can be copied to `at`, the nearest source; and the last distance again. */
function copiesTo(
  at: number,
  end: number,
  last: number,
  earlier: number[],
  data: Uint8Array,
): Token[] {
  const copies: Token[] = [];
  const offer = (distance: number, shortest: number): number => {
    let length = 0;
    while (at + length < end && data[at + length] === data[at + length - distance]) length++;
    for (let each = length > LONG_COPY ? length : 1; each <= length; each++) {
      if (each >= shortest) copies.push({ kind: "copy", length: each, distance });
    }
    return length;
  };
  if (last > 0) offer(last, 1);
  let longest = 1;
  for (const source of earlier.slice(-MAX_CANDIDATES).reverse()) {
    if (data[source + longest] !== data[at + longest]) continue;
    longest = Math.max(longest, offer(at - source, longest + 1));
  }
  return copies;
}

/** Keeps the cheapest route to each place in turn, with the odds that it has learnt. */
function cheapestRoute(data: Uint8Array, raws: Range[]): Route[] {
  const routes: Route[] = [{ end: 0, cost: 0, distance: 0 }];
  const oddsAfter = new Map<Route | undefined, Int16Array>([[undefined, evenOdds()]]);
  const places = new Map<number, number[]>();
  let skipTo = 0;
  for (let at = 0; at < data.length; at++) {
    const pair = data[at] * 256 + data[at + 1];
    const earlier = places.get(pair) ?? [];
    places.set(pair, earlier);
    const route = routes[at];
    if (route && at >= skipTo) {
      const odds = Int16Array.from(oddsAfter.get(route.before) ?? []);
      if (route.token && route.before) {
        for (const bit of bitsOf(route.token, route.before, data)) learn(odds, bit);
      }
      oddsAfter.set(route, odds);
      const raw = raws.find(({ start }) => start === at);
      const end = Math.min(
        data.length,
        ...raws.map(({ start }) => start).filter((start) => start > at),
      );
      const tokens: Token[] = raw
        ? [{ kind: "raw", length: raw.end - raw.start }]
        : [{ kind: "literal", length: 1 }, ...copiesTo(at, end, route.distance, earlier, data)];
      for (const token of tokens) {
        const next = extend(route, token, odds, data);
        if (!(routes[next.end]?.cost <= next.cost)) routes[next.end] = next;
        if (token.length > 4 * LONG_COPY) skipTo = Math.max(skipTo, next.end - LONG_COPY);
      }
    }
    earlier.push(at);
  }
  const steps: Route[] = [];
  for (let step: Route | undefined = routes[data.length]; step; step = step.before)
    steps.push(step);
  return steps.reverse();
}

function extend(route: Route, token: Token, odds: Int16Array, data: Uint8Array): Route {
  let cost = route.cost + (token.kind === "raw" ? 8 * token.length : 0);
  for (const bit of bitsOf(token, route, data)) cost -= Math.log2(share(odds, bit) / CERTAIN);
  const distance = token.kind === "copy" ? token.distance : route.distance;
  return { end: route.end + token.length, cost, distance, token, before: route };
}

/** rANS is written backwards, so that it can be read forwards. */
function encode(steps: Route[], data: Uint8Array): Uint8Array {
  const odds = evenOdds();
  const symbols: ({ start: number; width: number } | Uint8Array)[] = [];
  steps.forEach((route, index) => {
    const token = steps[index + 1]?.token ?? { kind: "raw", length: 0 };
    for (const bit of bitsOf(token, route, data)) {
      symbols.push({ start: bit[1] ? 0 : odds[bit[0]], width: share(odds, bit) });
      learn(odds, bit);
    }
    if (token.kind === "raw") symbols.push(data.slice(route.end, route.end + token.length));
  });
  const backwards: number[] = [];
  let state = LOWEST_STATE;
  for (const symbol of symbols.reverse()) {
    if (symbol instanceof Uint8Array) {
      backwards.push(...symbol.toReversed());
      continue;
    }
    const { start, width } = symbol;
    for (; state >= (LOWEST_STATE / CERTAIN) * 256 * width; state >>= 8)
      backwards.push(state & 255);
    state = Math.floor(state / width) * CERTAIN + (state % width) + start;
  }
  return Uint8Array.from([state & 255, (state >> 8) & 255, state >> 16, 0, ...backwards.reverse()]);
}

export interface Compressed {
  bytes: Uint8Array;
  /** How many of them a stretch of the data takes. */
  sizeOf(range: Range): number;
}

/** `raws` are stretches that are packed tightly already, and would only grow. */
export function compress(data: Uint8Array, raws: Range[]): Compressed {
  const steps = cheapestRoute(data, raws);
  const costTo = (at: number): number => steps.findLast((step) => step.end <= at)?.cost ?? 0;
  return {
    bytes: encode(steps, data),
    sizeOf: ({ start, end }) => Math.round((costTo(end) - costTo(start)) / 8),
  };
}
