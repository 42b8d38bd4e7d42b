import type { OptionValue } from '../../assistant/view.ts';
import type { Variant } from '../../analysis/product.ts';

/** The value picked for each option so far. */
export type Selection = ReadonlyMap<string, string>;

export function matching(variants: Variant[], selection: Selection): Variant[] {
  return variants.filter(({ options }) => [...selection].every(([name, value]) => options[name] === value));
}

/** Whether this value can be bought together with the other options picked. */
export function isAvailable(variants: Variant[], selection: Selection, name: string, value: string): boolean {
  return matching(variants, new Map(selection).set(name, value)).some(({ inStock }) => inStock !== false);
}

/** Picks a value, or lets go of it if it was picked. Where no variant has the mix, the other picks give way. */
export function toggled(variants: Variant[], selection: Selection, name: string, value: string): Selection {
  if (selection.get(name) === value) return new Map([...selection].filter(([held]) => held !== name));
  const next = new Map(selection).set(name, value);
  return matching(variants, next).length ? next : new Map([[name, value]]);
}

/** The picks that the shopper's wishes have made already: those that leave no doubt, and can be bought together. */
export function wishedFor(variants: Variant[], wished: readonly OptionValue[]): Selection {
  const selection = new Map<string, string>();
  for (const { name, value } of wished) {
    const hasRival = wished.some((other) => other.name === name && other.value !== value);
    if (!hasRival && isAvailable(variants, selection, name, value)) selection.set(name, value);
  }
  return selection;
}
