// Chooses the literals and copies that `assembly/core/unpack.ts` describes and reads.

import { cartEnum } from "../lib/asset-files.ts";
import { type Answer, treeAnswers } from "../lib/bits.ts";
import { Model } from "./encoder.ts";

const Context = Object.fromEntries(cartEnum("assembly/core/unpack.ts", "Context"));
const CONTEXTS = Context.Literal + 4 * 256;
/** Of the earlier places where the next two bytes stand, only so many are tried. */
const MAX_CANDIDATES = 300;
/** A copy longer than this is taken whole or not at all. */
const LONG_COPY = 40;
const TOO_FAR = 0x10000;

/** A literal has no distance. */
interface Token {
  length: number;
  distance?: number;
}

/** One way to write the data up to `end`, known by its last token. */
interface Route {
  end: number;
  /** In bits. */
  cost: number;
  /** That of its latest copy. */
  distance: number;
  isCopy: boolean;
  /** Those that its last token adds. */
  answers: Answer[];
  before?: Route;
}

function numberAnswers(context: number, value: number): Answer[] {
  const digits = [...value.toString(2).slice(1)].map(Number);
  const answers = digits.flatMap((digit, at): Answer[] => [
    [context + 2 * at, 1],
    [context + 2 * at + 1, digit],
  ]);
  return [...answers, [context + 2 * digits.length, 0]];
}

function distanceAnswers(distance: number, route: Route): Answer[] {
  const isSame = distance === route.distance;
  return [
    [Context.IsLiteral + Number(route.isCopy), 0],
    [Context.IsSameDistance + Number(route.isCopy), Number(isSame)],
    ...(isSame ? [] : numberAnswers(Context.Distance, distance)),
  ];
}

function answersOf({ length, distance }: Token, route: Route, data: Uint8Array): Answer[] {
  if (distance !== undefined)
    return [...distanceAnswers(distance, route), ...numberAnswers(Context.Length, length)];
  const tree = Context.Literal + ((data[route.end - 1] ?? 0) >> 6) * 256;
  return [[Context.IsLiteral + Number(route.isCopy), 1], ...treeAnswers(tree, data[route.end], 8)];
}

/** For each length that can be copied to `at`, the nearest source; and the last distance again. */
function copiesTo(at: number, last: number, earlier: number[], data: Uint8Array): Token[] {
  const copies: Token[] = [];
  const offer = (distance: number, shortest: number): number => {
    let length = 0;
    while (at + length < data.length && data[at + length] === data[at + length - distance])
      length++;
    for (let each = length > LONG_COPY ? length : 1; each <= length; each++) {
      if (each >= shortest) copies.push({ length: each, distance });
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

function extend(route: Route, token: Token, model: Model, data: Uint8Array): Route {
  const answers = answersOf(token, route, data);
  return {
    end: route.end + token.length,
    cost: answers.reduce((sum, answer) => sum + model.costOf(answer), route.cost),
    distance: token.distance ?? route.distance,
    isCopy: token.distance !== undefined,
    answers,
    before: route,
  };
}

/** Keeps the cheapest route to each place in turn, with the odds that it has learnt. */
function cheapestRoute(data: Uint8Array): Route[] {
  const routes: Route[] = [{ end: 0, cost: 0, distance: 0, isCopy: false, answers: [] }];
  const models = new Map<Route | undefined, Model>();
  const places = new Map<number, number[]>();
  let skipTo = 0;
  for (let at = 0; at < data.length; at++) {
    const pair = data[at] * 256 + data[at + 1];
    const earlier = places.get(pair) ?? [];
    places.set(pair, earlier);
    const route = routes[at];
    if (route && at >= skipTo) {
      const model = models.get(route.before)?.copy() ?? Model.empty(CONTEXTS);
      for (const answer of route.answers) model.learn(answer);
      models.set(route, model);
      for (const token of [{ length: 1 }, ...copiesTo(at, route.distance, earlier, data)]) {
        const next = extend(route, token, model, data);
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

export interface Compressed {
  answers: Answer[];
  /** How many bytes of the file the data takes from `start` up to but not including `end`. */
  sizeOf(start: number, end: number): number;
}

export function compress(data: Uint8Array): Compressed {
  const steps = cheapestRoute(data);
  const costTo = (at: number): number => steps.findLast((step) => step.end <= at)?.cost ?? 0;
  const closing = distanceAnswers(TOO_FAR, steps[steps.length - 1]);
  return {
    answers: [...steps.flatMap(({ answers }) => answers), ...closing],
    sizeOf: (start, end) => Math.round((costTo(end) - costTo(start)) / 8),
  };
}
