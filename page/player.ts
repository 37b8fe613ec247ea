// All that the page knows of the insides of WASM-4's web player. None of it is a documented
// interface, which is why the `wasm4` package is pinned.

import { DISK } from "../build/generated/facts.ts";
import { element } from "./dom.ts";
import { fromZ85 } from "./z85.ts";

interface Runtime {
  data: DataView;
  canvas: HTMLCanvasElement;
  wasmBuffer: Uint8Array | null;
  wasm: WebAssembly.Instance | null;
  pauseState: number;
  diskName: string;
  diskBuffer: ArrayBuffer;
  diskSize: number;
  diskw(source: number, size: number): number;
  setGamepad(pad: number, buttons: number): void;
  setMouse(x: number, y: number, buttons: number): void;
  update(): void;
  composite(): void;
  unlockAudio(): void;
  blueScreen(text: string): void;
}

interface App extends HTMLElement {
  runtime?: Runtime;
  inputState: { gamepad: number[] };
  showMenu: boolean;
  menuOverlay: { selectedIdx: number } | null;
  netplay?: { update(buttons: number): boolean };
  onPointerUp: EventListener;
  updateComplete: Promise<unknown>;
  createNetplay(): NonNullable<App["netplay"]>;
  closeMenu(): void;
  resetCart(): Promise<void>;
  importGameDisk(): void;
  clearGameDisk(): void;
}

/** The hands on the console in one frame. */
export interface Controls {
  pads: number[];
  pointer: { x: number; y: number; isDown: boolean };
}

export interface Hooks {
  /** Whether the cart may run a frame. */
  mayRun(): boolean;
  /** Once a frame. There is no `memory` in netplay, under the menu or for a cart that isn't ours: only the pads count then. */
  poll(memory?: DataView): Controls;
  /** These two come round each frame that `poll` had a `memory` for. */
  beforeFrame(memory: Uint8Array): void;
  afterFrame(memory: Uint8Array): void;
  /** Keeps what the cart wrote. Returns whether that worked. */
  write(disk: Uint8Array): boolean;
  menuClosed(): void;
  menuRowClicked(): void;
  importDisk(): void;
  clearDisk(): void;
  notify(text: string): void;
  crashed(text: string): void;
}

/** The player sizes itself by the window; here it fills the box that it is put in. */
const STYLE = `.content{position:relative!important;top:0!important}canvas{display:block}
.content,wasm4-menu-overlay{width:100%!important;height:100%!important}
wasm4-menu-overlay{font-size:calc(var(--side)/24)!important}`;

function prototypeOf<T>(tag: string): T {
  return customElements.get(tag)?.prototype as T;
}

function isBundledCart(cart: Uint8Array): boolean {
  const { WASM4_CART, WASM4_CART_SIZE } = JSON.parse(element("wasm4-cart-json").textContent) as {
    WASM4_CART: string;
    WASM4_CART_SIZE: number;
  };
  const bundled = fromZ85(WASM4_CART);
  return cart.length === WASM4_CART_SIZE && cart.every((byte, at) => byte === bundled[at]);
}

export class Player {
  private readonly app: App;
  private readonly runtime: Runtime;
  private checked: { cart: Uint8Array | null; isOwn: boolean } = { cart: null, isOwn: false };

  /** Throws if the player can't start, which is what it does without WebGL. */
  constructor(screen: HTMLElement) {
    this.app = document.createElement("wasm4-app") as App;
    if (!this.app.runtime) throw new Error("the player did not start");
    this.runtime = this.app.runtime;
    // No touch pad over the board, and no full screen at a touch.
    Object.defineProperty(this.app, "hideGamepadOverlay", {
      get: () => true,
      set: () => undefined,
    });
    screen.append(this.app);
    removeEventListener("pointerup", this.app.onPointerUp);
    const style = Object.assign(document.createElement("style"), { textContent: STYLE });
    void this.app.updateComplete.then(() => this.app.shadowRoot?.append(style));
  }

