import { Text } from "../../build/generated/text";
import { pad, pointer } from "../console/input";
import { mailbox } from "../console/mailbox";
import { CLEAR_FRAMES, Key, repeatsAt, TAP_FRAMES } from "../console/pad";
import { Gesture } from "../console/pointer";
import { single } from "../core/memory";
import { clamp } from "../core/numbers";
import { isEmpty, item } from "../core/texts";
import { box, Box, NOWHERE } from "./box";
import { card, clip, fill, Shade } from "./canvas";
import { CENTRED, print, Style, textWidth } from "./font";
import { fixedPart, keyOf, watch } from "./redraw";
import { Screen } from "./screen";
import { isPushed } from "./touch";

const BAR = box(0, 147, 160, 13);
const KEYPAD = box(0, 100, 160, 60);

/** Around what 2nd and APPS do. No other label changes as often. */
const BAR_LABELS = box(17, 151, 88, 5);
const KEYPAD_LABELS = box(4, 104, 96, 5);

const BAR_KEYS: i32 = 3;
const NAMED_KEYS: i32 = 4;
const KEYPAD_KEYS: i32 = 8;
const CAPTION_ABOVE: i32 = 7;
const HOLD_FRAMES: i32 = CLEAR_FRAMES - TAP_FRAMES;

// Key number n is the `Key` with bit n: 2nd, APPS, CLEAR, BACK, then the arrows.
const CLEAR_KEY: i32 = 2;
const BACK_KEY: i32 = 3;

// prettier-ignore
const BAR_PLACES = memory.data<u8>([
  1, 147, 44, 13,
  47, 147, 58, 13,
  106, 147, 54, 13,
]);
// prettier-ignore
const KEYPAD_PLACES = memory.data<u8>([
  4, 111, 46, 15,
  54, 111, 46, 15,
  54, 140, 46, 15,
  4, 140, 46, 15,
  105, 121, 17, 17,
  140, 121, 17, 17,
  122, 103, 18, 17,
  122, 139, 18, 17,
]);

@unmanaged
class KeyState {
  /** The keys that are drawn sunk. */
  sunk: i32;
  /** How far button 2 is on its way to CLEAR, up to `HOLD_FRAMES`. */
  held: i32;
}

const state = single<KeyState>();

export function placeOf(key: i32, screen: Screen): Box {
  const at = (screen.hasKeypad ? KEYPAD_PLACES : BAR_PLACES) + (key << 2);
  return box(load<u8>(at), load<u8>(at, 1), load<u8>(at, 2), load<u8>(at, 3));
}

/** Turns clicks on the keys into presses of the first pad. */
export function clickSoftKeys(screen: Screen): void {
  state.sunk = pad.down;
  state.held = 0;
  if (pad.down & Key.Apps) {
    state.held = clamp(pad.appsFrames - TAP_FRAMES, 0, HOLD_FRAMES);
    // Button 2 is APPS and BACK while it may be a tap, and CLEAR after that.
    if (state.held > 0) state.sunk = (state.sunk & ~Key.Apps) | Key.Clear;
    else state.sunk |= Key.Back;
  }
  if (!pointer.isAtWork) return;
  for (let key = 0; key < keyCount(screen); key++) {
    if (!isPushed(placeOf(key, screen))) continue;
    if (pointer.isDown) state.sunk |= 1 << key;
    if (key < NAMED_KEYS) {
      if (!pointer.isDown) pad.pressed |= 1 << key;
    } else if (pointer.gesture == Gesture.Press) pad.pressed |= 1 << key;
    else if (pointer.isDown && repeatsAt(pointer.heldFrames))
      pad.pressed |= (1 << key) | Key.Repeat;
  }
}

