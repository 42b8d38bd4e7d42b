import type { Wish } from '../../dialogue/state.ts';
import type { Variant } from '../../text/product.ts';

/** The value picked for each option so far. */
export type Selection = ReadonlyMap<string, string>;

/** Each option with its values, in the shop's own order. */
export function optionsOf(variants: Variant[]): [name: string, values: string[]][] {
  const options = new Map<string, Set<string>>();
  for (const [name, value] of variants.flatMap((variant) => Object.entries(variant.options))) {
    options.set(name, (options.get(name) ?? new Set<string>()).add(value));
  }
  return [...options].map(([name, values]) => [name, [...values]]);
}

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
export function wishedFor(variants: Variant[], wishes: readonly Wish[]): Selection {
  const offered = optionsOf(variants).flatMap(([name, values]) => values.map((value) => ({ name, value })));
  const named = wishes
    .filter(({ polarity }) => polarity === 'want')
    .map(({ value, concept, said }) =>
      offered.filter((option) => [value, concept, said].includes(option.value.toLowerCase())),
    )
    .flatMap((options) => (options.length === 1 ? options : []));
  const selection = new Map<string, string>();
  for (const { name, value } of named) {
    const hasRival = named.some((other) => other.name === name && other.value !== value);
    if (!hasRival && isAvailable(variants, selection, name, value)) selection.set(name, value);
  }
  return selection;
}
