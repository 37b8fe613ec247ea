import { Text } from "../../../build/generated/text";
import { Wording } from "../../screens/play-screen";
import { item, itemCount } from "../../ui/phrase";
import { open } from "../../ui/stack";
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
    this.setUp(session.mode.text(Wording.Title), itemCount(options));
  }

  protected caption(): Text {
    return item(this.captions, this.cursor);
  }

  protected choose(option: i32): void {
    session.start(this.code, option);
  }
}

export function openOptionMenu(code: i32, captions: Text, options: Text): void {
  open<OptionMenu>().begin(code, captions, options);
}
