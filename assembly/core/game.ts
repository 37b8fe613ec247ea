import { codec } from "./codec";
import { Figure, figures } from "./figures";
import { single } from "./memory";
import { smaller } from "./numbers";
import { Rng } from "./rng";

export const MAX_CODE: i32 = 999_999;
export const MAX_SCORE: i32 = 9_999_999;

/** The generator of the game in play. Only the rules draw from it. */
export const gameRng = single<Rng>();

/** What the app needs of any game. One is alive at a time; the others wait in the archive. */
export abstract class Game {
  code: i32;
  /** The choice made before the game started, for modes that offer one. */
  option: i32;
  score: i32;
  over: bool;
  /** Set by the rules when the game should be saved as it stands; cleared by whoever saves it. */
  needsSaving: bool;

  start(code: i32, option: i32): void {
    this.code = code;
    this.option = option;
    gameRng.seed(code);
    this.begin();
  }

  /** Saves or loads through `codec`. Every record starts with these three fields. */
  transfer(): void {
    this.code = codec.u32(this.code, MAX_CODE);
    gameRng.state = codec.u32(gameRng.state, u32.MAX_VALUE);
    this.score = codec.u32(this.score, MAX_SCORE);
    codec.require(this.code != 0 && gameRng.state != 0);
  }

  /** Publishes the numbers that this game's texts quote. */
  describe(): void {
    figures[Figure.Score] = this.score;
    figures[Figure.TimesFive] = this.score * 5;
    figures[Figure.Code] = this.code;
  }

  /** False while a move is being played out; the last checkpoint then stands for the game. */
  isResting(): bool {
    return true;
  }

  /** Ends the game at the player's wish. */
  resign(): void {
    this.over = true;
  }

  /** The number from 0 to 255 that the high scores list beside the score. */
  abstract scoreDetail(): i32;

  /** Which of the mode's closing headlines applies. Any but the first is cheered. */
  outcome(): i32 {
    return 0;
  }

  /** The option for playing again. */
  nextOption(): i32 {
    return this.option;
  }

  protected award(points: i32): void {
    this.score = smaller(this.score + points, MAX_SCORE);
  }

  protected abstract begin(): void;
}
