import type { VNode } from "preact";
import { initialsOn } from "../../engine/disk-file.ts";
import { FIRST_DAY, today } from "../../games/days.ts";
import { type Friend, nameOf } from "../../games/friends.ts";
import { decidedDays } from "../../games/tables.ts";
import { figures } from "../../games/words.ts";
import { Name } from "../../ui/name.tsx";
import { returnTo } from "../../ui/return-to.ts";
import { type Choice, ChoiceButton, CLOSE, Sheet, showSheet, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { askForName } from "../name-sheet.tsx";
import { NAME_PROMPT, WHAT_A_LINK_HOLDS } from "../sharing.ts";
import { UNREAD_JOURNAL, useJournal } from "../use-journal.ts";

interface Props {
  app: App;
  back: Choice;
  /** The mark of the friend that the player comes back from. */
  leftBy?: string;
}

const NOT_REMOVED =
  "This browser won't open your history, which holds their games. Try again later.";

function tallyInWords(days: { isWon: boolean }[]): string {
  const won = days.filter(({ isWon }) => isWon).length;
  return `you won ${figures(won)}, lost ${figures(days.length - won)}`;
}

function askForMyName({ journal, saves }: App, back: Choice): void {
  askForName({
    title: "Your name",
    prompt: NAME_PROMPT,
    name: journal.friends.me?.name ?? initialsOn(saves.newest),
    lines: [WHAT_A_LINK_HOLDS],
    label: "Keep it",
    take: (name) => (journal.friends.nameMe(name), back.act?.()),
    others: [back],
  });
}

function askToRemove({ journal }: App, { mark }: Friend, back: Choice): void {
  const remove = async (): Promise<void> => {
    if (await journal.removeFriend(mark)) back.act?.();
    else tell("Not removed", [NOT_REMOVED], [back]);
  };
  showSheet(
    <Sheet
      title="Remove this friend?"
      choices={[
        { ...back, label: "Keep them" },
        { label: "Remove", act: () => void remove() },
      ]}
    >
      <p>
        All games of <Name name={journal.friends.nameOf(mark)} /> will be gone from your tables and
        tallies. A link of theirs brings them back, with only its own games.
      </p>
    </Sheet>,
  );
}

function askToRename(app: App, friend: Friend, back: Choice): void {
  askForName({
    title: "A friend",
    prompt: "What do you call them?",
    name: nameOf(friend),
    lines: ["Only you see this name. Leave it empty for the one in their links."],
    label: "Keep it",
    take(name) {
      if (name !== nameOf(friend)) app.journal.friends.rename(friend, name);
      back.act?.();
    },
    others: [back, { label: "Remove…", act: () => askToRemove(app, friend, back) }],
  });
}

/** The player's own name, and each friend with the days won and lost against them. */
function Friends({ app, back, leftBy }: Props): VNode {
  const { journal } = app;
  const { friends } = journal;
  const decided = useJournal(journal, async () =>
    decidedDays(await journal.ofDays(FIRST_DAY, today()), await journal.allChallenges()),
  );
  const month = today().slice(0, 8);
  const backTo = (mark?: string): Choice => ({
    label: "Back",
    act: () => showFriends(app, back, mark),
  });
  const all = friends.all().map((friend) => ({ friend, name: friends.nameOf(friend.mark) }));
  return (
    <Sheet title="Friends" size="large" choices={[back]}>
      {!journal.isOpen.value && <p role="status">{UNREAD_JOURNAL}</p>}
      <ul class="rows friends">
        <li>
          <p>
            <b>You</b> {friends.me?.name ? <Name name={friends.me.name} /> : "no name"}
          </p>
          <ChoiceButton
            label="Change"
            name="Change your name"
            act={() => askForMyName(app, backTo())}
          />
        </li>
        {all
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ friend, name }) => {
            const days = decided?.get(friend.mark) ?? [];
            // The rows grow when their tallies come.
            const isReturnedTo = decided && friend.mark === leftBy;
            return (
              <li key={friend.mark} ref={isReturnedTo ? returnTo : undefined}>
                <p>
                  <b>
                    <Name name={name} />
                  </b>{" "}
                  <span class="label">
                    This month{" "}
                    {decided && tallyInWords(days.filter(({ day }) => day.startsWith(month)))}
                  </span>{" "}
                  <span class="label">In all {decided && tallyInWords(days)}</span>
                </p>
                <ChoiceButton
                  label="Change"
                  name={`Change ${name}`}
                  act={() => askToRename(app, friend, backTo(friend.mark))}
                />
              </li>
            );
          })}
      </ul>
      <p>
        {all.length === 0
          ? "Whoever sends you a link is listed here, with the days that you have won and lost."
          : "Each day is won by stars, in the games that you both played on that day."}
      </p>
    </Sheet>
  );
}

export function showFriends(app: App, back = CLOSE, leftBy?: string): void {
  showSheet(<Friends app={app} back={back} leftBy={leftBy} />);
}
