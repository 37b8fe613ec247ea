import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { mailbox } from "../../console/mailbox";
import { LETTER_A } from "../../core/ascii";
import { ANY_CODE, Game, NO_LEVEL } from "../../core/game";
import { item, itemCount } from "../../core/texts";
import { ask, GUARD_FRAMES } from "../../ui/dialog";
import { entry, Keyboard } from "../../ui/keyboard";
import { play } from "../../ui/sound";
import { open } from "../../ui/stack";
import { archive } from "../save/archive";
import { INITIALS, signScore, UNRANKED } from "../save/scores";
import { lastInitials, storeSettings } from "../save/settings";
import { session } from "../session";
import { openHighScores } from "./high-scores";

/** MENU comes last, after SIGN YOUR SCORE if that is offered. */
const enum Answer {
  PlayAgain,
  SameDeal,
  Sign,
}

/** The score is in its table already, under the last initials; this only signs it anew. */
export class InitialsEntry extends Keyboard {
  begin(): void {
    this.setUp(Text.HIGH_SCORE, INITIALS, LETTER_A, 26, 7);
    this.prompt = mailbox.hasKeyboard ? Text.TYPE_INITIALS : Text.INITIALS_PROMPT;
    this.keys = Text.INITIALS_KEYS;
    this.ignoresInputUntil = GUARD_FRAMES;
    if (load<u8>(lastInitials()) == 0) return;
    memory.copy(entry.address, lastInitials(), INITIALS);
    this.isOffer = true;
    this.cursor = this.count - 1;
  }

  protected confirm(): void {
    if (this.isEmpty) {
      this.refuse(Text.NO_LETTER);
      return;
    }
    memory.copy(lastInitials(), entry.address, INITIALS);
    storeSettings();
    signScore(session.mode.scoreTag, session.rank, entry.address);
    archive.write();
    this.leave();
  }

  protected leave(): void {
    session.leave();
    openHighScores(session.mode, session.rank);
  }
}

/** Sums up the game that has just ended. */
export function showResults(): void {
  const mode = session.mode;
  const game = session.screen.game;
  const ranked = session.rank != UNRANKED;
  play(ranked || game.isWon() ? Tune.FANFARE : Tune.END);
  if (mode.levels > 0 && game.level == mode.levels && game.isWon()) {
    mode.finale();
    return;
  }
  const summary = game.summary(Text.rankAndCode(item(Text.RANKS, session.rank), game.deal));
  const heading = session.rank == 0 ? Text.NEW_BEST : item(mode.headlines, game.outcome());
  const answers = ranked ? Text.AGAIN_OR_SIGN : game.isWon() ? mode.afterwards : mode.afterLoss;
  const dialog = ask(heading, summary, answers, goOn);
  dialog.ignoresInputUntil = GUARD_FRAMES;
  dialog.cancel = itemCount(answers) - 1;
}

/** Closing words, after which another level can be chosen. */
export function showFinale(heading: Text, body: Text): void {
  ask(heading, body, session.mode.newGameLabel, (): void =>
    chooseAnotherLevel(),
  ).ignoresInputUntil = GUARD_FRAMES;
}

export function chooseAnotherLevel(): void {
  session.leave();
  session.mode.start(NO_LEVEL);
}

function goOn(answer: i32): void {
  const game = session.screen.game;
  if (answer == Answer.PlayAgain) playAgain(game);
  else if (answer == Answer.SameDeal) session.start(game.level, game.deal, game.variant);
  else if (answer == Answer.Sign && session.rank != UNRANKED) open<InitialsEntry>().begin();
  else session.leave();
}

/** A level's next deal goes on from the generator of the last. */
function playAgain(game: Game): void {
  if (game.levels == 0) session.start(NO_LEVEL, ANY_CODE, game.nextVariant());
  else if (game.nextLevel() == NO_LEVEL) chooseAnotherLevel();
  else session.start(game.nextLevel(), game.rng.state, 0);
}
