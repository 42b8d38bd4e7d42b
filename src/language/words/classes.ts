import classes from '../data/classes.json';

const CLASSES = new Map(Object.entries(classes).map(([name, list]) => [name, new Set(list.split(' '))]));

/** Whether a word is in one of the small classes that the grammar's rules look for. */
export function isWordOf(name: keyof typeof classes, word: string | undefined): boolean {
  return word !== undefined && CLASSES.get(name)!.has(word);
}

/** The names are checked against the value's type, so a stance or a role cannot be misspelled. */
export function isOneOf<Value extends string>(
  value: Value | null | undefined,
  ...names: NoInfer<Value>[]
): boolean {
  return names.includes(value as Value);
}
