import { fitCalculator } from "./body.ts";
import { Calculator } from "./calculator.ts";
import { create, element } from "./dom.ts";
import type { Game } from "./games.ts";
import { listen } from "./hands.ts";
import { Player } from "./player.ts";
import { share, showToday, takeLink } from "./sharing.ts";
import { CLOSE, isSheetOpen, onSheetToggle, showSheet } from "./sheet.ts";

function showMore(player: Player): void {
  const openMenu = { label: "WASM-4 menu", act: () => void (player.showsMenu = true) };
  const fullScreen = {
    label: "Full screen",
    act: () =>
      void (document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen()),
  };
  showSheet({
    title: "More",
    lines: [
      "WASM-4's menu has netplay and save states. Rules, settings and credits are on the game's home screen.",
    ],
    choices: [openMenu, ...(document.fullscreenEnabled ? [fullScreen] : []), CLOSE],
  });
}

function startPlayer(): Player | undefined {
  try {
    if (typeof WebAssembly === "object") return new Player(element("screen"));
  } catch {
    // Told below.
  }
  const lacking = typeof WebAssembly === "object" ? "WebGL" : "WebAssembly";
  element("screen").append(
    create("p", `Swapper needs ${lacking}, which is missing or turned off in this browser.`),
  );
  element("controls").inert = true;
  return undefined;
}

function run(player: Player, linked?: Game): void {
  const calculator = new Calculator(player);
  calculator.playWhenFree(linked);
  listen(calculator.input, calculator);
  const tools = {
    today: () => showToday((game) => calculator.play(game)),
    share: () => void share(calculator.game),
    backup: () => calculator.backup.show(),
    more: () => showMore(player),
  };
  for (const [id, use] of Object.entries(tools)) element(id).addEventListener("click", use);
  onSheetToggle(() => isSheetOpen() && calculator.turnAway());
  addEventListener("blur", () => calculator.turnAway());
  addEventListener("focus", () => calculator.turnTo());
  document.addEventListener("visibilitychange", () =>
    document.hidden ? calculator.turnAway() : calculator.turnTo(),
  );
  addEventListener("hashchange", () => {
    const game = takeLink();
    if (game) calculator.play(game);
  });
}

fitCalculator();
// Before the player starts, which reads the address too, and fails on some.
const linked = takeLink();
const player = startPlayer();
if (player) run(player, linked);
// Only the hosted site has a manifest, and the worker that keeps it for offline play.
if (document.querySelector("link[rel=manifest]"))
  void navigator.serviceWorker?.register("worker.js").catch(() => undefined);
