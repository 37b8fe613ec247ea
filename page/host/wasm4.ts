import { DISK } from "../../build/generated/facts.ts";
import { clock } from "./clock.ts";
import { type FrameHooks, wrapFrames } from "./frames.ts";
import { prototypeOf, type Runtime, type Wasm4App } from "./insides.ts";
import { type DiskHooks, type MenuHooks, wrapDiskRows, wrapMenu } from "./menu.ts";
import { Netplay } from "./netplay.ts";
import { drawSharplyOnChange } from "./picture.ts";
import { runSoundOnlyWhenHeard } from "./sound.ts";

/** WASM-4 sizes itself by the window; here it fills the box that it is put in. */
const STYLE = `.content{position:relative!important;top:0!important}canvas{display:block}
.content,wasm4-menu-overlay{width:100%!important;height:100%!important}
wasm4-menu-overlay{font-size:calc(var(--side)/24)!important}`;

/** A bit of `pauseState`. */
const RESTARTING = 2;

/** WASM-4's web runtime. Give it its hooks before the cart has loaded, which binds the cart's imports. */
export class Wasm4 {
  readonly netplay: Netplay;

  /** Absent if WASM-4 can't start. Its cart loads once the script that called this has ended. */
  static start(): Wasm4 | undefined {
    const app = window.wasm4App;
    if (!app?.runtime) return undefined;
    app.init();
    return new Wasm4(app, app.runtime);
  }

  private constructor(
    private readonly app: Wasm4App,
    private readonly runtime: Runtime,
  ) {
    this.netplay = new Netplay(this.app, this.runtime);
    drawSharplyOnChange(this.runtime);
    runSoundOnlyWhenHeard(this.runtime);
    // No touch pad over the board.
    Object.defineProperty(this.app, "hideGamepadOverlay", {
      get: () => true,
      set: () => undefined,
    });
  }

  showIn(box: HTMLElement): void {
    box.append(this.app);
    // No full screen at a touch.
    removeEventListener("pointerup", this.app.onPointerUp);
    const style = Object.assign(document.createElement("style"), { textContent: STYLE });
    void this.app.updateComplete.then(() => this.app.shadowRoot?.append(style));
  }

  onFrames(hooks: FrameHooks): void {
    wrapFrames(this.app, this.runtime, hooks);
  }

  /** WASM-4 asks for the gamepads once a frame, under its menu too. They go to `take`, and it sees none. */
  onGamepads(take: (slots: (Gamepad | null)[]) => void): void {
    const getGamepads = navigator.getGamepads?.bind(navigator);
    navigator.getGamepads = () => (take([...(getGamepads?.() ?? [])]), []);
  }

  onMenu(hooks: MenuHooks): void {
    wrapMenu(this.app, hooks);
  }

  onDiskRows(hooks: DiskHooks): void {
    wrapDiskRows(this.app, hooks);
  }

  /** In place of what COPY NETPLAY URL would do. */
  onNetplayRow(invite: () => void): void {
    this.app.copyNetplayLink = invite;
  }

  /** `keep` is given what the cart wrote, and returns whether it could keep it. */
  onWrite(keep: (disk: Uint8Array<ArrayBuffer>) => boolean): void {
    this.runtime.diskw = (source, size) => {
      this.disk = new Uint8Array(this.runtime.data.buffer, source, size);
      return keep(this.disk) ? size : 0;
    };
  }

  onCrash(tell: (cause: string) => void): void {
    const blueScreen = this.runtime.blueScreen.bind(this.runtime);
    this.runtime.blueScreen = (text) => {
      blueScreen(text);
      tell(text.split("\n\n")[0].replace(/\s+/g, " "));
    };
  }

  /** `tell` is called once the browser has shown it. */
  onFirstPicture(tell: () => void): void {
    const { runtime } = this;
    const { composite } = runtime;
    runtime.composite = () => {
      runtime.composite = composite;
      runtime.composite();
      clock.atNextFrame(tell);
    };
  }

  /** The browser can take WebGL away, and give it back. */
  onPictureLost(tell: (isLost: boolean) => void): void {
    this.runtime.canvas.addEventListener("webglcontextlost", () => tell(true));
    this.runtime.canvas.addEventListener("webglcontextrestored", () => tell(false));
  }

  onNotice(tell: (text: string) => void): void {
    prototypeOf<{ show: typeof tell }>("wasm4-notifications").show = tell;
  }

  get storageKey(): string {
    return this.runtime.diskName;
  }

  get isPictureLost(): boolean {
    return this.runtime.compositor.gl.isContextLost();
  }

  /** The one that is highlighted. */
  get menuRow(): string {
    return this.app.menuOverlay?.shadowRoot?.querySelector(".selected")?.textContent.trim() ?? "";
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

  /** A cart that is already starting again has yet to read its disk. */
  restart(): void {
    if (!(this.runtime.pauseState & RESTARTING)) void this.app.resetCart();
  }

  /** For when the browser is about to stop giving frames. */
  runFrameNow(): void {
    if (!this.runtime.wasm || this.app.netplay || this.showsMenu) return;
    this.runtime.update();
    this.runtime.composite();
  }

  unlockAudio(): void {
    this.runtime.unlockAudio();
  }
}
