import { Text } from "../../../build/generated/text";
import { reset } from "../../core/memory";
import { BoardGame } from "../../match3/board-game";
import { Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { fixedPart, isPainting } from "../../ui/redraw";
import { banner } from "./banner";
import { boardFrame } from "./frame";
import { glint } from "./glint";
import { driver, shownPosition } from "./in-play";
import { layout } from "./layout";
import { drawOverPieces, drawUnderPieces, hint } from "./marks";
import { motion } from "./motion";
import { panel } from "./panel";
import { drawGrounds, drawPieces, watchMotion } from "./pieces-view";
import { tip } from "./tip";
import { tutor } from "./tutor";

// The board and all that is shown on it, taken together.

export function setUpView(game: BoardGame, onLcd: bool): void {
  motion.begin();
  reset(boardFrame);
  reset(banner);
  reset(hint);
  reset(panel);
  reset(tip);
  reset(tutor);
  layout.arrange(game.position.board, onLcd);
  panel.setUp(game.gauge());
  glint.restart();
}

/** Brings each message and mark a frame nearer to going. */
export function ageMarks(): void {
  if (banner.framesLeft > 0) banner.framesLeft--;
  if (tip.framesLeft > 0) tip.framesLeft--;
  if (boardFrame.framesLeft > 0) boardFrame.framesLeft--;
}

export function hasMarks(): bool {
  return (banner.framesLeft | tip.framesLeft | boardFrame.framesLeft) != 0;
}

export function drawBoard(): void {
  drawInFrame();
  banner.draw();
  if (tip.framesLeft > 0) tip.draw();
  else tutor.draw();
}

function drawInFrame(): void {
  const position = shownPosition();
  watchMotion(position);
  // Most repaints of the figures have nothing to do with the board.
  if (isPainting() && !fixedPart(layout.frame.inset(0, -4))) return;
  boardFrame.draw();
  if (driver.isPaused) {
    if (fixedPart(layout.cells)) print(Text.PAUSED, layout.cells, Shade.Ink | CENTRED);
    return;
  }
  drawGrounds(position);
  drawUnderPieces();
  drawPieces(position, driver.machine.report.drops);
  drawOverPieces(position.board);
}
