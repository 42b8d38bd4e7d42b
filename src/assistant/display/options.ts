import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Constraint } from '../../dialogue/state.ts';
import { conceptIn } from '../../search/evidence/wish.ts';
import type { Concept } from '../../analysis/concept.ts';
import { tokenize } from '../../analysis/normalize.ts';
import { optionsOf, type Variant } from '../../analysis/product.ts';
import type { OptionValue } from '../view.ts';

function meets(text: string, wanted: Concept, lexicon: Lexicon): boolean {
  if (lexicon.traits(wanted.attribute).nature === 'sizing')
    return lexicon.normalizeSize(text) === wanted.value;
  return lexicon
    .findMentions(tokenize(text), text)
    .some((named) => !named.denied && lexicon.relation(named, wanted) === 'match');
}

/** "Blue" means Blue where that is offered, and otherwise any kind of blue. */
function meantBy(wish: Constraint, offered: readonly OptionValue[], lexicon: Lexicon): OptionValue[] {
  const named = offered.filter(({ value }) =>
    [wish.value, wish.concept, wish.said].includes(value.toLowerCase()),
  );
  const wanted = conceptIn(wish);
  return named.length || !wanted ? named : offered.filter(({ value }) => meets(value, wanted, lexicon));
}

/** For each wish that can mean just one value of one of a product's options, that value. */
export function wishedOptions(
  variants: Variant[],
  wishes: readonly Constraint[],
  lexicon: Lexicon,
): OptionValue[] {
  const offered = optionsOf(variants).flatMap(([name, values]) => values.map((value) => ({ name, value })));
  return wishes
    .filter(({ polarity }) => polarity === 'want')
    .map((wish) => meantBy(wish, offered, lexicon))
    .flatMap((meant) => (meant.length === 1 ? meant : []));
}

/** The values of a product's options that are what any of these wishes names, or a kind of it. */
export function optionsNamedBy(
  variants: Variant[],
  wishes: readonly Constraint[],
  lexicon: Lexicon,
): OptionValue[] {
  return optionsOf(variants)
    .flatMap(([name, values]) => values.map((value) => ({ name, value })))
    .filter((option) => wishes.some((wish) => meantBy(wish, [option], lexicon).length));
}
