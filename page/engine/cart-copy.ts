// The exports and imports of `assembly/observer/`. Only this folder knows them.

import { DISK } from "../../build/generated/facts.ts";

type Query = () => number;
type QueryOf = (value: number) => number;

export interface Exports {
  update(): void;

  screenKind: Query;
  drawScreen(): void;
  keyAction: QueryOf;
  spellOut: QueryOf;
  roleOf: QueryOf;
  tellFiguresIn(text: number): void;
  gradeOfLevel: QueryOf;
  isLevelOpen: QueryOf;
  hasSecondPad: Query;
  isEntryFull: Query;
  showsVerdict: Query;

  leftOf: QueryOf;
  topOf: QueryOf;
  widthOf: QueryOf;
  heightOf: QueryOf;
  cellBox: QueryOf;
  tileBox: QueryOf;
  keyBox: QueryOf;

  isPlaying: Query;
  modeTag: Query;
  level: Query;
  deal: Query;
  variant: Query;
  score: Query;
  scoreOfPad: QueryOf;
  isOver: Query;
  outcome: Query;
  turns: Query;
  wordsRight: Query;
  piecesLeft: Query;

  hasBoard: Query;
  boardWidth: Query;
  boardHeight: Query;
  pieceAt: QueryOf;
  deadPixelsAt: QueryOf;
  goalAt: QueryOf;
  toGoAt: QueryOf;
  cursorCell: Query;
  hintFrom: Query;
  hintTo: Query;
  waveSize: Query;
  isSelected: Query;
  isInMove: Query;
  isAtRest: Query;
  hasClock: Query;
  clockReading: Query;
  isPaused: Query;

  rackLength: Query;
  letterOf: QueryOf;
  answerAt: QueryOf;
  placeOf: QueryOf;
  lockedCount: Query;
  focusedTile: Query;

  startReplay(tag: number, level: number, deal: number, variant: number): number;
  replayAct(act: number, first: number, second: number, clockReading: number): number;
  settle(): void;

  openGame(tag: number, level: number, deal: number, variant: number, taught: number): void;
  taught: Query;
  soundStar(star: number): void;

  readArchive(): void;
  writeArchive(): void;
  chooseMode(tag: number): void;
  loadSavedGame: Query;
  isUnderWay: Query;
  lastOpenLevel: Query;
  lossesOnLastOpenLevel: Query;
  raiseGrade(index: number, grade: number): void;
  storeOpenLevel(open: number, losses: number): void;
  counterCount: Query;
  counterAt: QueryOf;
  raiseCounter(index: number, count: number): void;
  scoreCount: Query;
  scoreAt: QueryOf;
  detailAt: QueryOf;
  initialsAt: QueryOf;
  clearScores(): void;
  addScore(score: number, detail: number, initials: number): void;

  startWatching(): void;
  holdStill(clockReading: number): void;
  isReadyToAct: Query;
  showAct(act: number, first: number, second: number, clockReading: number): void;

  swapAfter: QueryOf;
  startOfSwap: QueryOf;
  endOfSwap: QueryOf;
  imagine(from: number, to: number, refill: number, withChain: number): number;
  movesToSolve(from: number, to: number): number;

  startStudy(): void;
  markSwaps(hintFrom: number, hintTo: number, playedFrom: number, playedTo: number): void;
  keepMarks(): void;
  setPlaying(isPlaying: number): void;
}

/** What the cart's code tells, in `assembly/core/observed.ts`. */
export interface Listener {
  onAct?(act: number, first: number, second: number): void;
  onMilestone?(milestone: number): void;
  onText?(text: number, glyphs: number, length: number, box: number, y: number): void;
  onRole?(role: number, revision: number): void;
  onFigure?(figure: number, value: number, subject: number): void;
  onButton?(box: number, isHighlighted: number): void;
  onWave?(): void;
  onVerdict?(isRight: number): void;
}

/** The observer's code, on a memory and a disk of its own. It draws nothing and makes no sound. */
export class CartCopy {
  readonly memory: Uint8Array;
  exports!: Exports;
  disk: Uint8Array = new Uint8Array();
  private listener: Listener = {};
  private readonly wasmMemory = new WebAssembly.Memory({ initial: 1, maximum: 1 });

  private constructor() {
    this.memory = new Uint8Array(this.wasmMemory.buffer);
  }

  static async of(module: WebAssembly.Module): Promise<CartCopy> {
    const copy = new CartCopy();
    const { exports } = await WebAssembly.instantiate(module, copy.imports());
    copy.exports = exports as unknown as Exports;
    return copy;
  }

  listenWhile(listener: Listener, run: () => void): void {
    this.listener = listener;
    try {
      run();
    } finally {
      this.listener = {};
    }
  }

  private imports(): WebAssembly.Imports {
    const ignore = (): void => undefined;
    const observed: Required<Listener> = {
      onAct: (...values) => this.listener.onAct?.(...values),
      onMilestone: (...values) => this.listener.onMilestone?.(...values),
      onText: (...values) => this.listener.onText?.(...values),
      onRole: (...values) => this.listener.onRole?.(...values),
      onFigure: (...values) => this.listener.onFigure?.(...values),
      onWave: () => this.listener.onWave?.(),
      onVerdict: (...values) => this.listener.onVerdict?.(...values),
      onButton: (...values) => this.listener.onButton?.(...values),
    };
    const env = {
      memory: this.wasmMemory,
      rect: ignore,
      blitSub: ignore,
      tone: ignore,
      diskr: (destination: number): number => {
        this.memory.set(this.disk.subarray(0, DISK.size), destination);
        return Math.min(this.disk.length, DISK.size);
      },
      diskw: (source: number, size: number): number => {
        this.disk = this.memory.slice(source, source + size);
        return size;
      },
    };
    return { env, observed };
  }
}
