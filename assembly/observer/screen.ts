import { Text } from "../../build/generated/text";
import { gradeOf, isOpen } from "../app/save/grades";
import { kindOfScreen, ScreenKind } from "../app/screen-kind";
import { session } from "../app/session";
import { WordScreen } from "../screens/words/word-screen";
import { Keyboard } from "../ui/keyboard";
import { phrase, spell } from "../ui/phrase";
import { paintEverything } from "../ui/redraw";
import { actionOf } from "../ui/soft-keys";
import { top } from "../ui/stack";

// The screen on top.

/** The cart must have run a frame. */
export function screenKind(): ScreenKind {
  return kindOfScreen(top());
}

/** Draws all of it but its keys, so that each text and button is told. */
export function drawScreen(): void {
  paintEverything();
  top().draw();
}

/** What 2nd, APPS or CLEAR does. */
export function keyAction(key: i32): Text {
  return actionOf(key, top());
}

/** Returns the address of its glyphs. */
export function spellOut(text: Text): usize {
  spell(text, false);
  return phrase.address;
}

/** These two are for a grid of levels, which count from 0. */
export function gradeOfLevel(index: i32): i32 {
  return gradeOf(session.mode, index);
}

export function isLevelOpen(index: i32): bool {
  return isOpen(session.mode, index);
}

export function hasSecondPad(): bool {
  return session.hasSecondPlayer && session.isPlayedOn(top());
}

/** For a code or initials. */
export function isEntryFull(): bool {
  return changetype<Keyboard>(top()).isFull;
}

/** On the word screen. The rack is already the next word's. */
export function showsVerdict(): bool {
  return changetype<WordScreen>(top()).judged;
}