  /** Call it before the cart has loaded, which binds the cart's imports. */
  attach(hooks: Hooks): void {
    const { app, runtime } = this;
    this.wrapFrames(hooks);
    this.wrapMenu(hooks);
    runtime.diskw = (source, size) => {
      this.disk = new Uint8Array(runtime.data.buffer, source, size);
      return hooks.write(this.disk) ? size : 0;
    };
    const blueScreen = runtime.blueScreen.bind(runtime);
    runtime.blueScreen = (text) => {
      blueScreen(text);
      hooks.crashed(text.split("\n\n")[0].replace(/\s+/g, " "));
    };
    for (const [name, hook] of [
      ["importGameDisk", "importDisk"],
      ["clearGameDisk", "clearDisk"],
    ] as const) {
      app[name] = () => {
        app.closeMenu();
        hooks[hook]();
      };
    }
    prototypeOf<{ show: Hooks["notify"] }>("wasm4-notifications").show = (text) =>
      hooks.notify(text);
  }

  get storageKey(): string {
    return this.runtime.diskName;
  }

  get isNetplay(): boolean {
    return this.app.netplay !== undefined;
  }

  /** A netplay guest runs the host's cart, which may be of another release. */
  get hasOwnCart(): boolean {
    const cart = this.runtime.wasmBuffer;
    if (cart !== this.checked.cart)
      this.checked = { cart, isOwn: cart !== null && isBundledCart(cart) };
    return this.checked.isOwn;
  }

  get showsMenu(): boolean {
    return this.app.showMenu;
  }

  set showsMenu(shows: boolean) {
    if (shows) this.app.showMenu = true;
    else this.app.closeMenu();
  }

  get disk(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.runtime.diskBuffer.slice(0, this.runtime.diskSize));
  }

  set disk(bytes: Uint8Array) {
    this.runtime.diskSize = Math.min(bytes.length, DISK.size);
    new Uint8Array(this.runtime.diskBuffer).set(bytes.subarray(0, DISK.size));
  }

  restart(): void {
    void this.app.resetCart();
  }

  /** For when the browser is about to stop giving frames. */
  runFrameNow(): void {
    if (!this.runtime.wasm || this.isNetplay) return;
    this.runtime.update();
    this.runtime.composite();
  }

  unlockAudio(): void {
    this.runtime.unlockAudio();
  }

  private wrapFrames(hooks: Hooks): void {
    const { app, runtime } = this;
    const update = runtime.update.bind(runtime);
    runtime.update = () => {
      if (this.isNetplay) return update();
      if (runtime.pauseState !== 0 || !hooks.mayRun()) return;
      const { pads, pointer } = hooks.poll(this.hasOwnCart ? runtime.data : undefined);
      // Real gamepads are the player's to read.
      pads.forEach((buttons, pad) =>
        runtime.setGamepad(pad, buttons | app.inputState.gamepad[pad]),
      );
      runtime.setMouse(pointer.x, pointer.y, Number(pointer.isDown));
      if (!this.hasOwnCart) return update();
      const memory = new Uint8Array(runtime.data.buffer);
      hooks.beforeFrame(memory);
      update();
      hooks.afterFrame(memory);
    };
    const createNetplay = app.createNetplay.bind(app);
    app.createNetplay = () => {
      const netplay = createNetplay();
      const step = netplay.update.bind(netplay);
      let [ours, advanced] = [0, true];
      netplay.update = (buttons) => {
        if (advanced) ours = this.showsMenu ? 0 : hooks.poll().pads[0];
        return (advanced = step(buttons | ours));
      };
      return netplay;
    };
  }

  private wrapMenu(hooks: Hooks): void {
    const { app } = this;
    const menu = prototypeOf<{ applyInput(): void }>("wasm4-menu-overlay");
    const applyInput = menu.applyInput;
    menu.applyInput = function () {
      const { gamepad } = app.inputState;
      const { pads } = hooks.poll();
      const ours = (pads[0] | pads[1]) & ~gamepad[0];
      gamepad[0] |= ours;
      applyInput.call(this);
      gamepad[0] &= ~ours;
      if (!app.showMenu) hooks.menuClosed();
    };
    // Its rows can't be clicked, and a small screen may have no keys.
    app.addEventListener("click", (event) => {
      const [row] = event.composedPath();
      if (!(row instanceof HTMLLIElement) || !app.menuOverlay) return;
      app.menuOverlay.selectedIdx = [...(row.parentElement?.children ?? [])].indexOf(row);
      hooks.menuRowClicked();
    });
  }
}
