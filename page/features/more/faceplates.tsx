// The calculator's case, in the colours that the Quest's stars earn.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { STAGES, Tag } from "../../../build/generated/facts.ts";
import { payloadOf } from "../../engine/disk-file.ts";
import { StoredValues } from "../../storage/stored-values.ts";
import { notice } from "../../ui/notice.ts";
import { Sheet, showSheet } from "../../ui/sheet.tsx";

const PLATES = [
  { name: "Graphite", stars: 0 },
  { name: "Ocean", stars: 40 },
  { name: "Cherry", stars: 80 },
  { name: "Gold", stars: 120 },
];

/** The one that the player chose, and the best that there was to choose from. A better one is put on at once. */
interface Chosen {
  name: string;
  best: string;
}

const stored = new StoredValues<Chosen>("swapper-faceplate");

/** Each stage has two bits. */
function starsOn(disk: Uint8Array): number {
  const grades = payloadOf(disk, Tag.QuestStars);
  return STAGES.reduce(
    (sum, _, stage) => sum + (((grades[stage >> 2] ?? 0) >> (2 * (stage % 4))) & 3),
    0,
  );
}

export class Faceplates {
  readonly stars: ReadonlySignal<number>;
  readonly worn: ReadonlySignal<string>;
  private readonly best: ReadonlySignal<string>;
  private readonly chosen = signal(stored.get(""));

  constructor(disk: ReadonlySignal<Uint8Array>) {
    this.stars = computed(() => starsOn(disk.value));
    this.best = computed(
      () => PLATES.filter(({ stars }) => stars <= this.stars.value).at(-1)?.name ?? "",
    );
    this.worn = computed(() =>
      this.chosen.value?.best === this.best.value ? this.chosen.value.name : this.best.value,
    );
    effect(() => void (document.documentElement.dataset.faceplate = this.worn.value));
    let before = this.stars.peek();
    this.stars.subscribe((stars) => {
      const earned = PLATES.findLast((plate) => plate.stars > before && plate.stars <= stars);
      before = stars;
      // After the word that the disk is saved.
      if (earned) queueMicrotask(() => (notice.value = { text: `new faceplate: ${earned.name}` }));
    });
  }

  wear(name: string): void {
    this.chosen.value = { name, best: this.best.value };
    stored.set("", this.chosen.value);
  }
}

function Rack({ faceplates }: { faceplates: Faceplates }): VNode {
  const won = faceplates.stars.value;
  return (
    <Sheet title="Faceplates" corner={`★ ${won} in the Quest`}>
      <div class="plates">
        {PLATES.map(({ name, stars }) => (
          <button
            key={name}
            data-faceplate={name}
            disabled={stars > won}
            aria-pressed={faceplates.worn.value === name}
            onClick={() => faceplates.wear(name)}
          >
            {stars > won ? `${name}: ${stars} stars` : name}
          </button>
        ))}
      </div>
    </Sheet>
  );
}

export function showFaceplates(faceplates: Faceplates): void {
  showSheet(<Rack faceplates={faceplates} />);
}
