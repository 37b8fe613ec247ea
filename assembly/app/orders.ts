import { pad } from "../console/input";
import { mailbox, Order } from "../console/mailbox";
import { Key } from "../console/pad";
import { ESCAPE } from "../core/ascii";
import { single } from "../core/memory";
import { Opening } from "../screens/play-screen";
import { YES } from "../ui/dialog";
import { Menu } from "../ui/menu";
import { mixer } from "../ui/sound";
import { closeDownTo, top } from "../ui/stack";
import { Mode, ownerOf } from "./mode";
import { openMenusTo } from "./pages/home";
import { askToReplace } from "./pages/mode-menu";
import { archive } from "./save/archive";
import { savedCode } from "./save/games";
import { session } from "./session";

// What the cart does for its page, and what it tells it.

@unmanaged
class Orders {
  /** Of the game that was asked for, while the player decides. */
  code: i32;
}

const orders = single<Orders>();

export function followOrder(home: Menu): void {
  if (mailbox.order == Order.Pause) top().pause();
  else if (mailbox.typed == ESCAPE) pad.pressed |= Key.Clear;
  else if (mailbox.order == Order.Play) {
    const mode = ownerOf(mailbox.argument);
    if (mode) playCode(home, mode, mailbox.orderedCode);
  }
}

export function answerPage(): void {
  top().describeEntry();
  mailbox.wants = <u8>top().wants;
}

/** Opens the game with this code: the saved one if that is it, and never in its place unasked. */
function playCode(home: Menu, mode: Mode, code: i32): void {
  session.putAway();
  mixer.muted = false;
  closeDownTo(1);
  openMenusTo(home, mode);
  orders.code = code;
  if (archive.has(mode.tag) && savedCode(mode) == code) session.resume(Opening.PoweredOn);
  else {
    askToReplace((answer: i32): void => {
      if (answer == YES) session.mode.start(orders.code);
    });
  }
}
