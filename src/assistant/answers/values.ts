import { indexTerms } from '../../analysis/index-terms.ts';
import { readPassage } from '../../analysis/passage.ts';
import { optionsOf } from '../../analysis/product.ts';
import { findQuantities } from '../../analysis/quantities.ts';
import { labelFor, measureOf } from '../../analysis/units.ts';
import { countOf } from '../../common/format.ts';
import { formatMoney } from '../../dialogue/labels.ts';
import type { Subject } from '../../language/questions/inquiry.ts';
import { list } from '../../language/reply/wording.ts';
import data from '../data/grounds.json';
import type { Listed } from './listed.ts';
import { placesOf, quote, whole, type Ground } from './statements.ts';

const MEASURES = new Map(Object.entries(data.measures));
const ALIKE = new Map(Object.entries(data.alike));
const ORIGIN = new RegExp(data.origin, 'i');
const CONTENTS = new RegExp(data.contents, 'i');
const MAX_QUOTED = 2;
const MAX_DESCRIBED = 4;

const keysOf = (text: string) =>
  indexTerms(text.replace(/\p{L}{2,}/gu, (word) => labelFor(word.toLowerCase()) ?? word));
const quoting = (grounds: readonly Ground[], most = MAX_QUOTED) =>
  grounds.length ? `is listed with ${list([...new Set(grounds.map(quote))].slice(0, most))}` : '';

export const moneyOf = ({ catalog, product }: Listed, amount: number): string =>
  formatMoney(amount, product.currency ?? catalog.currency);

export function priceOf(listed: Listed): string {
  const { price, regular, variantStart } = listed.catalog.offers();
  const own = price[listed.offer];
  if (Number.isNaN(own)) return '';
  const isLowest = price
    .subarray(variantStart[listed.row], variantStart[listed.row + 1])
    .some((each) => each > own);
  const was = regular[listed.offer] > own ? `, down from ${moneyOf(listed, regular[listed.offer])}` : '';
  return `costs ${isLowest ? 'from ' : ''}${moneyOf(listed, own)}${was}`;
}

export function ratingOf({ product: { average_rating: rating, rating_number: count } }: Listed): string {
  return rating === null
    ? ''
    : `is rated ${Number(rating.toFixed(2))} out of 5${count ? `, from ${countOf(count, 'rating')}` : ''}`;
}

/** The details whose names have the most of these words. */
function detailsNamed({ statements }: Listed, words: string): Ground[] {
  const sought = keysOf(words);
  const scored = statements.map((said) => {
    const keys = keysOf(said.name?.replace(/\(.*\)/, '') ?? '');
    const shared = keys.filter((key) => sought.includes(key)).length;
    return { said, worth: shared && shared + shared / keys.length };
  });
  const best = Math.max(...scored.map(({ worth }) => worth));
  return scored.flatMap(({ said, worth }) => (worth && worth === best ? whole(said) : []));
}

/** Where a listing gives a quantity: in the detail of that name, or else as a figure of its measure. */
export function measuredIn(listed: Listed, name: string, measure: string): Ground[] {
  const named = detailsNamed(listed, name).filter(({ statement }) => /\d/.test(statement.text));
  if (named.length) return named;
  const [key] = keysOf(name);
  const found = listed.statements.flatMap((statement) => {
    const figures = findQuantities(statement.text, statement.tokens).filter(
      ({ unit }) => measureOf(unit) === measure,
    );
    const from = statement.tokens.findIndex(({ word }) =>
      figures.some(({ value }) => parseFloat(word) === value),
    );
    const ground = from < 0 ? whole(statement) : { statement, from, to: from + 1 };
    return figures.length ? [{ ground, isNamed: keysOf(statement.text).includes(key) }] : [];
  });
  return [...found.filter(({ isNamed }) => isNamed), ...found.filter(({ isNamed }) => !isNamed)].map(
    ({ ground }) => ground,
  );
}

function optionsFor({ product: { variants = [] } }: Listed, words: string): string {
  const sought = keysOf(words);
  const [name, values] =
    optionsOf(variants).find(([each]) => keysOf(each).some((key) => sought.includes(key))) ?? [];
  if (!name || !values) return '';
  const gone = values.filter((value) =>
    variants.every(({ options, inStock }) => options[name] !== value || inStock === false),
  );
  return `comes in ${values.join(', ')}${gone.length ? ` (sold out in ${gone.join(', ')})` : ''}`;
}

/** The statements that name a value which the product is known to have for an attribute of a pack. */
function conceptsIn({ catalog, row, statements }: Listed, attribute: string | undefined): Ground[] {
  const held = catalog.facts(row).filter((fact) => fact.attribute === attribute && !fact.denied);
  const grounds = held.flatMap(({ value }) =>
    statements
      .flatMap((statement) =>
        readPassage(statement.text, catalog.lexicon)
          .mentions.filter((each) => each.attribute === attribute && each.value === value)
          .map(({ from, to }) => ({ statement, from, to })),
      )
      .slice(0, 1),
  );
  return grounds.filter(
    ({ statement }, at) => grounds.findIndex((each) => each.statement === statement) === at,
  );
}

/** What a listing says on a subject, to follow the product's name. Empty if it says nothing. */
export function valueOf(listed: Listed, { aspect, words }: Subject): string {
  const { catalog, product, statements } = listed;
  if (aspect === 'price') return priceOf(listed);
  if (aspect === 'rating') return ratingOf(listed);
  if (aspect === 'brand' && product.store) return `is by ${product.store}`;
  if (!aspect && !words.length) {
    const said = statements.filter(
      ({ text, name }) =>
        text !== product.title &&
        text !== product.store &&
        text !== product.categories.at(-1) &&
        name !== 'Type',
    );
    return list([priceOf(listed), ratingOf(listed), quoting(said.map(whole), MAX_DESCRIBED)].filter(Boolean));
  }
  const named = [aspect, ...words, ...words.map((word) => ALIKE.get(word))].filter(Boolean).join(' ');
  const label = [...words.toReversed(), aspect ?? '']
    .map((word) => labelFor(word) ?? word)
    .find((word) => MEASURES.has(word));
  const own = words.filter((word) => !MEASURES.has(labelFor(word) ?? word));
  const worded = () => (own.length ? placesOf(indexTerms(own.join(' ')), statements) : []);
  const finders = [
    () => detailsNamed(listed, named),
    () => (aspect === 'origin' ? statements.filter(({ text }) => ORIGIN.test(text)).map(whole) : []),
    () =>
      aspect === 'contents'
        ? statements
            .filter(({ text }) => /\d ?% ?\p{L}/u.test(text) || /^\W*ingredient/i.test(text))
            .map(whole)
        : [],
    () =>
      conceptsIn(
        listed,
        aspect === 'contents' ? catalog.lexicon.attributeFor('substance') : (aspect ?? undefined),
      ),
    () => (aspect === 'contents' ? statements.filter(({ text }) => CONTENTS.test(text)).map(whole) : []),
    // "How long is the cable" is not answered by any other length.
    () =>
      label
        ? measuredIn(listed, label, MEASURES.get(label)!).filter(
            ({ statement }) =>
              aspect === 'size' || own.every((word) => placesOf(indexTerms(word), [statement]).length),
          )
        : [],
    () => (aspect === 'size' && !label ? measuredIn(listed, 'dimensions', 'length') : []),
    () => (aspect === 'size' ? measuredIn(listed, 'capacity', 'volume') : []),
    worded,
  ];
  return (
    optionsFor(listed, named) ||
    quoting(finders.reduce<Ground[]>((found, find) => (found.length ? found : find()), []))
  );
}
