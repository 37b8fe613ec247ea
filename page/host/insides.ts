// The insides of WASM-4's web runtime. None of it is a documented interface, which is why the `wasm4`
// package is pinned, and why only this folder knows them.

export interface Runtime {
  data: DataView;
  canvas: HTMLCanvasElement;
  compositor: { gl: WebGLRenderingContext };
  apu: { audioCtx: AudioContext; tone(...values: number[]): void };
  wasmBuffer: Uint8Array | null;
  wasm: WebAssembly.Instance | null;
  pauseState: number;
  diskName: string;
  diskBuffer: ArrayBuffer;
  diskSize: number;
  init(): Promise<void>;
  diskw(source: number, size: number): number;
  setGamepad(pad: number, buttons: number): void;
  setMouse(x: number, y: number, buttons: number): void;
  update(): void;
  composite(): void;
  unlockAudio(): void;
  blueScreen(text: string): void;
}

interface RemotePlayer {
  playerIdx: number;
  nextNeededFrame: number;
  reliableChannel: RTCDataChannel;
  unreliableChannel: RTCDataChannel;
}

export interface NetplaySession {
  /** From when it has a game to run. */
  rollbackMgr?: object;
  localPlayerIdx: number;
  remotePlayers: Map<string, RemotePlayer>;
  peerMgr: {
    localPeerId: Promise<string>;
    signalClient: { socket?: WebSocket };
    connect(peer: string): RTCPeerConnection;
  };
  host(): void;
  join(peer: string): void;
  /** Returns false if it has to wait for the other side. */
  update(buttons: number): boolean;
  getInviteLink(): Promise<string>;
  close(): void;
}

export interface Wasm4App extends HTMLElement {
  /** Absent if it can't start, as without WebGL. */
  runtime?: Runtime;
  inputState: { gamepad: number[] };
  showMenu: boolean;
  menuOverlay: (HTMLElement & { selectedIdx: number }) | null;
  savedGameState?: { diskBuffer: ArrayBuffer; diskSize: number };
  netplay?: NetplaySession;
  onPointerUp: EventListener;
  updateComplete: Promise<unknown>;
  init(): void;
  createNetplay(): NetplaySession;
  closeMenu(): void;
  copyNetplayLink(): void;
  saveGameState(): void;
  loadGameState(): void;
  resetCart(): Promise<void>;
  exportGameDisk(): void;
  importGameDisk(): void;
  clearGameDisk(): void;
}

declare global {
  interface Window {
    /** From `early-start.ts`. Absent without WebAssembly. */
    wasm4App?: Wasm4App;
  }
}

export function prototypeOf<T>(tag: string): T {
  return customElements.get(tag)?.prototype as T;
}
