import { useEffect, useState } from "preact/hooks";
import type { Deal } from "../engine/game.ts";
import { kindOf } from "../games/kinds/table.ts";
import type { Playback } from "../games/playback.ts";
import { askForReview } from "../judge/ask.ts";
import type { Review } from "../judge/review.ts";

export function canBeReviewed(playback?: Playback): playback is Playback {
  const hasSwap = playback?.moves.some(({ act }) => act === "Swap") === true;
  return hasSwap && kindOf(playback.game).recording?.judging !== undefined;
}

/** Absent until the judge has answered, and null if it can't. */
export function useReview(game: Deal & { moves: string }): Review | null | undefined {
  const [review, setReview] = useState<Review | null>();
  useEffect(() => {
    void askForReview(game, game.moves).then((answer) => setReview(answer ?? null));
  }, [game.moves]);
  return review;
}
