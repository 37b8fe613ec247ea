import { Text } from "../../../build/generated/text";
import { NO_LEVEL } from "../../core/game";
import { item, itemCount } from "../../core/texts";
import { Wording } from "../../screens/play-screen";
import { open } from "../../ui/stack";
import { counterOf } from "../save/counters";
import { session } from "../session";
import { LogoMenu } from "./logo-menu";

/** A choice before a game, which becomes the game's variant. */
class VariantMenu extends LogoMenu {
  private code: i32;
  private captions: Text;

  begin(code: i32, captions: Text, variants: Text): void {
    this.code = code;
    this.captions = captions;
    this.labels = variants;
    this.setUp(session.mode.family, session.mode.text(Wording.Title), itemCount(variants));
    this.beWary();
  }

  protected caption(): Text {
    return item(this.captions, this.cursor);
  }

  protected note(variant: i32): Text {
    const mode = session.mode;
    if (2 * variant >= mode.counters) return Text.NOTHING;
    return Text.wonAndLost(counterOf(mode, 2 * variant), counterOf(mode, 2 * variant + 1));
  }

  protected choose(variant: i32): void {
    session.start(NO_LEVEL, this.code, variant);
  }
}

export function openVariantMenu(code: i32, captions: Text, variants: Text): void {
  open<VariantMenu>().begin(code, captions, variants);
}
