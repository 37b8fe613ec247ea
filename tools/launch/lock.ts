import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { Problem } from "../lib/command.ts";
import { replaceFile } from "./files.ts";

/** Two readings of when the machine started may differ by this much. */
const BOOT_SLACK_SECONDS = 60;

interface Holder {
  /** The command, and its player once that runs. Either may outlive the other. */
  pids: number[];
  /** After a restart, those numbers mean other programs. */
  bootedAt: number;
}

const bootedAt = (): number => Date.now() / 1000 - uptime();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function isHeld(path: string): boolean {
  try {
    const holder = JSON.parse(readFileSync(path, "utf8")) as Holder;
    return (
      Math.abs(holder.bootedAt - bootedAt()) < BOOT_SLACK_SECONDS && holder.pids.some(isRunning)
    );
  } catch {
    return false;
  }
}

/** A file that names the processes that hold it, so that a crash doesn't leave it stuck. */
export class Lock {
  /** Throws if it is held. */
  constructor(private readonly path: string) {
    if (isHeld(path))
      throw new Problem(
        "the native player is already running, and a second would overwrite its save",
      );
    rmSync(path, { force: true });
    writeFileSync(path, this.text([]), { flag: "wx" });
  }

  share(pid: number): void {
    replaceFile(this.path, Buffer.from(this.text([pid])));
  }

  release(): void {
    rmSync(this.path, { force: true });
  }

  private text(others: number[]): string {
    return JSON.stringify({
      pids: [process.pid, ...others],
      bootedAt: bootedAt(),
    } satisfies Holder);
  }
}
