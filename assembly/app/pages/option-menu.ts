import { Text } from "../../../build/generated/text";
import { Wording } from "../../screens/play-screen";
import { item, itemCount } from "../../ui/phrase";
import { open } from "../../ui/stack";
import { counterOf } from "../save/counters";
import { session } from "../session";
import { LogoMenu } from "./logo-menu";

/** A choice before a game, which becomes the game's option. */
class OptionMenu extends LogoMenu {
  private code: i32;
  private captions: Text;

  begin(code: i32, captions: Text, options: Text): void {
    this.beWary();
    this.code = code;
    this.captions = captions;
    this.labels = options;
    this.setUp(session.mode.family, session.mode.text(Wording.Title), itemCount(options));
  }

  protected caption(): Text {
    return item(this.captions, this.cursor);
  }

  protected note(option: i32): Text {
    const mode = session.mode;
    if (2 * option >= mode.counters) return Text.NOTHING;
    return Text.wonAndLost(counterOf(mode, 2 * option), counterOf(mode, 2 * option + 1));
  }

  protected choose(option: i32): void {
    session.start(this.code, option);
  }
}

export function openOptionMenu(code: i32, captions: Text, options: Text): void {
  open<OptionMenu>().begin(code, captions, options);
}
