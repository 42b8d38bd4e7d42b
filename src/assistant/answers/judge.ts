import { OFFER, RATING } from '../../analysis/attributes.ts';
import { conceptKey } from '../../analysis/concept.ts';
import { indexTerms } from '../../analysis/index-terms.ts';
import { readPassage } from '../../analysis/passage.ts';
import { optionsOf, type Product } from '../../analysis/product.ts';
import { measureOf } from '../../analysis/units.ts';
import { labelOf, priceLabel } from '../../dialogue/labels.ts';
import type { Price, Verdict, Wish } from '../../dialogue/state.ts';
import type { Claim } from '../../language/questions/inquiry.ts';
import { list } from '../../language/reply/wording.ts';
import { kinOf } from '../../search/evidence/allergy.ts';
import { gradePrice } from '../../search/evidence/budget.ts';
import { Grade } from '../../search/evidence/grade.ts';
import { conceptIn, gradeWish } from '../../search/evidence/wish.ts';
import data from '../data/grounds.json';
import { optionsNamedBy } from '../display/options.ts';
import type { Listed } from './listed.ts';
import { placesOf, quote, stanceOn, whole, type Ground, type Statement } from './statements.ts';
import { measuredIn, priceOf, ratingOf } from './values.ts';

/** `why` follows the product's name: `says “Not waterproof”`. Only an unknown may have none. */
export interface Judgement {
  verdict: Verdict;
  why: string;
}

const byPhrase = (table: Record<string, string>) =>
  new Map(
    Object.entries(table).map(([phrase, others]) => [indexTerms(phrase).join(' '), others.split(', ')]),
  );
const [OPPOSITES, ALIKE] = [data.opposites, data.alike].map(byPhrase);
const FULL_LIST = new RegExp(data.fullList, 'i');
const SILENT: Judgement = { verdict: 'unknown', why: '' };

const saying = (verdict: Verdict, ground: Ground): Judgement => ({
  verdict,
  why: `is listed with ${quote(ground)}`,
});

/** A denial anywhere outweighs a passing mention, and a listing that says both says nothing sure. */
function weigh(grounds: readonly { ground: Ground; stance: Verdict }[]): Judgement | undefined {
  const [yes, no, mention] = ['yes', 'no', 'unknown'].map(
    (stance) => grounds.find((each) => each.stance === stance)?.ground,
  );
  if (yes && no && yes.statement !== no.statement && !no.statement.name)
    return { verdict: 'unknown', why: `is listed with both ${quote(yes)} and ${quote(no)}` };
  return no ? saying('no', no) : yes ? saying('yes', yes) : mention && saying('unknown', mention);
}

function byWords({ statements }: Listed, phrases: readonly string[]): Judgement | undefined {
  const places = phrases.flatMap((phrase) => placesOf(indexTerms(phrase), statements));
  return weigh(places.map((ground) => ({ ground, stance: stanceOn(ground) })));
}

/** Its shares say all that a thing is made of: "80% cotton, 20% nylon". */
function addsUp({ text }: Statement): boolean {
  const total = [...text.matchAll(/(\d+(?:\.\d+)?) ?% ?\p{L}/gu)].reduce(
    (sum, [, share]) => sum + Number(share),
    0,
  );
  return total > 0 && total % 100 === 0;
}

