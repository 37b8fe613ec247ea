import type { Deal } from "../../engine/game.ts";
import { seen } from "../../engine/seen.ts";
import type { Challenge } from "../../games/challenge.ts";
import { captionOfDeal } from "../../games/daily.ts";
import type { Entry } from "../../games/entry.ts";
import { Recorder } from "../../storage/recorder.ts";
import { placeOfFirstTry, sideGames } from "../../storage/under-way.ts";
import { tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";

function giveUp(app: App, deal: Deal, rival: Challenge): void {
  if (!seen.rules.value) return;
  app.session.request({ type: "playOwn" });
  const file = (entry: Entry): void => {
    app.journal.add(entry);
    app.show.result({ entry, rival });
  };
  new Recorder(placeOfFirstTry(deal) ?? sideGames, file).giveUp(deal, seen.rules.value);
}

export function askToGiveUp(app: App, deal: Deal, rival: Challenge, back: () => void): void {
  const game = (placeOfFirstTry(deal) ?? sideGames).of(deal);
  const lines = [
    `You give up your first try at ${captionOfDeal(deal)}. It ends as it stands, and any later try is only practice. You can then watch theirs.`,
  ];
  if (sideGames.dayOf(game))
    lines.push(
      game.moves
        ? "It becomes your result for that day."
        : "It becomes your result for that day. With no move made, it adds nothing to your streak.",
    );
  tell("Give up?", lines, [
    { label: "Keep it", act: back },
    { label: "Give up", act: () => giveUp(app, deal, rival) },
  ]);
}
