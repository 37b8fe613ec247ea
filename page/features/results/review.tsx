import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Move } from "../../engine/moves.ts";
import { seen } from "../../engine/seen.ts";
import { movesToText } from "../../games/moves-text.ts";
import { type Playback, playbackOf } from "../../games/playback.ts";
import type { Review } from "../../judge/review.ts";
import { Study } from "../../session/study.ts";
import { isScreenLive, keyChanges } from "../../ui/open-sheet.ts";
import { type Choice, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { isAllowed } from "../requests.ts";
import { arrivalAt, sceneOf, type Step, stopsOf, textOf, titleOf } from "./review-steps.ts";
import * as words from "./review-words.ts";
import { useBoardPress, useSecondKey } from "./screen-presses.ts";
import { Strip, turnUnder } from "./strip.tsx";
import { useReview } from "../use-review.ts";
import { showWatch } from "./watch.tsx";

interface Props {
  app: App;
  playback: Playback;
  whose: words.Whose;
  /** Without one it starts at the first miss. */
  turn?: number;
  back: Choice;
}

function choicesOf(props: Props, review: Review, step: Step, go: (step: Step) => void): Choice[] {
  const { turn } = step;
  const to = (label: string, next: Step): Choice => ({
    label,
    stays: true,
    act: () => (keyChanges.value++, go(next)),
  });
  const stops = stopsOf(review);
  const here = stops.findIndex((stop) => stop.turn === turn);
  const nextStop = here >= 0 ? stops.at(here + 1) : stops.find((stop) => stop.turn > turn);
  const next = nextStop ? [to("Next", arrivalAt(review, nextStop.turn))] : [];
  const [showMe, done] = [to("Show me", { turn, name: "shown" }), { ...props.back, label: "Done" }];
  if (step.name === "trying") return [showMe, to("Back", { turn, name: "posed" })];
  if (step.name === "posed")
    return [to("Find it", { turn, name: "trying" }), showMe, ...next, done];
  if (step.name === "tried" && !step.option.isStrong)
    return [to("Try again", { turn, name: "trying" }), showMe, ...next, done];
  const playIt = step.name === "tried" ? [] : [to("Play it", { turn, name: "playedOut" })];
  const solution = review.solution
    ? [{ label: "Solution", act: () => watchSolution({ ...props, turn }, review) }]
    : [];
  const onward = [...next, ...solution];
  return onward.length > 0 ? [...onward, ...playIt, done] : [done, ...playIt];
}

function watchSolution(props: Props, { solution = [] }: Review): void {
  const moves = movesToText(solution.map((swap): Move => ({ act: "Swap", ...swap })));
  const playback = playbackOf(seen.rules.value, props.playback.game, moves);
  const back = { label: "Back", act: () => showReview(props) };
  if (playback) showWatch({ app: props.app, title: "A shortest solution", playback, back });
}

/** The screen shows the chosen turn for as long as this sheet is open. */
function Turns({ review, ...props }: Props & { review: Review }): VNode {
  const { app, playback, whose } = props;
  const study = useMemo(() => new Study(playback.game, playback.moves), []);
  const [step, go] = useState(() =>
    arrivalAt(review, props.turn ?? stopsOf(review).at(0)?.turn ?? 0),
  );
  const turn = review.turns[step.turn];
  useLayoutEffect(() => {
    app.session.request({ type: "watch", show: study });
    return () => {
      isScreenLive.value = false;
      app.session.request({ type: "stopWatching" });
    };
  }, []);
  useLayoutEffect(() => {
    const scene = sceneOf(step, review, go);
    if (scene) study.show(scene);
    isScreenLive.value = step.name === "trying";
    // The keys have changed, and the first is the one to press.
    if (step.name !== "playedOut" && !document.activeElement?.matches(".strip input"))
      document.querySelector<HTMLElement>("dialog:modal .choices button")?.focus();
  }, [step]);
  const choices = choicesOf(props, review, step, go);
  const isUnsolved = step.name === "posed" || (step.name === "tried" && !step.option.isStrong);
  const choose = (chosen: number): void =>
    void (chosen === step.turn || go(arrivalAt(review, chosen)));
  useBoardPress(() => isUnsolved && go({ turn: step.turn, name: "trying" }));
  const highlighted = choices[useSecondKey()]?.label ?? "";
  study.secondKey = highlighted === "Solution" ? "SHOW" : highlighted.split(" ")[0].toUpperCase();
  const place = `Move ${step.turn + 1} of ${review.turns.length}`;
  return (
    <Sheet
      title={titleOf(review, step.turn)}
      corner={place}
      size="small"
      className="review"
      choices={choices}
    >
      <Strip review={review} chosen={step.turn}>
        <input
          type="range"
          aria-label="Choose a move"
          aria-valuetext={place}
          max={review.turns.length - 1}
          value={step.turn}
          onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
          // On iOS, only a slider's knob takes a press.
          onPointerDown={(press) => choose(turnUnder(press, review))}
        />
      </Strip>
      <p id="sheet-gist" aria-live="polite">
        {textOf(step, review, whose)}{" "}
        {step.name !== "tried" && (
          <span class="unseen">
            {words.placesOf(turn, step.name === "shown" && review.praise?.turn !== step.turn)}
          </span>
        )}
      </p>
    </Sheet>
  );
}

function Reviewing(props: Props): VNode {
  const review = useReview(props.playback.game);
  if (review) return <Turns {...props} review={review} />;
  return (
    <Sheet title="Review" size="small" choices={[{ ...props.back, label: "Done" }]}>
      <p role="status">{review === null ? words.NO_REVIEW : "Thinking…"}</p>
    </Sheet>
  );
}

export function showReview(props: Props): void {
  if (isAllowed(props.app, "watch")) showSheet(<Reviewing {...props} />);
}