function byConcept(listed: Listed, wish: Wish, isOfContents: boolean): Judgement | undefined {
  const { catalog, row, statements } = listed;
  const wanted = conceptIn(wish)!;
  const grade = gradeWish(catalog, { ...wish, polarity: 'want' })[row];
  const detail = statements.find(({ name }) => name?.toLowerCase().replaceAll('_', ' ') === wanted.attribute);
  if (!catalog.lexicon.isBuiltInConcept(wanted)) {
    if (wanted.attribute === 'brand' && listed.product.store)
      return { verdict: grade >= Grade.Prose ? 'yes' : 'no', why: `is by ${listed.product.store}` };
    const isYes = grade >= Grade.Prose;
    if (!detail || !(isYes || grade === Grade.Lacks)) return undefined;
    // "Windows 11 Home" is Windows, though it is another value of the column.
    const named =
      isYes || catalog.attributes.flags.includes(wanted.attribute)
        ? undefined
        : byWords(listed, [wish.value]);
    return named ?? saying(isYes ? 'yes' : 'no', whole(detail));
  }
  // Only what the build took for a fact is one: an "oat" soap is not beige.
  const held = new Set(catalog.facts(row).map(conceptKey));
  const mentions = statements.flatMap((statement) =>
    readPassage(statement.text, catalog.lexicon)
      .mentions.filter((mention) => held.has(conceptKey(mention)))
      .map((mention) => ({
        mention,
        relation: catalog.lexicon.relation(mention, wanted),
        ground: { statement, from: mention.from, to: mention.to },
      })),
  );
  const own = mentions
    .filter(
      ({ mention, relation }) => relation === 'match' && (!mention.denied || mention.value === wanted.value),
    )
    .map(({ mention, ground }) => ({ ground, stance: mention.denied ? ('no' as const) : stanceOn(ground) }))
    // The search has weighed whether a word is about this product: a red coat's "black buttons" are not.
    .map((each) =>
      each.stance === 'yes' && grade < Grade.Prose && !isOfContents
        ? { ...each, stance: 'unknown' as const }
        : each,
    );
  const said = weigh(own);
  if (said && said.verdict !== 'unknown') return said;
  const stated = (relation: string) =>
    mentions.find((each) => each.relation === relation && !each.mention.denied && !each.mention.ambiguous)
      ?.ground;
  const [rival, near] = [stated('rival'), stated('near') ?? stated('broader')];
  const { nature, manyValued } = catalog.lexicon.traits(wanted.attribute);
  const composition =
    nature === 'substance' &&
    !said &&
    !near &&
    mentions.find(({ relation, ground }) => relation === 'rival' && addsUp(ground.statement));
  if (composition) return saying('no', composition.ground);
  // Being of cotton does not show that a thing has no wool in it.
  const isRuledOut =
    grade <= Grade.Doubtful &&
    !(nature === 'substance' && isOfContents) &&
    !(manyValued && nature !== 'substance' && grade > Grade.Lacks);
  if (rival && isRuledOut) return saying('no', rival);
  const closest = near ?? (nature === 'extra' ? undefined : rival);
  return said ?? (closest && saying('unknown', closest));
}

function byMeasure(listed: Listed, wish: Wish): Judgement {
  const { catalog, row } = listed;
  const grade = gradeWish(catalog, wish)[row];
  const ground = measuredIn(listed, wish.attribute, measureOf(wish.range!.unit))[0];
  const why = wish.attribute === RATING ? ratingOf(listed) : ground && `is listed with ${quote(ground)}`;
  if (!why || grade === Grade.Silent) return { verdict: 'unknown', why: why ?? '' };
  if (grade < Grade.Prose || wish.attribute === RATING)
    return { verdict: grade < Grade.Prose ? 'no' : 'yes', why };
  const exact =
    wish.range!.min === wish.range!.max && placesOf(indexTerms(wish.said ?? ''), listed.statements)[0];
  return exact ? saying('yes', exact) : { verdict: 'yes', why };
}

function byOffer(listed: Listed, { value }: Wish): Judgement {
  const { catalog, row, offer, product } = listed;
  const { price, regular, soldOut } = catalog.offers();
  if (value === OFFER.onSale)
    return Number.isNaN(price[offer])
      ? SILENT
      : { verdict: regular[offer] > price[offer] ? 'yes' : 'no', why: priceOf(listed) };
  if (soldOut[row]) return { verdict: 'no', why: 'is sold out' };
  const stocked = product.variants?.filter(({ inStock }) => inStock) ?? [];
  if (!stocked.length && !product.inStock) return { verdict: 'unknown', why: 'is not marked as sold out' };
  const some =
    stocked.length < (product.variants?.length ?? 0)
      ? ` in ${list(stocked.map(({ options }) => Object.values(options).join(' / ')))}`
      : '';
  return { verdict: 'yes', why: `is in stock${some}` };
}

function byPrice(listed: Listed, price: Price): Judgement {
  const grade = gradePrice(price, listed.catalog.offers().price[listed.offer]);
  const isComparable = (listed.product.currency ?? listed.catalog.currency) === listed.catalog.currency;
  return {
    verdict: grade === Grade.Silent || !isComparable ? 'unknown' : grade >= Grade.Prose ? 'yes' : 'no',
    why: priceOf(listed),
  };
}

const valuesNamedBy = ({ catalog, product }: Listed, wish: Wish) =>
  optionsNamedBy(product.variants ?? [], [{ ...wish, id: 0, turn: 0 }], catalog.lexicon);

/** The option of a product that a wish is about, whether or not it has that value. */
function optionFor(listed: Listed, wish: Wish): string | undefined {
  const { attribute } = wish;
  return (
    valuesNamedBy(listed, wish)[0]?.name ??
    optionsOf(listed.product.variants ?? []).find(
      ([name]) => indexTerms(name).join(' ') === indexTerms(attribute).join(' '),
    )?.[0]
  );
}

