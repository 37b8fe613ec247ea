/** By their keys, each in its order. */
export function groupsOf<Value, Key>(
  values: Value[],
  keyOf: (value: Value) => Key,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}
