import type { VNode } from "preact";
import type { Deal } from "../../engine/game.ts";
import { seen } from "../../engine/seen.ts";
import type { Challenge } from "../../games/challenge.ts";
import { nameAndDateOf } from "../../games/daily.ts";
import { setupOf } from "../../games/deals.ts";
import { resultAmong } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { markOf, resultInWords } from "../../games/results.ts";
import { asRival, type Rival, rivalsOn } from "../../games/rivals.ts";
import { count } from "../../games/words.ts";
import { placeOfFirstTry, sideGames } from "../../storage/under-way.ts";
import { Name } from "../../ui/name.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { GamePicture } from "../game-picture.tsx";
import { Marks } from "../marks.tsx";
import { play } from "../requests.ts";
import { useJournal } from "../use-journal.ts";
import { askToGiveUp } from "./give-up.ts";

interface Props {
  app: App;
  deal: Deal;
  /** Without one, it shows the first that there is to beat. */
  challenge?: Challenge;
  aside?: VNode;
  isSudden?: boolean;
}

function Target({ game, name }: { game: Rival; name: string }): VNode {
  const { highestOutcome, askedAfterLoss } = kindOf(game);
  const isLost = highestOutcome > 0 && game.outcome === 0;
  const [figure, tieBreak] = ((isLost && askedAfterLoss) || `Beat ${markOf(game)}`).split(", ");
  return (
    <>
      <p class="sender">
        <Name name={name} /> sent this game
      </p>
      <p class="score">
        <b>{figure}</b> {tieBreak}
      </p>
      {isLost && <p>They didn't reach the goal, so any win beats them.</p>}
    </>
  );
}

/** As it is before the first move, without its empty rows and columns. */
function Board({ deal }: { deal: Deal }): VNode {
  const all = seen.rules.value?.replay(setupOf(deal), [])?.rows ?? [];
  const rows = all
    .filter((row) => row.some(({ kind }) => kind))
    .map((row) => row.filter((_, column) => all.some((each) => each[column].kind)));
  return (
    <p class="board" role="img" aria-label="The board" style={`--across: ${rows.at(0)?.length}`}>
      {rows
        .flat()
        .map(({ kind }, at) => (kind ? <Picture key={at} name={kind} /> : <span key={at} />))}
    </p>
  );
}

/** Before a side game, or when it has been left: which game it is, and what there is to beat. */
function Invitation(props: Props): VNode {
  const { app, deal, challenge, aside, isSudden } = props;
  const [game, rules] = [sideGames.of(deal), seen.rules.value];
  const received = useJournal(app.journal, () => app.journal.challengesOn(deal)) ?? [];
  const finishes = useJournal(app.journal, () => app.journal.ofDeal(deal)) ?? [];
  const rivals = rivalsOn(game, received, rules);
  const rival = challenge ? asRival(challenge, rules) : rivals.at(-1);
  const others = rivals.length - 1;
  const result = resultAmong(finishes, deal);
  const { recording, isShownBeforehand } = kindOf(deal);
  const [name, date] = nameAndDateOf(deal);
  const label = game.begunAt || placeOfFirstTry(deal) ? "Continue" : "Play";
  const here = (): void => showInvitation({ ...props, isSudden: false });
  return (
    <Sheet
      title={name}
      corner={date}
      size="large"
      className="invitation"
      isSudden={isSudden}
      choices={[
        { label, act: () => play(app, deal), isWide: true },
        { label: "Not now", isQuiet: true },
        ...(rival && !result
          ? [
              {
                label: "Give up…",
                act: () => askToGiveUp(app, deal, rival.challenge, here),
                isQuiet: true,
              },
            ]
          : []),
      ]}
    >
      <p>
        <Picture name="Logo" label="Swapper" />
      </p>
      {rival && <Target game={rival} name={app.journal.friends.nameOf(rival.challenge.friend)} />}
      {rival?.isPractice && <p>That was practice: they had played this game before.</p>}
      {others > 0 && <p>You also have {count(others, "other challenge")} on this game.</p>}
      {result && (
        <p>You have played this game: {resultInWords(result)}. Another try is practice.</p>
      )}
      <p class="label">{recording?.blurb(deal)}</p>
      {isShownBeforehand ? (
        <Board deal={deal} />
      ) : (
        <p>
          <GamePicture deal={deal} />
        </p>
      )}
      {!rival && sideGames.dayOf(game) && <Marks deal={deal} />}
      {aside}
    </Sheet>
  );
}

export function showInvitation(props: Props): void {
  showSheet(<Invitation {...props} />);
}