/** "In red, in L" needs one variant that is both, and in stock. */
function byVariants(listed: Listed, wishes: readonly Wish[]): Judgement {
  const variants: NonNullable<Product['variants']> = listed.product.variants!;
  const named = wishes.map((wish) => valuesNamedBy(listed, wish));
  const options = [...new Set(wishes.map((wish) => optionFor(listed, wish)!))];
  const labels = (some: typeof variants) =>
    list([...new Set(some.map((each) => options.map((name) => each.options[name]).join(' / ')))]);
  const fitting = variants.filter((each) =>
    named.every((values) => values.some(({ name, value }) => each.options[name] === value)),
  );
  const [stocked, others] = [fitting, variants].map((some) =>
    some.filter(({ inStock }) => inStock !== false),
  );
  if (stocked.length)
    return {
      verdict: 'yes',
      why: `${stocked.some(({ inStock }) => inStock) ? 'is in stock' : 'comes'} in ${labels(stocked)}`,
    };
  if (!fitting.length) return { verdict: 'no', why: `comes only in ${labels(variants)}` };
  return {
    verdict: 'no',
    why: `is sold out in ${labels(fitting)}${others.length ? `, and can be had in ${labels(others)}` : ''}`,
  };
}

function byWish(listed: Listed, wish: Wish, isOfContents: boolean): Judgement {
  if (wish.range) return byMeasure(listed, wish);
  if (wish.attribute === OFFER.attribute) return byOffer(listed, wish);
  const key = indexTerms(wish.value).join(' ');
  const kin = kinOf(wish.value);
  const { nature } = listed.catalog.lexicon.traits(wish.attribute);
  const isConcept = wish.concept !== undefined && !(isOfContents && nature === 'hue');
  const conceived = isConcept ? byConcept(listed, wish, isOfContents) : undefined;
  if (conceived && conceived.verdict !== 'unknown') return conceived;

  // Words that the search has weighed and found wanting are not taken at face value.
  const worded =
    nature === 'sizing' ||
    (conceived && isConcept && gradeWish(listed.catalog, wish)[listed.row] === Grade.Contested)
      ? undefined
      : byWords(listed, [
          wish.value,
          ...(ALIKE.get(key) ?? []),
          ...kin,
          ...(OPPOSITES.has(key) ? [] : [wish.value.replace(/^runs? /, '').replace(/^needs? /, 'requires ')]),
        ]);
  if (worded) return worded;
  const [opposite] = (OPPOSITES.get(key) ?? [`${wish.value.replace(/s$/, '')}less`])
    .flatMap((phrase) => placesOf(indexTerms(phrase), listed.statements))
    .filter((each) => stanceOn(each) === 'yes');
  if (opposite) return saying('no', opposite);
  const isIngredient = isOfContents || kin.length > 0 || nature === 'substance';
  const contents = isIngredient && listed.statements.find(({ text }) => FULL_LIST.test(text));
  return contents ? saying('no', whole(contents)) : (conceived ?? SILENT);
}

const OPPOSITE = { yes: 'no', no: 'yes', unknown: 'unknown' } as const;

/** What a listing says to a yes-or-no question. Every yes and no comes with the words or figures that show it. */
export function judge(listed: Listed, { wishes, price, isEither, isOfContents }: Claim): Judgement {
  const varied = wishes.filter((wish) => wish.polarity === 'want' && !wish.range && optionFor(listed, wish));
  // Asking for a variant asks for its stock already.
  const others = wishes.filter(
    (wish) =>
      !varied.includes(wish) && !(varied.length && wish.value === OFFER.inStock && wish.polarity === 'want'),
  );
  const parts = [
    ...(isEither ? varied.map((wish) => [wish]) : varied.length ? [varied] : []).map((some) =>
      byVariants(listed, some),
    ),
    ...others.map((wish) => {
      const { verdict, why } = byWish(listed, wish, isOfContents || wish.polarity === 'avoid');
      return { verdict: wish.polarity === 'avoid' ? OPPOSITE[verdict] : verdict, why };
    }),
    ...(price ? [byPrice(listed, price)] : []),
  ];
  const order: Verdict[] = isEither ? ['yes', 'unknown', 'no'] : ['no', 'unknown', 'yes'];
  const verdict = order.find((each) => parts.some((part) => part.verdict === each)) ?? 'unknown';
  const telling = parts.filter((part) => part.why && (part.verdict === verdict || verdict === 'unknown'));
  return {
    verdict,
    why: list([...new Set(telling.map(({ why }) => why))]).replace(/(?<=”(?:,| and)) is listed with/g, ''),
  };
}

/** As the shopper would read it back: `waterproof and under $50`. */
export function claimLabel({ catalog }: Pick<Listed, 'catalog'>, { wishes, price, isEither }: Claim): string {
  const labels = wishes.map((wish) => labelOf(wish, catalog.lexicon.wording));
  return list([...labels, ...(price ? [priceLabel(price, catalog.currency)] : [])], isEither ? 'or' : 'and');
}
