/** Puts off work until it is first needed, so that opening a catalog stays quick. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Works something out once for each owner, such as a catalog, and lets it go with the owner. */
export function oncePer<Owner extends object, T>(make: (owner: Owner) => T): (owner: Owner) => T {
  const made = new WeakMap<Owner, T>();
  return (owner) => {
    if (!made.has(owner)) made.set(owner, make(owner));
    return made.get(owner)!;
  };
}

/** Keeps the values last used, so that memory stays flat however long a shop is open. The newest is always kept. */
export class BoundedCache<Key, Value> {
  private readonly values = new Map<Key, Value>();
  private size = 0;

  constructor(
    private readonly capacity: number,
    private readonly sizeOf: (value: Value) => number = () => 1,
  ) {}

  get(key: Key, make: () => Value): Value {
    const value = this.values.has(key) ? this.values.get(key)! : make();
    if (!this.values.delete(key)) this.size += this.sizeOf(value);
    while (this.size > this.capacity && this.values.size) {
      const [[oldest, dropped]] = this.values;
      this.values.delete(oldest);
      this.size -= this.sizeOf(dropped);
    }
    this.values.set(key, value);
    return value;
  }
}
