import { Text } from "../../../build/generated/text";
import { Shade } from "../../ui/canvas";
import { print } from "../../ui/font";
import { PAGE_BODY, Pager } from "../../ui/pager";
import { isEmpty, item, itemCount } from "../../ui/phrase";
import { drawTitle } from "../../ui/screen";
import { open } from "../../ui/stack";

class Help extends Pager {
  /** A title and a body for each page. */
  private pages: Text;

  begin(pages: Text): void {
    this.pages = pages;
    const count = itemCount(pages) / 2;
    // A mode's own pages are followed by the controls.
    this.paginate(pages == Text.GENERAL_HELP ? count : count + 1);
  }

  protected drawPage(): void {
    let title = item(this.pages, 2 * this.page);
    if (isEmpty(title)) title = Text.GENERAL_HELP;
    drawTitle(title, Text.NOTHING);
    print(item(title, 1), PAGE_BODY, Shade.Ink);
  }
}

export function openHelp(pages: Text): void {
  open<Help>().begin(pages);
}
