import type { VNode } from "preact";
import type { Challenge } from "../../games/challenge.ts";
import { weekdayAndDateOf } from "../../games/days.ts";
import { starsIn, starsOfEntry } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { asRival } from "../../games/rivals.ts";
import { Name } from "../../ui/name.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Sheet, showSheet } from "../../ui/sheet.tsx";
import { Stars } from "../../ui/stars.tsx";
import type { App } from "../app.ts";
import { type DayReading, gamesIn, nextOf } from "../day-reading.ts";
import { GamePicture } from "../game-picture.tsx";
import { play } from "../requests.ts";

interface Props {
  app: App;
  reading: DayReading;
  /** One friend's games of that day, of which the player has finished none. */
  sent: Challenge[];
  aside: VNode;
}

function DayInvitation({ app, reading, sent, aside }: Props): VNode {
  const { day } = reading;
  const theirs = sent.flatMap((each) => asRival(each) ?? []);
  const next = nextOf(
    gamesIn(reading).filter(({ daily }) => sent.some((each) => kindOf(each).daily === daily)),
  );
  const start = (): void => {
    app.shown.choose(day);
    play(app, next?.deal ?? sent[0]);
  };
  return (
    <Sheet
      title={weekdayAndDateOf(day)}
      corner={day < app.shown.today.value ? "a past day" : undefined}
      size="large"
      className="invitation"
      choices={[
        { label: next?.isBegun ? "Continue" : "Play", act: start, isWide: true },
        { label: "Not now", isQuiet: true },
      ]}
    >
      <p>
        <Picture name="Logo" label="Swapper" />
      </p>
      <p class="sender">
        <Name name={app.journal.friends.nameOf(sent[0].friend)} /> sent this day
      </p>
      <p class="score">
        <b>Beat {starsIn(theirs)} ★</b>
      </p>
      <ul class="sent-games label">
        {theirs.map((game) => (
          <li key={game.tag}>
            <GamePicture deal={game} />
            <span>{kindOf(game).daily?.name}</span>
            <Stars won={starsOfEntry(game) ?? 0} />
            <span>{kindOf(game).daily?.briefResult(game)}</span>
          </li>
        ))}
      </ul>
      {aside}
    </Sheet>
  );
}

export function showDayInvitation(props: Props): void {
  showSheet(<DayInvitation {...props} />);
}
