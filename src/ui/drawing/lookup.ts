/** The entry for a name or, failing that, for its longest ending: `suede chelsea boots` finds `boots`. */
export function byEnding<T>(table: ReadonlyMap<string, T>, name: string): T | undefined {
  const words = name.toLowerCase().trim().split(/\s+/);
  return words.map((_, from) => table.get(words.slice(from).join(' '))).find((entry) => entry !== undefined);
}
