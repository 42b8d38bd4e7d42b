import { NAME } from '../../analysis/attributes.ts';
import type { Evidence } from '../../search/evidence/evidence.ts';
import { Grade } from '../../search/evidence/grade.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { categoryOf } from '../../search/evidence/criteria.ts';
import { conceptIn } from '../../search/evidence/wish.ts';
import { hasRow } from '../../search/rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Concept, Fact } from '../../analysis/concept.ts';
import { terms, tokenize } from '../../analysis/normalize.ts';
import { reasonsFor } from '../reasons.ts';
import type { Turn } from '../engine.ts';
import type { Look, OptionValue, ProductCard, ProductDetail } from '../view.ts';
import { optionsNamedBy, wishedOptions } from './options.ts';

export function lookOf(facts: readonly Fact[], lexicon: Lexicon): Look {
  const held = facts.filter(({ denied }) => !denied);
  const mainOf = (attribute: string | undefined) => held.find((fact) => fact.attribute === attribute);
  const line = (main: Fact | undefined) =>
    main ? [main, ...lexicon.ancestorsOf(main)].map(({ value }) => value) : [];
  const isDrawn = (fact: Fact) => {
    const { drawn } = lexicon.traits(fact.attribute);
    return drawn === 'all' || (drawn === 'main' && fact === mainOf(fact.attribute));
  };
  return {
    types: line(mainOf('type')),
    colors: line(mainOf(lexicon.attributeFor('hue'))),
    pattern: mainOf(lexicon.attributeFor('motif'))?.value ?? null,
    traits: held.filter(isDrawn).map(({ value }) => value),
  };
}

const known = (figure: number) => (Number.isNaN(figure) ? null : figure);

/** Within a turn, the card has its reasons, and the price and stock of the variant that suits the request. */
export function productCard(catalog: Catalog, row: number, turn?: Turn): ProductCard {
  const { id, title, brand, currency, image, url } = catalog.listing(row);
  const offers = turn?.findings.offers ?? catalog.offers();
  const offer = turn?.findings.offerOf(row) ?? row;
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
    fits: !turn || hasRow(turn.matches, row),
    pinned: turn?.pinned?.includes(row) ?? false,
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

/** The options of the one variant that a code, or a measure, picks out. */
function singledOut(
  { catalog, findings: { evidence, offers, offerOf } }: Turn,
  row: number,
): OptionValue[] | undefined {
  const [first, end] = [offers.variantStart[row], offers.variantStart[row + 1]];
  const isOnlyOne = ({ criterion, grades }: Evidence) =>
    (criterion.attribute === NAME || criterion.wishes[0]?.range) &&
    grades.subarray(first, end).filter((grade) => grade >= Grade.Prose).length === 1;
  const variant = evidence.some(isOnlyOne)
    ? catalog.product(row).variants?.[offerOf(row) - first]
    : undefined;
  return variant && Object.entries(variant.options).map(([name, value]) => ({ name, value }));
}

export function productDetail(turn: Turn, row: number): ProductDetail {
  const { catalog, state } = turn;
  const product = catalog.product(row);
  const card = productCard(catalog, row, turn);
  const met = turn.findings.evidence.filter(
    ({ criterion }, at) => criterion.polarity === 'want' && card.reasons[at].verdict === 'match',
  );
  const wishes = met.flatMap(({ criterion }) => criterion.wishes);
  const category = met.some(({ criterion }) => criterion.kind === 'category')
    ? categoryOf(catalog, state)
    : null;
  const concepts = wishes.map(conceptIn).filter((concept) => concept !== null);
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
    wished:
      singledOut(turn, row) ?? wishedOptions(product.variants ?? [], state.constraints, catalog.lexicon),
    optionReasons: turn.findings.evidence.map(({ criterion: { label, polarity, wishes } }) => ({
      label,
      polarity,
      values: optionsNamedBy(product.variants ?? [], wishes, catalog.lexicon),
    })),
  };
}
