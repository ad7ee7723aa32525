/** Makes each key's thing on first use, and keeps it. Without a key there is one thing. */
export function lazy<Thing extends NonNullable<unknown>, Key = void>(
  make: (key: Key) => Thing,
): (key: Key) => Thing {
  const made = new Map<Key, Thing>();
  return (key) => {
    const thing = made.get(key) ?? make(key);
    made.set(key, thing);
    return thing;
  };
}
