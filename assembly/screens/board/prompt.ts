import { Text } from "../../../build/generated/text";
import { Role, tellRole } from "../../core/observed";
import { EMPTY } from "../../match3/piece";
import { NOWHERE } from "../../ui/box";
import { fill, Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { drawPiece, Look, SMALL_CELL } from "../../ui/pieces";
import { part } from "../../ui/redraw";
import { banner } from "./banner";
import { layout } from "./layout";

/** A few words of teaching, beside the board and never on it, with a piece that they speak of. */
export function drawPrompt(text: Text, piece: i32): void {
  const area = layout.prompt;
  if (!part(text.offset, text == Text.NOTHING || banner.hasNews ? NOWHERE : area)) return;
  fill(area, Shade.Light);
  drawPiece(piece, area.x + 2, area.y + 1, SMALL_CELL, Look.Solid);
  tellRole(Role.Prompt, 0);
  print(text, piece == EMPTY ? area : area.moved(7, 0), Shade.Ink | CENTRED);
}
