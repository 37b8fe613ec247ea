import { Text, TEXTS } from "../../build/generated/text";

// A `Text` is a place among the packed texts, and ends at a 0. Any text is also a list: its items follow
// each other, and an empty one closes it.

/** Any characters in memory, closed by a 0, as a text. */
export function textAt(address: usize): Text {
  return changetype<Text>(address - TEXTS);
}

/** Where a text's bytes are. It is counted from the packed texts, which keeps constants short. */
export function addressOf(text: Text): usize {
  return TEXTS + text.offset;
}

export function isEmpty(text: Text): bool {
  return load<u8>(addressOf(text)) == 0;
}

export function item(list: Text, index: i32): Text {
  let at = addressOf(list);
  for (; index > 0; index--) while (load<u8>(at++) != 0);
  return textAt(at);
}

export function itemCount(list: Text): i32 {
  let count = 0;
  for (; !isEmpty(list); list = item(list, 1)) count++;
  return count;
}
