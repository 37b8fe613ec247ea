import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { ANY_CODE, Game, NO_LEVEL } from "../../core/game";
import { larger } from "../../core/numbers";
import { item } from "../../core/texts";
import { ask } from "../../ui/dialog";
import { play } from "../../ui/sound";
import { UNRANKED } from "../save/scores";
import { Tag } from "../save/tags";
import { session } from "../session";
import { openInitialsEntry } from "./initials-entry";

/** After any game. MENU comes last, after the extra answer if there is one. */
export const enum Answer {
  GoOn,
  SameDeal,
  Extra,
}

/** Sums up the game that has just ended. */
export function showSummary(): void {
  const mode = session.mode;
  const game = session.screen.game;
  const rank = session.rank;
  const ranked = rank != UNRANKED;
  play(ranked || game.isWon() ? Tune.FANFARE : Tune.END);
  const rankLine = mode.scoreTag != Tag.None ? Text.rankLine(item(Text.RANKS, rank)) : Text.NOTHING;
  const summary = game.summary(Text.rankAndCode(rankLine, game.deal));
  const headline = item(mode.headlines, larger(game.outcome(), i32(game.isWon())));
  const heading = rank == 0 ? Text.NEW_BEST : headline;
  let answers = ranked ? Text.AGAIN_OR_SIGN : mode.afterwards;
  if (game.levels > 0 && game.level == game.levels) answers = Text.AFTER_LAST_LEVEL;
  ask(heading, summary, answers, goOn).followsPlay();
}

function goOn(answer: i32): void {
  if (answer == Answer.GoOn) playAgain(session.screen.game);
  else if (answer == Answer.Extra && session.rank != UNRANKED) openInitialsEntry();
  else replayOrLeave(answer);
}

export function replayOrLeave(answer: i32): void {
  const game = session.screen.game;
  if (answer == Answer.SameDeal) session.start(game.level, game.deal, game.variant);
  else session.leave();
}

/** After a mode's last level, another is chosen. */
function playAgain(game: Game): void {
  if (game.levels == 0) session.start(NO_LEVEL, ANY_CODE, game.nextVariant());
  else if (game.level < game.levels) playLevel(game.level + 1);
  else {
    session.leave();
    session.mode.start(NO_LEVEL);
  }
}

/** Its deal goes on from the generator of the last game. */
export function playLevel(level: i32): void {
  session.start(level, session.screen.game.rng.state, 0);
}
