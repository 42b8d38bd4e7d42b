import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { labelOf, priceLabel } from '../../dialogue/labels.ts';
import type { Constraint, DialogueState } from '../../dialogue/state.ts';
import { labelsOf, list, withArticle } from './wording.ts';

const MAX_ADJECTIVES = 4;
const NEXT_TO_NOUN = 100;

function isAdjective(
  { attribute, value, concept, quoted }: Constraint,
  lexicon: Lexicon,
  before: string,
): boolean {
  if (attribute === 'other' && before.includes(` ${value} `)) return true;
  const { nature, adjectiveOrder } = lexicon.traits(attribute);
  if (nature === 'extra')
    return lexicon.words('adjectives').has(value) || /^\w+(?:ed|proof|less|able)$/.test(value);
  return (
    adjectiveOrder !== undefined &&
    !quoted &&
    (attribute === 'brand' || !/[^s]s$/.test(value)) &&
    value.split(' ').length <= (concept ?? value).split(' ').length
  );
}

/** The whole request, for when the product is new: "black boots for women and the rain, no leather, under $80". */
export function summary(
  { category, constraints, price, wording }: DialogueState,
  currency: string,
  lexicon: Lexicon,
): string {
  const wanted = constraints.filter(({ attribute, polarity }) => polarity === 'want' && attribute !== 'type');
  const traitsOf = ({ attribute }: Constraint) => lexicon.traits(attribute);
  const people = wanted.filter(
    (wish) => traitsOf(wish).nature === 'recipient' && labelOf(wish, lexicon.wording) !== wish.value,
  );
  const occasions = wanted.filter((wish) => traitsOf(wish).nature === 'purpose' && !wish.quoted);
  // Words of no known attribute stay before the noun if that is where the shopper put them.
  const [before, after] = category
    ? ` ${wording.at(-1) ?? ''}`.split(category.value.replace(/e?s$/, ''))
    : [];
  const orderOf = (wish: Constraint) =>
    wish.attribute === 'other' ? NEXT_TO_NOUN : (traitsOf(wish).adjectiveOrder ?? 0);
  const leading = wanted
    .filter((wish) => isAdjective(wish, lexicon, after === undefined ? '' : before))
    .sort((a, b) => orderOf(a) - orderOf(b))
    .slice(0, MAX_ADJECTIVES);
  const trailing = wanted.filter((wish) => ![people, occasions, leading].some((told) => told.includes(wish)));
  const adjectives = labelsOf(leading, lexicon).join(' ');
  const purposes = list(
    occasions.map(
      ({ concept, value }) => lexicon.table('purposes').get(concept ?? value) ?? concept ?? value,
    ),
  );
  const details = [
    ...labelsOf(trailing, lexicon),
    ...labelsOf(
      constraints.filter(({ polarity }) => polarity === 'avoid'),
      lexicon,
    ),
    priceLabel(price, currency),
  ].filter(Boolean);
  if (!category && !adjectives && !people.length && !purposes && !details.length) return '';
  const product = category
    ? withArticle(`${adjectives} ${category.value}`.trim(), category.value)
    : `something ${adjectives}`.trim();
  const uses = [...labelsOf(people, lexicon), purposes && `for ${purposes}`].filter(Boolean).join(', ');
  return [`${product} ${uses}`.trim(), ...details].join(', ');
}
