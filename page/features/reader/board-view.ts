import { GAUGE_FULL, Tag } from "../../../build/generated/facts.ts";
import type { Board, Cell } from "../../engine/game.ts";
import type { Game } from "../../engine/observer.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { spoken } from "./speech.ts";
import type { Control, Figure } from "./view.ts";

const GROUNDS = ["", ", on a dead pixel", ", on a bold dead pixel"];
const THINGS = { StuckKey: "Stuck key", Battery: "Battery", DeadPixel: "Dead pixel" };
const SIDES: Record<string, string | undefined> = {
  YOU: "Your",
  CPU: "CPU's",
  P1: "Player 1's",
  P2: "Player 2's",
};

function nameOf({ kind, special, thing, deadPixels }: Board["rows"][number][number]): string {
  const piece = thing
    ? THINGS[thing]
    : [kind, kind ? special?.toLowerCase() : special].join(" ").trim();
  return (piece || "Empty") + GROUNDS[deadPixels];
}

const placeOf = ([column, row]: Cell): string => `row ${row + 1}, column ${column + 1}`;

export function cellsOf({
  rows,
  cursor,
  isSelected,
  firstCell: [left, top, side],
}: Board): Control[][] {
  return rows.map((cells, row) =>
    cells.map((cell, column) => {
      const isCurrent = cursor?.[0] === column && cursor[1] === row;
      return {
        id: `cell ${row} ${column}`,
        name: `${nameOf(cell)}, ${placeOf([column, row])}`,
        area: [left + column * side, top + row * side, side, side],
        isCurrent,
        isSelected: isCurrent && isSelected,
      };
    }),
  );
}

export function hintInWords({ rows, hint: [from, to] }: Board): string {
  const way =
    from[0] === to[0] ? (to[1] > from[1] ? "down" : "up") : to[0] > from[0] ? "right" : "left";
  return `Hint: swap the ${nameOf({ ...rows[from[1]][from[0]], deadPixels: 0 }).toLowerCase()} at ${placeOf(from)} ${way}`;
}

function plural(noun: string): string {
  return `${noun.replace(/ry$/, "rie").replace(/s$/, "se")}s`;
}

function labelOf(words: string[], { tag }: Game): string {
  const goal = /^\[(\w+)]$/.exec(words[0])?.[1];
  if (goal) return `${plural(THINGS[goal as keyof typeof THINGS] ?? goal)} to go`;
  if (words[0] === "MOVES") return tag === Tag.Puzzles ? "Moves made" : "Moves left";
  return spoken(words.join(" "));
}

/** A panel has each figure under its name, and a duel's starts with whose they are. */
function figuresIn(panel: string, game: Game): Figure[] {
  const lines = panel.split("\n").filter(Boolean);
  const side = SIDES[lines[0]];
  const found: Figure[] = [];
  let words: string[] = [];
  for (const line of lines.slice(side ? 1 : 0)) {
    if (!/^[\d★-]/.test(line)) words.push(line);
    else {
      const label = labelOf(words, game);
      found.push([
        side ? `${side} ${label.toLowerCase()}` : label,
        line === "-" ? "no stars" : spoken(line),
      ]);
      words = [];
    }
  }
  return found;
}

export function boardFigures({ parts }: Snapshot, game: Game, { gauge }: Board): Figure[] {
  const { spokenFigures, recording } = kindOf(game);
  const panels = parts.filter(({ role, text }) => role === "Figures" || text.startsWith("BEST\n"));
  const all: (Figure | false)[] = [
    ...spokenFigures(game),
    ...panels.flatMap(({ text }) => figuresIn(text, game)),
    gauge !== undefined &&
      recording?.step !== "second" && ["Meter", `${Math.ceil((100 * gauge) / GAUGE_FULL)}%`],
  ];
  return all.filter((figure) => figure !== false);
}
