// Where the cart's code tells the observer what it is doing. The observer is a second build of this
// source, with `OBSERVER` defined; in the cart, these calls compile to nothing. The page's build reads
// its enums.

/** What a player does that the rules accept. Records keep these numbers: never change one. */
export const enum Act {
  /** From one cell to another. */
  Swap,
  Hint,
  Undo,
  StartOver,
  /** These two may come while a move is being played out. A record then gives them a 1. */
  TimeUp,
  Resign,
  /** A letter. */
  Pick,
  /** From a place in the guess. */
  TakeBack,
  Guess,
  Pass,
}

/** What becomes of the game in play. */
export const enum Milestone {
  Started,
  Resumed,
  Saved,
  Ended,
  /** A saved game was ended as it stood, to make way for a new one. */
  Replaced,
}

/** What a text is there for. */
export const enum Role {
  Plain,
  Title,
  /** At the right end of the title bar. */
  Corner,
  /** A tile, a slot or a sign. */
  Letter,
  /** A message or a verdict. */
  News,
  /** A wave's points. */
  Points,
  Prompt,
  /** The news that a hint is shown. */
  Hint,
  /** The count-in, and the last seconds. */
  Countdown,
  /** What the marks on levels mean. */
  Legend,
  /** On the level that has a saved game. */
  UnderWay,
  // The rest label a button or a key, and say what it does.
  GiveHint,
  RefuseHint,
  Continue,
  ChooseSecondPad,
  Erase,
  PreviousPage,
  NextPage,
}

/** A number that stands beside a board, or is shown as a picture. */
export const enum Figure {
  Level,
  Lines,
  OpenMoves,
  Chain,
  Time,
  MovesMade,
  Par,
  MovesLeft,
  SpareMoves,
  /** Its subject is the piece or thing. */
  ToGo,
  /** The stars that a win would earn. */
  Worth,
  /** The stars that a win has earned. */
  Earned,
  Best,
  /** The subject of these two is the side's place in `Text.DUEL_SIDES`. */
  SideScore,
  SideMovesLeft,
}

declare function onAct(act: Act, first: i32, second: i32): void;
declare function onMilestone(milestone: Milestone): void;
declare function onText(text: i32, glyphs: usize, length: i32, area: i32, y: i32): void;
declare function onRole(role: Role, revision: i32): void;
declare function onFigure(figure: Figure, value: i32, subject: i32): void;
declare function onButton(area: i32, isHighlighted: bool): void;
declare function onWave(): void;
declare function onVerdict(isRight: bool): void;

export function tellAct(act: Act, first: i32, second: i32): void {
  if (isDefined(OBSERVER)) onAct(act, first, second);
}

export function tellMilestone(milestone: Milestone): void {
  if (isDefined(OBSERVER)) onMilestone(milestone);
}

/** `text` is the offset of the `Text` that it was spelled from. It ends at a 0, or after `length` bytes. */
export function tellText<Box>(text: i32, glyphs: usize, length: i32, area: Box, y: i32): void {
  if (isDefined(OBSERVER)) onText(text, glyphs, length, changetype<i32>(area), y);
}

/** Of the text that follows. Its `revision` changes when the same news is told again. */
export function tellRole(role: Role, revision: i32): void {
  if (isDefined(OBSERVER)) onRole(role, revision);
}

export function tellFigure(figure: Figure, value: i32, subject: i32 = 0): void {
  if (isDefined(OBSERVER)) onFigure(figure, value, subject);
}

/** The texts that follow are on the button in this `Box`, until the next, or `tellNoButton`. */
export function tellButton<Box>(area: Box, isHighlighted: bool): void {
  if (isDefined(OBSERVER)) onButton(changetype<i32>(area), isHighlighted);
}

export function tellNoButton(): void {
  tellButton<i32>(0, false);
}

/** Pieces are seen to go. */
export function tellWave(): void {
  if (isDefined(OBSERVER)) onWave();
}

/** On a word, while the rack still holds it and the guess. */
export function tellVerdict(isRight: bool): void {
  if (isDefined(OBSERVER)) onVerdict(isRight);
}
