import type { Snapshot } from "../../engine/snapshot.ts";
import { dealText } from "../../games/deals.ts";
import { count } from "../../games/words.ts";
import { describe } from "./describe.ts";
import { lowered, sentence } from "./speech.ts";
import type { Line, SpokenFigure, View } from "./view.ts";

export function figuresInWords(figures: SpokenFigure[]): string {
  return figures.map(({ name, value }, at) => `${at ? lowered(name) : name} ${value}`).join(", ");
}

const keyOf = ({ text, revision }: Line): string => `${revision} ${text}`;

/** Follows the screen, and says what is new on it. */
export class Narrator {
  view?: View;
  private scene = "";
  /** As the board last stood at rest. */
  private rest?: { turns: number; score: number; view: View };

  /** Returns what there is to say, which is mostly nothing. */
  see(snapshot: Snapshot): string {
    const { screen, game } = snapshot;
    // The demo is for the eye, so Home stays for whoever is reading it.
    if (screen === "Demo") return "";
    // An empty board has no true figures: it is still to be dealt.
    if (game?.board && game.pieces === 0 && !game.board.isAtRest) return "";
    const [before, view] = [this.view, describe(snapshot)];
    const scene = `${screen} ${game ? dealText(game) : screen === "Levels" ? "" : view.title}`;
    const isNew = scene !== this.scene || !before;
    this.scene = scene;
    if (isNew) this.rest = undefined;
    // Pieces that are falling would have the cursor's cell spoken again and again.
    const settled = view.board && !game?.board?.isAtRest && this.rest?.view.board;
    if (settled)
      view.board?.forEach((cells, row) =>
        cells.forEach((cell, column) => (cell.name = settled[row][column].name)),
      );
    this.view = view;
    const known = new Set(isNew ? [] : before.lines.map(keyOf));
    const said = [
      this.moveIn(snapshot, view),
      isNew || view.title !== before.title ? view.title : "",
      ...view.lines.filter((line) => !known.has(keyOf(line))).map(({ text }) => text),
      isNew ? figuresInWords(view.figures) : changedRow(before, view),
    ];
    return said.filter(Boolean).map(sentence).join(" ");
  }

  private moveIn({ game }: Snapshot, view: View): string {
    if (!game?.board?.isAtRest) return "";
    const before = this.rest;
    this.rest = { turns: game.turns, score: game.score, view };
    if (!before || before.turns === game.turns) return "";
    const was = new Map(before.view.figures.map(({ name, value }) => [name, value]));
    const changed = figuresInWords(
      view.figures.filter(({ name, value, isQuiet }) => was.get(name) !== value && !isQuiet),
    );
    if (game.turns < before.turns) return `Taken back: ${changed}`;
    return game.score > before.score
      ? `${count(game.score - before.score, "point")}: ${changed}`
      : changed;
  }
}

/** A setting that has just been changed. */
function changedRow(before: View, view: View): string {
  const [was, now] = [before, view].map(({ controls }) =>
    controls.find(({ isCurrent, id }) => isCurrent && id.startsWith("Menu")),
  );
  return now && now.id === was?.id && now.name !== was.name ? now.name : "";
}
