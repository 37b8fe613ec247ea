import { stripOf } from "../../engine/area.ts";
import type { Board, Rack } from "../../engine/game.ts";
import type { Game } from "../../engine/observer.ts";
import type { Part, RoleName, ScreenButton } from "../../engine/screen.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { fullNameOf } from "../../games/deals.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { figures } from "../../games/words.ts";
import { boardFigures, cellsOf, figuresIn, hintInWords } from "./board-view.ts";
import { lowered, paragraphsOf, spelled, spoken } from "./speech.ts";
import type { Control, Line, View } from "./view.ts";

const KEY_NAMES = ["2nd", "Apps", "Clear"];
/** Buttons that have only a sign on them. */
const SIGNS: Partial<Record<RoleName, string>> = {
  PreviousPage: "Previous page",
  NextPage: "Next page",
  Erase: "Erase",
};

function linesOf(parts: Part[]): Line[] {
  return parts.flatMap(({ marked, revision, area }) =>
    paragraphsOf(marked).map((text, at, { length }) => ({
      text,
      revision,
      area: stripOf(area, at, length),
    })),
  );
}

function buttonName({ texts, role, level }: ScreenButton, index: number): string {
  const [label, ...notes] = texts;
  const levels = level && kindOf({ tag: level.tag, variant: 0 }).levels;
  if (levels) return levels.spoken(index + 1, { ...level, isUnderWay: role === "UnderWay" });
  if (SIGNS[role]) return SIGNS[role];
  return [label.length === 1 ? label : spoken(label), ...notes.map((note) => lowered(spoken(note)))]
    .filter(Boolean)
    .join(", ");
}

function boardView(snapshot: Snapshot, game: Game, board: Board): Partial<View> {
  const said = snapshot.parts.flatMap(({ role, text, revision }): Line[] => {
    if (role === "Hint") return [{ text: hintInWords(board), revision }];
    return role === "Prompt" || role === "News" ? [{ text: spoken(text), revision }] : [];
  });
  const goal = kindOf(game).spokenGoal;
  if (goal) said.unshift({ text: goal });
  // A board that is hidden from the eye is hidden from the ear.
  const isPaused = board.clock?.isPaused;
  return {
    lines: isPaused ? [{ text: "Paused" }] : said,
    figures: boardFigures(snapshot, game, board),
    board: isPaused ? undefined : cellsOf(board),
  };
}

function tilesOf({ tiles, areas, cursor, locked }: Rack): Control[] {
  const controls = tiles.map(({ letter, place }, tile) => ({
    id: `tile ${tile}`,
    name:
      place === undefined
        ? letter
        : `${letter}, ${place < locked ? "locked" : "placed"} as letter ${place + 1}`,
    area: areas[tile],
    isCurrent: tile === cursor,
    order: place ?? tiles.length + tile,
  }));
  return controls.sort((a, b) => a.order - b.order);
}

function wordView(
  { parts, showsVerdict }: Snapshot,
  { score }: Game,
  rack: Rack,
  buttons: Control[],
): Partial<View> {
  const lines = linesOf(parts.filter(({ role }) => role === "Plain" || role === "News"));
  // A verdict gives the score itself, and under it the rack is already the next word's.
  if (showsVerdict) return { lines };
  const area = parts.find(({ role }) => role === "Corner")?.area;
  lines.push({ text: `Rack: ${spelled(rack.tiles.map(({ letter }) => letter).join(""))}` });
  lines.push({ text: `Guess: ${spelled(rack.guess) || "nothing yet"}` });
  return {
    lines,
    figures: [{ name: "Score", value: figures(score), area }],
    controls: [...tilesOf(rack), ...buttons],
  };
}

export function describe(snapshot: Snapshot): View {
  const { screen, game, parts, buttons, keys } = snapshot;
  const title = parts.find(({ role }) => role === "Title");
  const entered = parts.filter(({ role }) => role === "Letter").map(({ text }) => text);
  const lines = linesOf(parts.filter(({ role }) => role === "Plain" || role === "Corner"));
  if (screen === "Code" || screen === "Initials")
    lines.push({ text: `Entered: ${spelled(entered.join("")) || "nothing yet"}` });
  const view: View = {
    // The TI-89 view has no title bar.
    title: title ? spoken(title.text) : game ? fullNameOf(game) : (lines.shift()?.text ?? ""),
    titleArea: title?.area,
    lines,
    figures: figuresIn(parts),
    controls: buttons.map((button, index) => ({
      id: `${screen} ${index}`,
      name: buttonName(button, index),
      area: button.area,
      isCurrent: button.isHighlighted,
    })),
    keys: keys.flatMap(({ action, area }, key) =>
      action
        ? {
            id: `key ${key}`,
            name: `${spoken(action)} (${KEY_NAMES[key]} key)`,
            area,
          }
        : [],
    ),
  };
  if (game?.board) return { ...view, ...boardView(snapshot, game, game.board) };
  return game?.rack ? { ...view, ...wordView(snapshot, game, game.rack, view.controls) } : view;
}
