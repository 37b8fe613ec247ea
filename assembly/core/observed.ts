// Where the cart's code tells the observer what it is doing. The observer is a second build of this
// source, with `OBSERVER` defined; in the cart, these calls compile to nothing. The page's build reads
// both enums.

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

declare function onAct(act: Act, first: i32, second: i32): void;
declare function onMilestone(milestone: Milestone): void;
declare function onText(glyphs: usize, length: i32, x: i32, y: i32): void;
declare function onButton(index: i32, isHighlighted: bool): void;

export function tellAct(act: Act, first: i32, second: i32): void {
  if (isDefined(OBSERVER)) onAct(act, first, second);
}

export function tellMilestone(milestone: Milestone): void {
  if (isDefined(OBSERVER)) onMilestone(milestone);
}

/** The text ends at a 0, or after `length` bytes. */
export function tellText(glyphs: usize, length: i32, x: i32, y: i32): void {
  if (isDefined(OBSERVER)) onText(glyphs, length, x, y);
}

/** The texts that follow are on this button of a grid, until the next. An index of -1 is none. */
export function tellButton(index: i32, isHighlighted: bool): void {
  if (isDefined(OBSERVER)) onButton(index, isHighlighted);
}
