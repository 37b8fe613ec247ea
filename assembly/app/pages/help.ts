import { Text } from "../../../build/generated/text";
import { item, itemCount } from "../../core/texts";
import { Shade } from "../../ui/canvas";
import { print } from "../../ui/font";
import { PAGE_BODY, Pager } from "../../ui/pager";
import { drawTitle } from "../../ui/screen";
import { open } from "../../ui/stack";

class Help extends Pager {
  /** A title and a body for each page. */
  private pages: Text;
  private closingPage: Text;

  begin(pages: Text, closingPage: Text): void {
    this.pages = pages;
    this.closingPage = closingPage;
    this.paginate(itemCount(pages) / 2 + 1);
  }

  protected drawPage(): void {
    const title = this.page == this.lastPage ? this.closingPage : item(this.pages, 2 * this.page);
    drawTitle(title, Text.NOTHING);
    print(item(title, 1), PAGE_BODY, Shade.Ink);
  }
}

export function openHelp(pages: Text, closingPage: Text): void {
  open<Help>().begin(pages, closingPage);
}
