import type { VNode } from "preact";
import type { Playback } from "../../games/playback.ts";
import { NO_REVIEW, verdictOnGame } from "./review-words.ts";
import { Strip, turnUnder } from "./strip.tsx";
import { useReview } from "../use-review.ts";

/** On a result: how well the game was played. It keeps its room while the judge thinks. */
export function Skill({
  playback,
  open,
}: {
  playback: Playback;
  open: (turn: number) => void;
}): VNode {
  const review = useReview(playback.game);
  const [heading, tally, meaning] = review
    ? verdictOnGame(review)
    : ["Review", "", review === null ? NO_REVIEW : "Thinking…"];
  return (
    <section class="skill" aria-label="Review">
      <p>
        <b>{heading}</b> <span class="label">{tally}</span>
      </p>
      {review ? (
        <Strip review={review}>
          <div aria-hidden onClick={(click) => open(turnUnder(click, review))} />
        </Strip>
      ) : (
        <div class="strip" />
      )}
      <p>{meaning}</p>
    </section>
  );
}
