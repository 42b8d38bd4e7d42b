import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import { RATING, type QuantityAttribute } from '../../src/analysis/attributes.ts';
import { LINKS } from '../../src/analysis/heads.ts';
import { tokenize } from '../../src/analysis/normalize.ts';
import type { Product } from '../../src/analysis/product.ts';
import { findQuantities, type Quantity } from '../../src/analysis/quantities.ts';
import { factorOf, isUnit, labelFor, measureOf } from '../../src/analysis/units.ts';
import { compareText } from '../../src/common/compare.ts';
import { capitalize } from '../../src/common/format.ts';
import { readingsKey } from '../../src/store/attributes.ts';
import { writeArray, writeSteps } from '../../src/store/arrays.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { analysed } from '../analysis/analysed.ts';
import type { Column } from '../analysis/columns.ts';

interface Draft extends Pick<QuantityAttribute, 'name' | 'label' | 'measure' | 'source'> {
  readings: [offer: number, value: number][];
  rows: Set<number>;
  units: Map<string, number>;
  /** The words that titles put after this column's own value. */
  aliases: Map<string, number>;
}

/** A longer description gives the measures of other things too: the model, the box, a size chart. */
const SHORT_PROSE = 200;
/** A word names a column once this share of its products, and at least two, use it so. */
const ALIAS_SHARE = 0.02;
/** One in this many products must count a thing for that to be an attribute, rather than a chance "2 ways". */
const PRODUCTS_PER_COUNT = 2000;
const MAX_ATTRIBUTES = 400;

const bump = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);
const baseValue = ({ value, unit }: Quantity) => value * factorOf(unit);

class Collector {
  readonly drafts = new Map<string, Draft>();

  add(named: Pick<Draft, 'label' | 'source'>, quantity: Quantity, row: number, offer: number): Draft {
    const measure = measureOf(quantity.unit);
    const key = `${named.source} ${measure} ${named.source === 'any' ? '' : named.label.toLowerCase()}`;
    let draft = this.drafts.get(key);
    if (!draft) {
      draft = {
        ...named,
        name: named.label.toLowerCase(),
        measure,
        readings: [],
        rows: new Set(),
        units: new Map(),
        aliases: new Map(),
      };
      this.drafts.set(key, draft);
    }
    // "2-drawer" and "3 drawers" count the same thing, whichever the export has first.
    if (named.label.length > draft.label.length)
      [draft.label, draft.name] = [named.label, named.label.toLowerCase()];
    draft.readings.push([offer, baseValue(quantity)]);
    draft.rows.add(row);
    bump(draft.units, quantity.unit);
    return draft;
  }

  addToAny(quantity: Quantity, row: number, offer: number): void {
    const measure = measureOf(quantity.unit);
    const counted = isUnit(quantity.unit) ? measure : (quantity.noun ?? measure);
    this.add(
      { label: measure === 'length' ? 'Dimensions' : capitalize(counted), source: 'any' },
      quantity,
      row,
      offer,
    );
  }

  addCells(
    record: Record<string, string>,
    columns: ReadonlyMap<string, Column>,
    row: number,
    offer: number,
    titled: readonly Quantity[],
  ): void {
    for (const header in record) {
      const column = columns.get(header);
      if (column?.is !== 'quantity') continue;
      for (const quantity of column
        .read(record[header])
        .filter(({ unit }) => measureOf(unit) === column.measure)) {
        const { aliases } = this.add({ label: column.label, source: 'column' }, quantity, row, offer);
        this.addToAny(quantity, row, offer);
        for (const { label } of titled.filter(
          (each) => measureOf(each.unit) === column.measure && baseValue(each) === baseValue(quantity),
        ))
          if (label) bump(aliases, label);
      }
    }
  }
}

function quantitiesIn(text: string): Quantity[] {
  const { tokens, terms } = analysed(text);
  return findQuantities(text, tokens, terms);
}

/** Collects every measure and count that the listings give. Products are added, and offers numbered, as in the export. */
export function quantityCollector(productCount: number, columns: ReadonlyMap<string, Column>) {
  const collector = new Collector();
  let variant = productCount;
  function add(product: Product, row: number): void {
    const titled = quantitiesIn(product.title);
    const texts = [...product.features, ...product.description].filter(
      (text) => text.length <= SHORT_PROSE && /\d/.test(text),
    );
    // The title has the last word on a measure that it gives.
    const listed = texts
      .flatMap(quantitiesIn)
      .filter(({ unit }) => !titled.some((each) => measureOf(each.unit) === measureOf(unit)));
    for (const quantity of [...titled, ...listed]) {
      collector.addToAny(quantity, row, row);
      const label = quantity.label && labelFor(quantity.label);
      if (label) collector.add({ label: capitalize(label), source: 'labelled' }, quantity, row, row);
    }
    collector.addCells(product.details, columns, row, row, titled);
    for (const { options } of product.variants ?? [])
      collector.addCells(options, columns, row, variant++, []);
    if (product.average_rating !== null)
      collector.add(
        { label: capitalize(RATING), source: 'column' },
        { value: product.average_rating, unit: 'star', label: null },
        row,
        row,
      );
  }
  return { add, drafts: collector.drafts };
}

const PRECEDENCE = ['column', 'any', 'labelled'];

/** For each offer of the export, its number in the catalog. */
function offerNumbers(source: readonly Product[], position: Uint32Array): number[] {
  const own = source.map((): number[] => []);
  position.forEach((at, row) => own[at].push(row));
  let next = source.length;
  for (const at of position) source[at].variants?.forEach(() => own[at].push(next++));
  return [...own.map(([row]) => row), ...own.flatMap((offers) => offers.slice(1))];
}

/** Stores what was collected, and returns the attributes that it holds values of. */
export function writeQuantities(
  database: Database,
  collected: ReadonlyMap<string, Draft>,
  products: readonly Product[],
  position: Uint32Array,
  lexicon: Lexicon,
): QuantityAttribute[] {
  const numbers = offerNumbers(products, position);
  const drafts = [...collected.values()]
    .filter(
      ({ source, units, rows }) =>
        source !== 'any' ||
        [...units.keys()].some(isUnit) ||
        rows.size >= products.length / PRODUCTS_PER_COUNT,
    )
    .sort((a, b) => b.rows.size - a.rows.size || compareText(a.name, b.name))
    .slice(0, MAX_ATTRIBUTES)
    .sort((a, b) => PRECEDENCE.indexOf(a.source) - PRECEDENCE.indexOf(b.source));
  const taken = new Set<string>();
  return drafts.flatMap(({ name: plain, label, measure, source, readings, rows, units, aliases }) => {
    // A pack's "length" is a choice of hems.
    const name = lexicon.isBuiltInAttribute(plain) ? `measured ${plain}` : plain;
    if (taken.has(name)) return [];
    taken.add(name);
    for (const reading of readings) reading[0] = numbers[reading[0]];
    readings.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    writeSteps(
      database,
      readingsKey(name, 'offers'),
      readings.map(([offer]) => offer),
    );
    writeArray(
      database,
      readingsKey(name, 'values'),
      Float32Array.from(readings, ([, value]) => value),
    );
    const [[unit]] = [...units].sort((a, b) => b[1] - a[1]);
    const own = tokenize(label).flatMap(({ word, term }) =>
      LINKS.has(word) ? [] : [labelFor(word) ?? term],
    );
    const learned = [...aliases].flatMap(([term, count]) =>
      count >= Math.max(2, ALIAS_SHARE * rows.size) ? [term] : [],
    );
    return [{ name, label, measure, unit, terms: own, aliases: learned, source, count: rows.size }];
  });
}
