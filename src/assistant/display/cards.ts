import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { categoryOf, conceptOf } from '../../ranking/criteria.ts';
import { hasRow } from '../../retrieval/rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Concept, Fact } from '../../analysis/concept.ts';
import { terms, tokenize } from '../../analysis/normalize.ts';
import { reasonsFor } from '../reasons.ts';
import type { Turn } from '../turn.ts';
import type { Look, ProductCard, ProductDetail } from '../view.ts';
import { optionsNamedBy, wishedOptions } from './options.ts';

const MAIN_TRAITS = ['sleeve', 'neckline', 'length', 'closure', 'audience'];
const LISTED_TRAITS = ['fit', 'style', 'material', 'feature'];

export function lookOf(facts: readonly Fact[], lexicon: Lexicon): Look {
  const mainOf = (attribute: string) => facts.find((fact) => fact.attribute === attribute && !fact.denied);
  const line = (attribute: string) => {
    const main = mainOf(attribute);
    return main ? [main, ...lexicon.ancestorsOf(main)].map(({ value }) => value) : [];
  };
  const traits = MAIN_TRAITS.map((attribute) => mainOf(attribute)?.value).filter(
    (value) => value !== undefined,
  );
  for (const { attribute, value, denied } of facts)
    if (!denied && LISTED_TRAITS.includes(attribute)) traits.push(value);
  return { types: line('type'), colors: line('color'), pattern: mainOf('pattern')?.value ?? null, traits };
}

const known = (figure: number) => (Number.isNaN(figure) ? null : figure);

/** Within a turn, the card has its reasons, and the price and stock of the variant that suits the request. */
export function productCard(catalog: Catalog, row: number, turn?: Turn): ProductCard {
  const { id, title, brand, currency, image, url } = catalog.listing(row);
  const offers = turn?.findings().offers ?? catalog.offers();
  const offer = turn?.findings().offerOf(row) ?? row;
  const price = known(Number.isNaN(offers.price[offer]) ? offers.price[row] : offers.price[offer]);
  return {
    id,
    title,
    brand,
    image,
    url,
    price,
    regularPrice: offers.regular[offer] > offers.price[offer] ? offers.regular[offer] : null,
    currency: currency ?? catalog.currency,
    rating: known(Number(catalog.ratings[row].toFixed(2))),
    ratingCount: catalog.ratingCounts[row],
    soldOut: offers.soldOut[offer] === 1,
    look: lookOf(
      offer === row ? catalog.facts(row) : [...catalog.facts(offer), ...catalog.facts(row)],
      catalog.lexicon,
    ),
    fits: !turn || hasRow(turn.fitting(), row),
    reasons: turn ? reasonsFor(turn, row) : [],
  };
}

/** The stretches of some text that name a wanted concept, or hold a wanted phrase. */
function marksIn(
  text: string,
  concepts: readonly Concept[],
  phrases: readonly string[][],
  lexicon: Lexicon,
): string[] {
  const tokens = tokenize(text);
  const spans = lexicon
    .findMentions(tokens, text)
    // In passing, "knit" and "body" name no garment.
    .filter(({ attribute, ambiguous }) => attribute !== 'type' || !ambiguous)
    .filter(
      (mention) =>
        !mention.denied && concepts.some((concept) => lexicon.relation(mention, concept) === 'match'),
    )
    .map(({ from, to }) => ({ from, to }));
  for (const phrase of phrases) {
    for (let from = 0; from + phrase.length <= tokens.length; from++) {
      if (phrase.every((term, at) => tokens[from + at].term === term))
        spans.push({ from, to: from + phrase.length });
    }
  }
  return spans.map(({ from, to }) => text.slice(tokens[from].start, tokens[to - 1].end));
}

export function productDetail(turn: Turn, row: number): ProductDetail {
  const { catalog, state } = turn;
  const product = catalog.product(row);
  const card = productCard(catalog, row, turn);
  const met = turn
    .findings()
    .evidence.filter(
      ({ criterion }, at) => criterion.polarity === 'want' && card.reasons[at].verdict === 'match',
    );
  const wishes = met.flatMap(({ criterion }) => criterion.wishes);
  const category = met.some(({ criterion }) => criterion.kind === 'category')
    ? categoryOf(catalog, state)
    : null;
  const concepts = wishes.map(conceptOf).filter((concept) => concept !== null);
  if (category?.concept) concepts.push({ attribute: 'type', value: category.concept });
  const phrases = [...wishes, ...(category ? [category] : [])]
    .map(({ value }) => terms(value))
    .filter(({ length }) => length);
  const texts = [
    product.title,
    product.store ?? '',
    ...product.features,
    ...product.description,
    ...Object.values(product.details),
  ];
  return {
    card,
    product,
    marks: [...new Set(texts.flatMap((text) => marksIn(text, concepts, phrases, catalog.lexicon)))],
    wished: wishedOptions(product.variants ?? [], state.constraints, catalog.lexicon),
    optionReasons: turn.findings().evidence.map(({ criterion: { label, polarity, wishes } }) => ({
      label,
      polarity,
      values: optionsNamedBy(product.variants ?? [], wishes, catalog.lexicon),
    })),
  };
}
