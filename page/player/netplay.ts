// The player's netplay, mended, and with its progress made plain.

import type { App, Runtime, Session } from "./insides.ts";
import { isPageCart, pageCart } from "./page-cart.ts";

/** A guest that is `Joining` has been answered by the host, and one that is `Knocking` has not. */
export type Phase =
  | "Calling"
  | "NoServer"
  | "Knocking"
  | "NoHost"
  | "Joining"
  | "Alone"
  | "Together"
  | "Stalled"
  | "Crashed";

export interface NetplayHooks {
  /** The memory is about to be shared, and the page may no longer write to it. */
  beforeHosting(memory: Uint8Array): void;
  /** This player's buttons, for one frame. */
  buttons(): number;
  /** Only for the cart that came with the page. A later frame may take back what this one did. */
  afterSharedFrame(memory: Uint8Array, pad: number): void;
}

const STALL_FRAMES = 60;
/** The player throws it where nothing can catch it. */
const NO_SERVER = "Unable to connect to signal server";
/** What a chat app adds to a link. */
const TRAILING_PUNCTUATION = /[.,;:!?)\]>"'”’»*\s]+$/;

/** All that is known of one session. */
interface Line {
  session: Session;
  /** A guest's host. */
  host?: string;
  hasServer?: boolean;
  toHost?: RTCPeerConnection;
  isPageCart?: boolean;
  stalledFrames: number;
}

export class Netplay {
  hooks!: NetplayHooks;
  /** As a host, or as a guest with an invitation in the address. */
  onBegun?: () => void;
  private line?: Line;
  private readonly memory: Uint8Array;

  constructor(
    private readonly app: App,
    private readonly runtime: Runtime,
  ) {
    this.memory = new Uint8Array(runtime.data.buffer);
    const create = app.createNetplay.bind(app);
    app.createNetplay = () => this.begin(create());
    addEventListener("unhandledrejection", (event) => {
      if (event.reason?.message !== NO_SERVER) return;
      event.preventDefault();
      if (this.line) this.line.hasServer ??= false;
    });
    // Otherwise the others wait, and a guest who reloads finds their own place taken.
    addEventListener("pagehide", () => this.line?.session.close());
  }

  /** Absent if there is no session. */
  get phase(): Phase | undefined {
    if (!this.line) return undefined;
    const { session, hasServer, toHost, stalledFrames } = this.line;
    if (!hasServer) return hasServer === false ? "NoServer" : "Calling";
    if (this.runtime.pauseState !== 0) return "Crashed";
    if (!session.rollbackMgr) {
      if (toHost?.remoteDescription) return "Joining";
      return toHost?.signalingState === "closed" ? "NoHost" : "Knocking";
    }
    if (session.remotePlayers.size === 0) return "Alone";
    return stalledFrames > STALL_FRAMES ? "Stalled" : "Together";
  }

  /** From 1. */
  get playerNumber(): number {
    return (this.line?.session.localPlayerIdx ?? 0) + 1;
  }

  /** Absent for a host. */
  get hostOfGuest(): string | undefined {
    return this.line?.host;
  }

  /** Once the server is lost, those who have joined play on, but nobody else can. */
  get canBeJoined(): boolean {
    return this.line?.session.peerMgr.signalClient.socket?.readyState === WebSocket.OPEN;
  }

  async invitation(): Promise<string | undefined> {
    return this.line?.session.getInviteLink();
  }

  /** The game is shared only once the server has answered, so a failure leaves it as it was. */
  host(): void {
    const session = this.app.createNetplay();
    this.whenAnswered(session, () => {
      this.hooks.beforeHosting(this.memory);
      this.app.netplay = session;
      session.host();
    });
  }

  /** Returns whether the cart was in netplay. If so, it must start again before its next frame. */
  leave(): boolean {
    const wasShared = this.app.netplay !== undefined;
    if (this.line?.host !== undefined) this.runtime.wasmBuffer = pageCart();
    this.line?.session.close();
    this.line = this.app.netplay = undefined;
    return wasShared;
  }

  private begin(session: Session): Session {
    const line: Line = { session, stalledFrames: 0 };
    const join = session.join.bind(session);
    session.join = (invitedBy) => {
      const host = (line.host = invitedBy.replace(TRAILING_PUNCTUATION, ""));
      // The server's answer names the ICE servers, without which most networks can't be crossed.
      this.whenAnswered(session, () => {
        join(host);
        line.toHost = session.peerMgr.connect(host);
      });
    };
    this.wrapFrames(line);
    this.line = line;
    queueMicrotask(() => this.onBegun?.());
    return session;
  }

  private whenAnswered(session: Session, goOn: () => void): void {
    void session.peerMgr.localPeerId.then(() => {
      if (this.line?.session !== session) return session.close();
      this.line.hasServer = true;
      goOn();
    });
  }

  private wrapFrames(line: Line): void {
    const { session } = line;
    const update = session.update.bind(session);
    let ours = 0;
    session.update = (buttons) => {
      // A frame that has to wait keeps the buttons that it was first given.
      if (line.stalledFrames === 0) ours = this.app.showMenu ? 0 : this.hooks.buttons();
      if (!session.rollbackMgr) return false;
      const hasRun = stallingInTime(session, () => update(buttons | ours));
      line.stalledFrames = hasRun ? 0 : line.stalledFrames + 1;
      line.isPageCart ??= isPageCart(this.runtime.wasmBuffer as Uint8Array);
      if (hasRun && line.isPageCart && this.runtime.pauseState === 0)
        this.hooks.afterSharedFrame(this.memory, session.localPlayerIdx);
      return hasRun;
    };
  }
}

/**
 * The player waits for a slow side one frame too late, when a frame whose buttons it only guessed has left its
 * history for good. It is told that it has one frame less than it has.
 */
function stallingInTime(session: Session, update: () => boolean): boolean {
  const others = [...session.remotePlayers.values()].filter((other) => other.nextNeededFrame > 1);
  for (const other of others) other.nextNeededFrame--;
  try {
    return update();
  } finally {
    for (const other of others) other.nextNeededFrame++;
  }
}
