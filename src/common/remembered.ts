const MAX_REMEMBERED = 50_000;

type Key = object | string | number | boolean | null | undefined;

/**
 * Catalogs repeat their categories, tags and details endlessly, so each is read once.
 * The keys nest, because joining them into a string would cost more than most readings.
 */
export function remembered<Result>(
  most = MAX_REMEMBERED,
): (keys: readonly Key[], compute: () => Result) => Result {
  type Node = Map<Key, Node | Result>;
  const root: Node = new Map();
  let size = 0;
  return (keys, compute) => {
    let node = root;
    for (let at = 0; at < keys.length - 1; at++) {
      let child = node.get(keys[at]) as Node | undefined;
      if (!child) node.set(keys[at], (child = new Map()));
      node = child;
    }
    const last = keys[keys.length - 1];
    let result = node.get(last) as Result | undefined;
    if (result === undefined) {
      node.set(last, (result = compute()));
      if (++size % most === 0) root.clear();
    }
    return result;
  };
}
