import { muteInput, pad } from "../console/input";
import { mailbox, Order } from "../console/mailbox";
import { Key } from "../console/pad";
import { ESCAPE } from "../core/ascii";
import { single } from "../core/memory";
import { Opening } from "../screens/play-screen";
import { YES } from "../ui/dialog";
import { Menu } from "../ui/menu";
import { mixer } from "../ui/sound";
import { closeAbove, top } from "../ui/stack";
import { Mode, ownerOf } from "./mode";
import { openMenusTo } from "./pages/home";
import { askToReplace } from "./pages/mode-menu";
import { archive } from "./save/archive";
import { hasSavedGame, savedNumber } from "./save/games";
import { isOpen } from "./save/grades";
import { session } from "./session";

// What the cart does for its page.

@unmanaged
class Orders {
  /** The game that was asked for. The mode is null once its menu is open. */
  mode: Mode | null;
  number: i32;
}

const orders = single<Orders>();

export function followOrder(home: Menu): void {
  if (mailbox.order == Order.Pause) {
    top().pause();
    // Letting go of what was held must not end the pause, or do anything else.
    muteInput();
  } else if (mailbox.typed == ESCAPE) pad.pressed |= Key.Clear;
  else if (mailbox.order == Order.Play) {
    orders.mode = ownerOf(mailbox.argument);
    orders.number = mailbox.orderedNumber;
  }
  const mode = orders.mode;
  if (mode && session.putAway()) openOrderedGame(home, mode);
}

/** The saved game goes on if it is the one asked for, and is never replaced unasked. */
function openOrderedGame(home: Menu, mode: Mode): void {
  orders.mode = null;
  session.playing = false;
  mixer.muted = false;
  closeAbove(home);
  openMenusTo(home, mode);
  if (hasSavedGame(mode) && savedNumber(mode) == orders.number) {
    session.resume(Opening.PoweredOn);
    archive.write();
  } else if (mode.levels > 0 && !isOpen(mode, orders.number - 1)) {
    // A level that can't be had replaces nothing.
    mode.start(orders.number);
  } else {
    askToReplace((answer: i32): void => {
      if (answer == YES) session.mode.start(orders.number);
    });
  }
}