/** Comes before the screen's own parts, whose number varies. */
export function watchSoftKeys(screen: Screen): void {
  let sunk = NOWHERE;
  for (let down = state.sunk & ((1 << keyCount(screen)) - 1); down != 0; down &= down - 1) {
    sunk = sunk.union(placeOf(ctz(down), screen));
  }
  watch(keyOf(state.sunk, state.held), sunk);
  watch(mailbox.typingButtons, BAR);
  watch(
    keyOf(screen.keys.offset, screen.priceOnKeys),
    screen.hasKeypad ? KEYPAD_LABELS : BAR_LABELS,
  );
}

export function drawSoftKeys(screen: Screen): void {
  const area = screen.hasKeypad ? KEYPAD : BAR;
  if (!fixedPart(area)) return;
  fill(area, screen.hasKeypad ? Shade.Ink : Shade.Light);
  for (let key = 0; key < keyCount(screen); key++) {
    if (!clip.shows(placeOf(key, screen).inset(0, -CAPTION_ABOVE))) continue;
    if (screen.hasKeypad) drawKeypadKey(key, screen);
    else drawBarKey(key, screen);
  }
}

function keyCount(screen: Screen): i32 {
  return screen.hasKeypad ? KEYPAD_KEYS : BAR_KEYS;
}

/** What 2nd, APPS or CLEAR does, by its number. */
export function actionOf(key: i32, screen: Screen): Text {
  return key == CLEAR_KEY && screen.clearPauses ? Text.PAUSE : item(screen.keys, key);
}

function isSunk(key: i32): bool {
  return ((state.sunk >> key) & 1) != 0;
}

/** CLEAR fills up from the left while button 2 is held. */
function drawHold(key: i32, area: Box, shade: Shade): void {
  if (key == CLEAR_KEY) fill(area.column(0, (area.width * state.held) / HOLD_FRAMES), shade);
}

/** A dark cap with the key's name over the button to press, and beside it what the key does. */
function drawBarKey(key: i32, screen: Screen): void {
  const area = placeOf(key, screen);
  const action = actionOf(key, screen);
  if (isEmpty(action)) {
    // Where CLEAR has no use, its place reminds a person at a keyboard not to type.
    if (key == CLEAR_KEY) print(Text.ARROWS_AND_X, area, Shade.Mid | CENTRED);
    return;
  }
  const name = item(Text.KEY_NAMES, key);
  const cap = area.column(0, textWidth(name, 0) + (key == CLEAR_KEY ? 8 : 4));
  const face = isSunk(key) && state.held == 0 ? Shade.Mid : Shade.Ink;
  card(cap, face, face);
  drawHold(key, area.inset(1, 0), Shade.Mid);
  print(name, cap.strip(1, 5), Shade.Light | Style.Centre);
  const isTyping = ((<i32>mailbox.typingButtons) >> key) & 1;
  print(
    item(isTyping ? Text.KEYS_WHILE_TYPING : Text.KEY_BUTTONS, key),
    cap.strip(7, 5),
    Shade.Paper | Style.Centre,
  );
  print(action, area.column(cap.width + 2, area.width - cap.width - 2), Shade.Ink | Style.Middle);
}

function drawKeypadKey(key: i32, screen: Screen): void {
  const area = placeOf(key, screen);
  const isDark = key > 0 && key < NAMED_KEYS;
  const shade = isDark ? Shade.Mid : Shade.Light;
  const face = area.strip(isSunk(key) ? 2 : 0, area.height - 2);
  if (!isSunk(key)) card(area, Shade.Mid, Shade.Ink);
  card(face, shade, shade);
  drawHold(key, face, Shade.Light);
  print(
    item(Text.KEY_NAMES, key),
    face,
    (isDark ? Shade.Paper : Shade.Ink) | Style.Large | CENTRED,
  );
  if (key >= NAMED_KEYS) return;
  const caption = area.strip(-CAPTION_ABOVE, 5);
  if (key != BACK_KEY) print(actionOf(key, screen), caption, Shade.Light);
  print(Text.atRight(item(Text.KEY_BUTTONS, key)), caption, Shade.Paper);
}
