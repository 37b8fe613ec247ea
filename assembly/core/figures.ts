import { Ints } from "./arrays";

/** The numbers that text can quote. `{bestMove}` in a text file prints `Figure.BestMove`. */
export const enum Figure {
  Score,
  TimesFive,
  Best,
  Code,
  Level,
  Moves,
  Chain,
  BestMove,
  Lines,
  Choices,
  Left,
  Price,
  Par,
  Rival,
  Right,
  /** Whatever the text at hand is about; set just before it is drawn. */
  Value,
  Total,
  /** Not a number: the address of a text to insert. */
  Name,
  Count,
}

export const figures = Ints.over(memory.data(Figure.Count * 4), Figure.Count);
