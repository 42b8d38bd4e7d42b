import type { Lexicon } from '../../../analysis/lexicon/lexicon.ts';
import type { Category, Constraint } from '../../../dialogue/state.ts';
import type { Catalog } from '../../../store/catalog.ts';
import { indexTerms } from '../../../analysis/index-terms.ts';
import { vectorOf } from './word-vectors.ts';
import { conceptIn } from '../../../search/evidence/wish.ts';

/** Wanting suede and no leather cannot both hold. The later wish is the one meant, unless the other is a firm exclusion. */
function isContradicted(wish: Constraint, wishes: readonly Constraint[], lexicon: Lexicon): boolean {
  const wanted = conceptIn(wish);
  return wishes.some((other) => {
    const avoided = other.polarity === 'avoid' && conceptIn(other);
    return (
      wanted &&
      avoided &&
      lexicon.isKindOf(wanted, avoided) &&
      (other.id > wish.id || other.strength === 'must')
    );
  });
}

function isInapplicable(wish: Constraint, category: Category | null, lexicon: Lexicon): boolean {
  const type = category?.concept;
  if (wish.quoted || !type || !lexicon.isBuiltInConcept({ attribute: 'type', value: type })) return false;
  return !lexicon.appliesTo(wish.attribute, type);
}

function isUnsearchable(wish: Constraint, catalog: Catalog): boolean {
  return (
    !wish.concept && !indexTerms(wish.value).some((term) => catalog.text.frequency(term) || vectorOf(term))
  );
}

/** The wants that should not reach retrieval: contradicted, of no meaning for this kind of item, or in words that no route knows. */
export function invalidWishes(
  catalog: Catalog,
  category: Category | null,
  wishes: readonly Constraint[],
): Constraint[] {
  return wishes.filter(
    (wish) =>
      wish.polarity === 'want' &&
      (isContradicted(wish, wishes, catalog.lexicon) ||
        isInapplicable(wish, category, catalog.lexicon) ||
        isUnsearchable(wish, catalog)),
  );
}
