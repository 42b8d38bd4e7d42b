import { conceptKey } from '../../analysis/concept.ts';
import { readPassage } from '../../analysis/passage.ts';
import { optionsOf } from '../../analysis/product.ts';
import { capitalize, countOf } from '../../common/format.ts';
import { LIMITS } from '../../dialogue/limits.ts';
import { productCard } from '../display/cards.ts';
import type { Turn } from '../engine.ts';
import { reasonsFor } from '../reasons.ts';
import type { Comparison } from '../view.ts';
import { listedAt, type Listed } from './listed.ts';
import { moneyOf } from './values.ts';

const MAX_SUMMARY_LENGTH = 240;
const WISH_CELLS = { match: 'Yes', near: 'Nearly', unknown: null, relaxed: 'No' };

/** A product's cells by their heading. */
function cellsOf(turn: Turn, listed: Listed): Map<string, string | null> {
  const { catalog, product, row, offer } = listed;
  const { price, soldOut } = catalog.offers();
  const { average_rating: rating, rating_number: count, variants = [] } = product;
  const cells = new Map<string, string | null>([
    ['Price', Number.isNaN(price[offer]) ? null : moneyOf(listed, price[offer])],
    ['Stock', soldOut[offer] ? 'Sold out' : 'Available'],
    ['Brand', product.store],
    [
      'Rating',
      rating === null ? null : `${Number(rating.toFixed(2))}${count ? ` (${countOf(count, 'rating')})` : ''}`,
    ],
  ]);
  const add = (heading: string, cell: string | null) => {
    const label = capitalize(heading.replaceAll('_', ' '));
    if (!cells.has(label)) cells.set(label, cell);
  };
  for (const [name, values] of optionsOf(variants)) {
    const isStocked = (value: string) =>
      variants.some(({ options, inStock }) => options[name] === value && inStock !== false);
    add(name, values.map((value) => (isStocked(value) ? value : `${value} (sold out)`)).join(', '));
  }
  for (const [name, value] of Object.entries(product.details)) if (name !== 'Tags') add(name, value);
  // What the build only inferred, such as that a parka is warm, is not the listing's word.
  const said = new Set(
    listed.statements.flatMap(({ text }) => readPassage(text, catalog.lexicon).mentions.map(conceptKey)),
  );
  const facts = catalog.facts(row).filter((fact) => said.has(conceptKey(fact)));
  for (const attribute of new Set(facts.map((fact) => fact.attribute))) {
    const values = facts
      .filter((fact) => fact.attribute === attribute)
      .map(({ value, denied }) => (denied ? `not ${value}` : value));
    add(catalog.lexicon.traits(attribute).label, capitalize(values.join(', ')));
  }
  reasonsFor(turn, row).forEach(({ verdict }, at) =>
    add(`“${turn.findings.evidence[at].criterion.label}”`, WISH_CELLS[verdict]),
  );
  const summary = [...product.features, ...product.description].join(' ');
  add(
    'Description',
    summary.length > MAX_SUMMARY_LENGTH
      ? `${summary.slice(0, MAX_SUMMARY_LENGTH).replace(/\s+\S*$/, '')}…`
      : summary || null,
  );
  return cells;
}

/** Some products side by side. */
export function compare(turn: Turn, rows: readonly number[]): Comparison {
  const compared = rows.slice(0, LIMITS.compared);
  const cells = compared.map((row) => cellsOf(turn, listedAt(turn, row)));
  const all = [...new Set(cells.flatMap((each) => [...each.keys()]))]
    .sort((a, b) => Number(a === 'Description') - Number(b === 'Description'))
    .map((label) => ({ label, values: cells.map((each) => each.get(label) ?? null) }));
  const differs = ({ values }: Comparison['rows'][number]) =>
    new Set(values.map((value) => value?.toLowerCase())).size > 1;
  return {
    cards: compared.map((row) => productCard(turn.catalog, row, turn)),
    rows: all.filter(differs),
    alike: all.flatMap((each) =>
      differs(each) || each.values[0] === null || each.label.startsWith('“')
        ? []
        : [{ label: each.label, value: each.values[0] }],
    ),
  };
}
