/** Puts off work until it is first needed, so that opening a catalog stays quick. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}
