import { Text } from "../../../build/generated/text";
import { anyPress, pointer } from "../../console/input";
import { Gesture } from "../../console/pointer";
import { MAX_CODE, NO_LEVEL } from "../../core/game";
import { reset } from "../../core/memory";
import { Strength } from "../../match3/computer";
import { BoardScreen } from "../../screens/board/board-screen";
import { robot } from "../../screens/board/robot";
import { GAME_IN_PLAY, NO_BEST, Opening } from "../../screens/play-screen";
import { mixer } from "../../ui/sound";
import { close, open } from "../../ui/stack";
import { allModes } from "../mode";
import { attach, session } from "../session";

/** The computer plays the first mode, silently. It is no session, so nothing of it is saved. */
export class Demo extends BoardScreen {
  update(): void {
    if (anyPress() || pointer.gesture == Gesture.Hover || this.finished) {
      mixer.muted = false;
      close();
    } else super.update();
  }

  protected control(): void {
    if (this.isStill) robot.play(this.rules.position, Strength.Medium);
  }

  protected isBusy(): bool {
    return true;
  }

  protected title(): Text {
    return Text.DEMO;
  }

  protected keyLabels(): Text {
    return Text.DEMO_KEYS;
  }
}

export function openDemo(): void {
  const mode = allModes.at(0);
  const game = mode.makeGame(GAME_IN_PLAY);
  game.start(NO_LEVEL, 1 + (<u32>++session.pressTiming % MAX_CODE), 0);
  reset(robot);
  mixer.muted = true;
  const demo = open<Demo>();
  attach(demo, mode, Opening.New);
  demo.best = NO_BEST;
}
