import type { VNode } from "preact";
import { captionOfDeal } from "../../games/daily.ts";
import { weekdayAndDateOf } from "../../games/days.ts";
import { YOU } from "../../games/friends.ts";
import { count, sum } from "../../games/words.ts";
import type { Arrival } from "../../storage/receiving.ts";
import { Name } from "../../ui/name.tsx";
import { ChoiceButton, CLOSE, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";

/** Empty if even that can't be read. */
function captionOf({ sent, deal }: Arrival): string {
  if (sent?.day && sent.isWholeDay) return weekdayAndDateOf(sent.day);
  return deal ? captionOfDeal(deal) : "";
}

function newsOf({ sent, fault, isOwn, isOverruled, added }: Arrival): string | undefined {
  if (fault || !sent) return fault;
  if (isOwn) return "your own link";
  const news = added > 0 ? count(added, "new game") : "nothing new";
  return isOverruled ? `${news}, and their first result stands` : news;
}

function Row({ app, arrival, open }: { app: App; arrival: Arrival; open: () => void }): VNode {
  const { sent, fault, isOwn } = arrival;
  const name = sent && !fault && (isOwn ? YOU : app.journal.friends.nameOf(sent.sender?.mark));
  const caption = captionOf(arrival);
  return (
    <li>
      <p>
        <b>{name ? <Name name={name} /> : fault ? "Not opened" : "A game to play"}</b>{" "}
        {[caption, newsOf(arrival)].filter(Boolean).join(": ")}
      </p>
      {!fault && (
        <ChoiceButton
          label="Open"
          name={`Open ${caption}${name ? `, from ${name}` : ""}`}
          act={open}
        />
      )}
    </li>
  );
}

/** What came of each link of a paste. */
export function showArrivals(
  app: App,
  arrivals: Arrival[],
  open: (arrival: Arrival) => void,
): void {
  const days = arrivals.flatMap(({ kept }) => kept.flatMap(({ day }) => day ?? []));
  const day = days.sort().at(-1);
  const table = day ? [{ label: "See the table", act: () => app.show.tables({ day }) }] : [];
  showSheet(
    <Sheet
      title="What came in"
      corner={count(sum(arrivals.map(({ added }) => added)), "game")}
      size="large"
      choices={[...table, CLOSE]}
    >
      <ul class="rows">
        {arrivals.map((arrival, at) => (
          <Row key={at} app={app} arrival={arrival} open={() => open(arrival)} />
        ))}
      </ul>
    </Sheet>,
  );
}
