// WASM-4's own menu, worked by the page's input, and with its disk left to the page.

import type { Controls } from "./frames.ts";
import { prototypeOf, type Wasm4App } from "./insides.ts";

export interface MenuHooks {
  /** Once a frame, while the menu is open. */
  poll(): Controls;
  closed(): void;
  /** The row has been highlighted, and is still to be chosen. */
  rowClicked(): void;
}

/** In place of what the rows of those names would do. */
export interface DiskHooks {
  exportDisk(): void;
  importDisk(): void;
  clearDisk(): void;
  /** Whether SAVE STATE or LOAD STATE may go ahead. */
  mayUseState(): boolean;
  /** A state carries the disk as it was, which `load` brings back with it. */
  loadState(disk: Uint8Array<ArrayBuffer>, load: () => void): void;
}

export function wrapMenu(app: Wasm4App, hooks: MenuHooks): void {
  const menu = prototypeOf<{ applyInput(): void }>("wasm4-menu-overlay");
  const applyInput = menu.applyInput;
  menu.applyInput = function () {
    const { gamepad } = app.inputState;
    const { pads } = hooks.poll();
    const ours = (pads[0] | pads[1]) & ~gamepad[0];
    gamepad[0] |= ours;
    applyInput.call(this);
    gamepad[0] &= ~ours;
    if (!app.showMenu) hooks.closed();
  };
  // Its rows can't be clicked, and a small screen may have no keys.
  app.addEventListener("click", (event) => {
    const [row] = event.composedPath();
    if (!(row instanceof HTMLLIElement) || !app.menuOverlay) return;
    app.menuOverlay.selectedIdx = [...(row.parentElement?.children ?? [])].indexOf(row);
    hooks.rowClicked();
  });
}

export function wrapDiskRows(app: Wasm4App, hooks: DiskHooks): void {
  const load = app.loadGameState.bind(app);
  const save = app.saveGameState.bind(app);
  app.saveGameState = () => hooks.mayUseState() && save();
  app.exportGameDisk = () => hooks.exportDisk();
  app.clearGameDisk = () => hooks.clearDisk();
  app.importGameDisk = () => {
    app.closeMenu();
    hooks.importDisk();
  };
  app.loadGameState = () => {
    if (!hooks.mayUseState()) return;
    const state = app.savedGameState;
    // WASM-4 then only says why it can't.
    if (!state || app.netplay) return load();
    hooks.loadState(new Uint8Array(state.diskBuffer.slice(0, state.diskSize)), load);
  };
}
