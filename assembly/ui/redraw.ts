import { keepFramebuffer } from "../console/registers";
import { Ints } from "../core/arrays";
import { single } from "../core/memory";
import { Box, NOWHERE } from "./box";
import { clip, SCREEN } from "./canvas";

// The one mechanism for drawing only what changed. A picture is a sequence of parts:
//
//     if (part(score, TITLE_BAR)) drawScore();
//
// Each frame the picture is first surveyed: `part` draws nothing, and notes as damaged any part
// whose key or box differs from last frame's. It is then run again for each damaged box, and `part`
// lets through, clipped, whatever touches that box. A screen that knows that nothing of it is
// changing may skip the survey.
//
// Parts are told apart by their order. One that comes and goes is best declared as `NOWHERE` while
// it is away: leaving it out is correct, but repaints all that follow it.

const MAX_PARTS: i32 = 28;
const MAX_DAMAGE: i32 = 4;

/** A key and a box for each part, as last surveyed. */
const seen = Ints.over(memory.data(MAX_PARTS * 8), MAX_PARTS * 2);
const damaged = Ints.over(memory.data(MAX_DAMAGE * 4), MAX_DAMAGE);

@unmanaged
class Pass {
  /** The box being repainted, or `NOWHERE` during the survey. */
  painting: Box;
  /** Where in `seen` the survey is, and where the last one ended. */
  next: i32;
  end: i32;
  damageCount: i32;
}

const pass = single<Pass>();

/** Declares a part, whose `key` must change whenever its look does. Returns whether to draw it. */
export function part(key: i32, area: Box): bool {
  watch(key, area);
  return fixedPart(area);
}

/** The key of a part that depends on two things. The second must be under a thousand. */
export function keyOf(first: i32, second: i32): i32 {
  return first * 1024 + second;
}

/** The survey's half of `part`: for a box within another part that changes by itself. */
export function watch(key: i32, area: Box): void {
  if (pass.painting != NOWHERE) return;
  const at = pass.next;
  pass.next = at + 2;
  if (seen[at] != key || seen[at + 1] != changetype<i32>(area)) replace(at, key, area);
}

/** The painting half of `part`: for what changes only where it is watched, if at all. */
export function fixedPart(area: Box): bool {
  if (pass.painting == NOWHERE) return false;
  const visible = area.overlap(pass.painting);
  if (visible != NOWHERE) clip.set(visible);
  return visible != NOWHERE;
}

export function redrawAll(): void {
  pass.damageCount = 0;
  damage(SCREEN);
}

/** Brings the screen up to date with `picture`, which is the same as last frame's if `unchanged`. */
export function redraw(picture: () => void, unchanged: bool): void {
  if (!keepFramebuffer()) redrawAll();
  if (unchanged && pass.damageCount == 0) return;
  pass.next = 0;
  picture();
  for (let at = pass.next; at < pass.end; at += 2) replace(at, 0, NOWHERE);
  pass.end = pass.next;
  while (pass.damageCount > 0) {
    pass.painting = changetype<Box>(damaged[--pass.damageCount]);
    picture();
  }
  pass.painting = NOWHERE;
}

function replace(at: i32, key: i32, area: Box): void {
  damage(changetype<Box>(seen[at + 1]));
  damage(area);
  seen[at] = key;
  seen[at + 1] = changetype<i32>(area);
}

/** Damaged boxes that touch are merged, so that no pixel is painted twice. */
function damage(area: Box): void {
  area = area.overlap(SCREEN);
  if (area == NOWHERE) return;
  for (let index = 0; index < pass.damageCount; index++) {
    const other = changetype<Box>(damaged[index]);
    if (other.overlap(area) == NOWHERE && index < MAX_DAMAGE - 1) continue;
    damaged[index] = damaged[--pass.damageCount];
    damage(area.union(other));
    return;
  }
  damaged[pass.damageCount++] = changetype<i32>(area);
}

/** False during the survey. */
export function isPainting(): bool {
  return pass.painting != NOWHERE;
}

/** For the observer: every part is let through from now on, in the order that it is declared. */
export function paintEverything(): void {
  pass.painting = SCREEN;
}
