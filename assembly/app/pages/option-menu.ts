import { Text } from "../../../build/generated/text";
import { Wording } from "../../screens/play-screen";
import { itemCount } from "../../ui/phrase";
import { open } from "../../ui/stack";
import { session } from "../session";
import { LogoMenu } from "./logo-menu";

/** A choice before a game, which becomes the game's option. */
class OptionMenu extends LogoMenu {
  private code: i32;
  private question: Text;

  begin(code: i32, question: Text, options: Text): void {
    this.code = code;
    this.question = question;
    this.labels = options;
    this.setUp(session.mode.text(Wording.Title), itemCount(options));
  }

  protected caption(): Text {
    return this.question;
  }

  protected choose(option: i32): void {
    session.start(this.code, option);
  }
}

export function openOptionMenu(code: i32, question: Text, options: Text): void {
  open<OptionMenu>().begin(code, question, options);
}
