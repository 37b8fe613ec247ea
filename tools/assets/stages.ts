import { readFileSync } from "node:fs";
import { Problem } from "../lib/command.ts";
import { inRoot } from "../lib/paths.ts";
import { DataModule } from "./module.ts";
import { Piece } from "./pieces.ts";

export const STAGE_FILE = "assets/quest.txt";
const SIDE = 8;
const STAGES = 40;
const GOALS = 2;
/** Of keys and batteries together. Many more could leave no room for a move, however the rest is dealt. */
const MOST_FIXTURES = 16;

const THINGS: Record<string, number> = {
  circles: Piece.Circle,
  squares: Piece.Square,
  diamonds: Piece.Diamond,
  triangles: Piece.Triangle,
  pluses: Piece.Plus,
  crosses: Piece.Cross,
  hearts: Piece.Heart,
  keys: Piece.StuckKey,
  batteries: Piece.Battery,
  pixels: Piece.DeadPixel,
};
const CELLS: Record<string, number> = { ".": 0, o: 1, O: 2, K: THINGS.keys, B: THINGS.batteries };
const COUNTED: Record<string, RegExp> = { pixels: /o/gi, keys: /K/g, batteries: /B/g };
const HEADING = /^(\d+)\. (.+): (\d) kinds, (\d+) moves, stars at (\d+) and (\d+); (.+)$/;

export interface Stage {
  name: string;
  kinds: number;
  moves: number;
  /** The spare moves for two stars, and for three. */
  stars: [number, number];
  goals: { what: number; needed: number }[];
  rows: string[];
}

interface Line {
  text: string;
  refuse(why: string): never;
}

function parseGoal(
  goal: string,
  kinds: number,
  rows: string[],
  line: Line,
): Stage["goals"][number] {
  const [, count, name] = /^(?:(\d+) )?(\w+)$/.exec(goal) ?? [];
  const what =
    THINGS[name] ??
    line.refuse(`"${goal}" is no goal; there are ${Object.keys(THINGS).join(", ")}`);
  if (name in COUNTED) {
    const needed =
      rows.join("").match(COUNTED[name])?.length ?? line.refuse(`the board has no ${name}`);
    return count === undefined
      ? { what, needed }
      : line.refuse(`all ${name} are the goal, so it takes no number`);
  }
  if (what > kinds) line.refuse(`${kinds} kinds have no ${name}`);
  return +count >= 1 && +count <= 99
    ? { what, needed: +count }
    : line.refuse(`collect from 1 to 99 ${name}`);
}

function parseRow(line: Line, index: number, rows: Line[]): string {
  const { text } = line;
  if (!/^[.oOKB]{8}$/.test(text)) line.refuse(`a row is 8 of . o O K B, not "${text}"`);
  if (text !== [...text].reverse().join("")) line.refuse("a row's right half must mirror its left");
  if (index === rows.length - 1 && /B|K{4}/.test(text))
    line.refuse("the bottom row can have no battery, nor four keys together");
  return text;
}

function parseStage([heading, ...lines]: Line[], index: number): Stage {
  const [, number, name, ...fields] =
    HEADING.exec(heading.text) ??
    heading.refuse('expected "1. Name: 5 kinds, 20 moves, stars at 3 and 6; 12 circles"');
  const [kinds, moves, two, three] = fields.map(Number);
  if (+number !== index + 1) heading.refuse(`this is stage ${index + 1}`);
  if (kinds < 5 || kinds > 7) heading.refuse("a stage has 5 to 7 kinds");
  if (!(two > 0 && two < three && three < moves && moves < 100))
    heading.refuse("the stars and then the moves must rise, from 1 to at most 99");
  if (lines.length !== 0 && lines.length !== SIDE)
    heading.refuse(`a board has ${SIDE} rows, not ${lines.length}`);
  const rows = lines.length > 0 ? lines.map(parseRow) : Array<string>(SIDE).fill(".".repeat(SIDE));
  if (rows.join("").replace(/[^KB]/g, "").length > MOST_FIXTURES)
    heading.refuse(`a board has at most ${MOST_FIXTURES} keys and batteries`);
  const goals = fields[4].split(" and ").map((goal) => parseGoal(goal, kinds, rows, heading));
  if (goals.length > GOALS || goals[0].what === goals[1]?.what)
    heading.refuse("a stage has one goal, or two that differ");
  return { name, kinds, moves, stars: [two, three], goals, rows };
}

export function parseStages(file: string, content: string): Stage[] {
  const blocks: Line[][] = [[]];
  content.split(/\r?\n/).forEach((raw, index) => {
    const refuse = (why: string): never => {
      throw new Problem(`${file}:${index + 1}: ${why}`);
    };
    const text = raw.trim();
    if (text === "") blocks.push([]);
    else if (!text.startsWith("//")) blocks[blocks.length - 1].push({ text, refuse });
  });
  return blocks.filter((block) => block.length > 0).map(parseStage);
}

export function readStages(): Stage[] {
  const stages = parseStages(STAGE_FILE, readFileSync(inRoot(STAGE_FILE), "utf8"));
  if (stages.length !== STAGES)
    throw new Problem(`${STAGE_FILE}: there are ${stages.length} stages, not ${STAGES}`);
  return stages;
}

/** In the format that `assembly/games/quest/stages.ts` describes. */
export function packStages(): DataModule {
  const module = new DataModule();
  module.constant("STAGE_COUNT", STAGES);
  module.constant("MOST_FIXTURES", MOST_FIXTURES);
  module.bytes(
    "QUEST_STAGES",
    readStages().flatMap(({ kinds, moves, stars, goals: [first, second], rows }) => [
      ...[kinds, moves, ...stars, first.what, second?.what ?? 0, first.needed, second?.needed ?? 0],
      ...rows.flatMap((row) => [...row.slice(0, SIDE / 2)].map((cell) => CELLS[cell])),
    ]),
  );
  return module;
}
