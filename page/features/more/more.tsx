import type { VNode } from "preact";
import { codeOfDay, today } from "../../games/days.ts";
import { dealNumbered } from "../../games/deals.ts";
import { KINDS } from "../../games/kinds/table.ts";
import { canBuzz, hasTouch, isBuzzing, isForThumb } from "../../storage/switches.ts";
import { notice } from "../../ui/notice.ts";
import { type Choice, ChoiceButton, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { request } from "../requests.ts";
import { type Faceplates, showFaceplates } from "./faceplates.tsx";
import { showNotices } from "./notices.tsx";

const FULL_SCREEN: Choice = {
  label: "Full screen",
  act: () =>
    void (
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen()
    ).catch(() => (notice.value = { text: "full screen needs a key or a tap", isBad: true })),
};

function switchBuzz(): void {
  isBuzzing.value = !isBuzzing.value;
  notice.value = { text: isBuzzing.value ? "buzz on" : "buzz off" };
}

function Menu({ name, choices }: { name: string; choices: (Choice | false)[] }): VNode {
  return (
    <section aria-label={name}>
      <h3 class="label">{name}</h3>
      <div class="menu">
        {choices.map((choice) => choice && <ChoiceButton key={choice.label} {...choice} />)}
      </div>
    </section>
  );
}

export function showMore(app: App, faceplates: Faceplates, netplay: Choice[]): void {
  const { wasm4, session, shown } = app;
  const code = (): number => codeOfDay(shown.isPast ? shown.day.value : today());
  const longGames = KINDS.filter(({ isLongGame }) => isLongGame).map((kind) => ({
    label: kind.name,
    act: () => request(app, { type: "playOwn", order: { deal: dealNumbered(kind, code()) } }),
  }));
  showSheet(
    <Sheet title="More" size="large">
      <Menu
        name="Yours"
        choices={[
          { label: "Backup", act: app.show.backup, isFirst: true },
          { label: "Faceplates", act: () => showFaceplates(faceplates) },
        ]}
      />
      <Menu
        name="With friends"
        choices={[
          { label: "Friends", act: () => app.show.friends() },
          { label: "Paste links", act: app.show.pasteField },
          ...netplay,
        ]}
      />
      <Menu name={`Longer games, with code ${code()}`} choices={longGames} />
      <Menu
        name="This device"
        choices={[
          document.fullscreenEnabled && FULL_SCREEN,
          hasTouch &&
            !session.isOnline && {
              label: isForThumb.value ? "Calculator keys" : "Touch layout",
              act: () => (isForThumb.value = !isForThumb.value),
            },
          canBuzz && { label: isBuzzing.value ? "Turn buzz off" : "Turn buzz on", act: switchBuzz },
          { label: "WASM-4 menu", act: () => void (wasm4.showsMenu = true) },
          { label: "Notices", act: showNotices },
        ]}
      />
      <p>
        WASM-4's menu has save states. Rules, settings and credits are on the game's home screen.
      </p>
    </Sheet>,
  );
}
