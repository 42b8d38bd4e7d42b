import type { Concept } from '../../analysis/concept.ts';
import { isPluralOrMass } from '../../analysis/nouns.ts';
import { capitalize } from '../../common/format.ts';
import { holdersOf } from '../../search/evidence/holders.ts';
import { findKind } from '../../search/evidence/kind.ts';
import { atLeast, Grade } from '../../search/evidence/grade.ts';
import { labelled, plural } from '../../search/facets/choices.ts';
import type { Tap } from '../../search/facets/counts.ts';
import { heaviest, sampleOf, tallyValues, type Candidate } from '../../search/facets/values.ts';
import { allRows, rowsPassing, type Rows } from '../../search/rows.ts';
import type { Catalog } from '../../store/catalog.ts';

/** A part of the shop that the opening screen offers. */
export interface Shelf {
  tap: Tap;
  rows: Rows;
}

const MAX_SHELVES = 12;
const FEW_SHELVES = 3;
const CATALOG_SAMPLE = 1500;
/** A kind of item with more than this share of the shop is shown as its own kinds. */
const DOMINANT_SHARE = 0.6;
/** A shop that files less than this share of its products is shelved by the nouns of its titles. */
const FILED_SHARE = 0.4;

const sum = (shares: ReadonlyMap<string, number>) =>
  [...shares.values()].reduce((total, share) => total + share, 0);

function filedTypes(catalog: Catalog, sample: readonly Candidate[]): Shelf[] {
  const { lexicon } = catalog;
  const typesBelow = (wanted: Concept[]) =>
    tallyValues(catalog, sample, wanted, 'type').get('type') ?? new Map<string, number>();
  const widest = typesBelow([]);
  if (sum(widest) < FILED_SHARE) return [];
  const [dominant] = [...widest].find(([, share]) => share > DOMINANT_SHARE) ?? [];
  const kinds = dominant === undefined ? [] : [...typesBelow([{ attribute: 'type', value: dominant }])];
  const narrower = new Map([...[...widest].filter(([value]) => value !== dominant), ...kinds]);
  const shares = narrower.size > widest.size ? narrower : widest;
  if (shares.size > MAX_SHELVES) for (const { value } of lexicon.marked('discreet')) shares.delete(value);
  const shelves: Shelf[] = [];
  for (const value of heaviest(shares, 3 * MAX_SHELVES)) {
    const tap = labelled({ attribute: 'type', value }, catalog);
    const rows = holdersOf(catalog, tap);
    // Every level of a shop's category path is a type. Of those with the same products, the one that names them best stays.
    const twin = shelves.find(
      (shelf) => shelf.rows.length === rows.length && shelf.rows.every((row, at) => row === rows[at]),
    );
    if (!twin && rows.length) shelves.push({ tap, rows });
    else if (twin && !isMainly(catalog, rows[0], twin.tap)) twin.tap = tap;
    if (shelves.length === MAX_SHELVES) break;
  }
  return shelves;
}

export function isMainly(catalog: Catalog, row: number, type: Concept): boolean {
  const main = catalog.facts(row).find(({ attribute, denied }) => attribute === 'type' && !denied);
  return !main || catalog.lexicon.isKindOf(main, type);
}

function titleNouns(catalog: Catalog, sample: readonly Candidate[]): Shelf[] {
  const { heads } = catalog.text;
  const byHead = new Map<number, number[]>();
  for (const { row } of sample)
    if (heads[row]) byHead.set(heads[row], [...(byHead.get(heads[row]) ?? []), row]);
  const kinds = [...byHead.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, 2 * MAX_SHELVES)
    .flatMap(([row]) => catalog.vocabulary.kindOf(row)?.value ?? []);
  return [...new Set(kinds)]
    .filter((value) => !/^(?:kit|set|pack)s?$/.test(value))
    .slice(0, MAX_SHELVES)
    .map((value) => {
      const { rows, grades } = findKind(catalog, { value, concept: value, tapped: true });
      const label = capitalize(isPluralOrMass(value) || value.endsWith('ing') ? value : plural(value));
      return {
        tap: { attribute: 'type', value, label },
        rows: rowsPassing(rows, grades, atLeast(Grade.Prose)),
      };
    });
}

function brands(catalog: Catalog): Shelf[] {
  return catalog.vocabulary
    .valuesOf('brand')
    .slice(0, MAX_SHELVES)
    .map(({ attribute, value }) => {
      const rows = holdersOf(catalog, { attribute, value });
      const label = rows
        .slice(0, 20)
        .map((row) => Number(catalog.listing(row).brand?.toLowerCase() === value))
        .indexOf(1);
      return {
        tap: {
          attribute,
          value,
          label: (label >= 0 && catalog.listing(rows[label]).brand) || capitalize(value),
        },
        rows,
      };
    });
}

/** The shop's own categories, or else the nouns of its titles, or, where all its goods are of one kind, its brands. */
export function shelvesOf(catalog: Catalog): Shelf[] {
  const sample = sampleOf(allRows(catalog), CATALOG_SAMPLE);
  let best: Shelf[] = [];
  for (const find of [filedTypes, titleNouns, brands]) {
    const shelves = find(catalog, sample);
    if (shelves.length >= FEW_SHELVES) return shelves;
    if (shelves.length > best.length) best = shelves;
  }
  return best;
}

/** The shelves with anything to buy, the fullest first. */
export function stockedShelves(catalog: Catalog): (Shelf & { count: number })[] {
  const { soldOut } = catalog.offers();
  return shelvesOf(catalog)
    .map((shelf) => ({ ...shelf, count: shelf.rows.reduce((count, row) => count + 1 - soldOut[row], 0) }))
    .filter(({ count }) => count)
    .sort((a, b) => b.count - a.count);
}
