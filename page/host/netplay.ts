// WASM-4's netplay, mended, and with its progress made plain.

import type { NetplaySession, Runtime, Wasm4App } from "./insides.ts";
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
  /** The memory is about to be shared, and the page may no longer write to it. Returns false to prevent that. */
  beforeHosting(memory: Uint8Array): boolean;
  /** The page was opened by an invitation. */
  beforeJoining(): void;
  /** If the cart was shared, it must start again before its next frame. */
  afterLeaving(): void;
  /** This side's buttons, for one frame. */
  buttons(): number;
  /** Only for the cart that came with the page. A later frame may take back what this one did. */
  afterSharedFrame(memory: Uint8Array, pad: number): void;
}

const STALL_FRAMES = 60;
/** WASM-4 throws it where nothing can catch it. */
const NO_SERVER = "Unable to connect to signal server";
/** What a chat app adds to a link. */
const TRAILING_PUNCTUATION = /[.,;:!?)\]>"'”’»*\s]+$/;

/** All that is known of one session. */
interface Connection {
  session: NetplaySession;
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
  private connection?: Connection;
  private readonly memory: Uint8Array;

  constructor(
    private readonly app: Wasm4App,
    private readonly runtime: Runtime,
  ) {
    this.memory = new Uint8Array(runtime.data.buffer);
    const create = app.createNetplay.bind(app);
    app.createNetplay = () => this.begin(create());
    addEventListener("unhandledrejection", (event) => {
      if (event.reason?.message !== NO_SERVER) return;
      event.preventDefault();
      if (this.connection) this.connection.hasServer ??= false;
    });
    // Otherwise the others wait, and a guest who reloads finds their own place taken.
    addEventListener("pagehide", () => this.connection?.session.close());
  }

  /** Absent if there is no session. */
  get phase(): Phase | undefined {
    if (!this.connection) return undefined;
    const { session, hasServer, toHost, stalledFrames } = this.connection;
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
    return (this.connection?.session.localPlayerIdx ?? 0) + 1;
  }

  /** Absent for a host. */
  get hostOfGuest(): string | undefined {
    return this.connection?.host;
  }

  /** Once the server is lost, those who have joined play on, but nobody else can. */
  get canBeJoined(): boolean {
    return this.connection?.session.peerMgr.signalClient.socket?.readyState === WebSocket.OPEN;
  }

  async invitation(): Promise<string | undefined> {
    return this.connection?.session.getInviteLink();
  }

  /** The game is shared only once the server has answered, so a failure leaves it as it was. */
  host(): void {
    const session = this.app.createNetplay();
    this.whenAnswered(session, () => {
      if (!this.hooks.beforeHosting(this.memory)) return this.leave();
      this.app.netplay = session;
      session.host();
    });
  }

  leave(): void {
    if (this.connection?.host !== undefined) this.runtime.wasmBuffer = pageCart();
    this.connection?.session.close();
    this.connection = this.app.netplay = undefined;
    this.hooks.afterLeaving();
  }

  private begin(session: NetplaySession): NetplaySession {
    const connection: Connection = { session, stalledFrames: 0 };
    const join = session.join.bind(session);
    session.join = (invitedBy) => {
      this.hooks.beforeJoining();
      const host = (connection.host = invitedBy.replace(TRAILING_PUNCTUATION, ""));
      // The server's answer names the ICE servers, without which most networks can't be crossed.
      this.whenAnswered(session, () => {
        join(host);
        connection.toHost = session.peerMgr.connect(host);
      });
    };
    this.wrapFrames(connection);
    sendOnlyWhileOpen(session);
    this.connection = connection;
    queueMicrotask(() => this.onBegun?.());
    return session;
  }

  private whenAnswered(session: NetplaySession, goOn: () => void): void {
    void session.peerMgr.localPeerId.then(() => {
      if (this.connection?.session !== session) return session.close();
      this.connection.hasServer = true;
      goOn();
    });
  }

  private wrapFrames(connection: Connection): void {
    const { session } = connection;
    const update = session.update.bind(session);
    let ours = 0;
    session.update = (buttons) => {
      // A frame that has to wait keeps the buttons that it was first given.
      if (connection.stalledFrames === 0) ours = this.app.showMenu ? 0 : this.hooks.buttons();
      if (!session.rollbackMgr) return false;
      const hasRun = stallingInTime(session, () => update(buttons | ours));
      connection.stalledFrames = hasRun ? 0 : connection.stalledFrames + 1;
      connection.isPageCart ??= isPageCart(this.runtime.wasmBuffer as Uint8Array);
      if (hasRun && connection.isPageCart && this.runtime.pauseState === 0)
        this.hooks.afterSharedFrame(this.memory, session.localPlayerIdx);
      return hasRun;
    };
  }
}

/**
 * WASM-4 waits for a slow side one frame too late, when a frame whose buttons it only guessed has left its
 * history for good. It is told that it has one frame less than it has.
 */
function stallingInTime(session: NetplaySession, update: () => boolean): boolean {
  const others = [...session.remotePlayers.values()].filter((other) => other.nextNeededFrame > 1);
  for (const other of others) other.nextNeededFrame--;
  try {
    return update();
  } finally {
    for (const other of others) other.nextNeededFrame++;
  }
}

/** WASM-4 hears that a player has left only when their channel has closed, and throws if it sends while that is closing. */
function sendOnlyWhileOpen({ remotePlayers }: NetplaySession): void {
  const add = remotePlayers.set.bind(remotePlayers);
  remotePlayers.set = (peer, player) => {
    for (const channel of [player.reliableChannel, player.unreliableChannel])
      channel.send = (data: unknown) => {
        if (channel.readyState === "open")
          RTCDataChannel.prototype.send.call(channel, data as ArrayBufferView<ArrayBuffer>);
      };
    return add(peer, player);
  };
}
