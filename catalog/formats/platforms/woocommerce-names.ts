import layout from '../data/woocommerce-columns.json';
import { pairPartOf } from '../table/dictionary.ts';
import { mostly, sampleOf, type Table } from '../table/table.ts';
import { keyOf, withoutBrackets, wordsOf } from '../values/names.ts';

const PRODUCT_TYPE = /^(?:simple|variable|variation|grouped|external)(?:$|,|-subscription)/;

export const holdsTypes = (sample: string[]): boolean => mostly(sample, (text) => PRODUCT_TYPE.test(text));

/** What each kind of column holds. WooCommerce translates its headers, but not these values. */
const CELLS: Record<string, RegExp> = {
  type: /^[a-z_-]+(?:, ?[a-z]+)*$/,
  whole: /^'?-?\d+$|^parent$/,
  state: /^'?(?:-1|[012])$/,
  flag: /^[01]$/,
  stock: /^(?:[01]|backorder|notify)$/,
  visibility: /^(?:visible|catalog|search|hidden)$/,
  tax: /^(?:taxable|shipping|none)$/,
  date: /^\d{1,4}[-/.]\d\d?[-/.]\d/,
  amount: /^[\d.,]+$/,
  measure: /^[\d.,]+$/,
  barcode: /^[\d-]{8,}X?$/,
  code: /^\S*[\d_-]\S*$|^[A-Z]+$/,
  photo: /^https?:|\.(?:jpe?g|png|webp|gif|avif)\b/i,
  address: /^https?:/,
  text: /^/,
};
const KNOWN_NAME = 1000;
/** Placing one more column outweighs any choice between likely places. */
const PLACED = 50;
const MIN_FULL_COLUMNS = 30;
const ATTRIBUTE_PARTS = ['name', 'value(s)', 'visible', 'global', 'default'];

const SLOT_OF = new Map(
  layout.flatMap(({ name, also }, slot) => [name, ...also].map((one) => [keyOf(one), slot] as const)),
);
const slotNamed = (name: string) => SLOT_OF.get(keyOf(withoutBrackets(name)));
const isExtra = (name: string) => /\d|^[^:]{1,20}: ?\S/.test(name);

/** "Akciós ár" and "Normál ár", or "セール価格" and "標準価格". */
function sharesWord(name: string, next = ''): boolean {
  return wordsOf(next).some((word) =>
    keyOf(name).includes(/^[a-z]/.test(word) ? word.slice(0, 5) : word.slice(-2)),
  );
}

/** These two are known wherever they stand, so that a reordered file still keeps its hidden products out. */
function slotByCells(sample: string[]): number | undefined {
  if (holdsTypes(sample)) return slotNamed('Type');
  const isVisibility = sample.includes('visible') && sample.every((text) => CELLS.visibility.test(text));
  return isVisibility ? slotNamed('Visibility in catalog') : undefined;
}

function fitOf(names: string[], index: number, sample: string[], slot: number): number {
  const { name, holds, likely } = layout[slot];
  if (slotNamed(names[index]) !== undefined) return slotNamed(names[index]) === slot ? KNOWN_NAME : 0;
  const isFull = names.length >= MIN_FULL_COLUMNS;
  // What follows the last of WooCommerce's own columns may be a plug-in's, so a brand is known only by name.
  const fits =
    name !== 'Brands' &&
    (sample.length === 0 ||
      mostly(sample, (text) => CELLS[holds].test(text) || (isFull && holds === 'code'))) &&
    (holds === 'measure') === /[(（].{1,4}[)）]$/.test(names[index]) &&
    (holds !== 'type' || sample.some((text) => PRODUCT_TYPE.test(text))) &&
    (holds !== 'text' || isFull || sample.length === 0 || sample.some((text) => /\p{L}/u.test(text))) &&
    (holds !== 'amount' || sample.length === 0 || !sample.every((text) => CELLS.state.test(text))) &&
    (name !== 'Sale price' || isFull || sharesWord(names[index], names[index + 1]));
  return fits ? PLACED + likely : 0;
}

/** The place of each column in WooCommerce's own order, of which an export may hold any part. */
function bestSlots(names: string[], samples: string[][]): (number | undefined)[] {
  type Placing = { score: number; slots: (number | undefined)[] };
  let best = Array<Placing>(layout.length + 1).fill({ score: 0, slots: [] });
  for (const index of names.keys()) {
    const before = best;
    best = before.map(({ score, slots }) => ({ score, slots: [...slots, undefined] }));
    for (const slot of layout.keys()) {
      const fit = fitOf(names, index, samples[index], slot);
      const placed = { score: fit && before[slot].score + fit, slots: [...before[slot].slots, slot] };
      best[slot + 1] = [best[slot], best[slot + 1], placed].reduce((a, b) => (b.score > a.score ? b : a));
    }
  }
  return best[layout.length].slots;
}

/** The English headers for an export in any language, from the names that are known, the cells and their order. */
export function englishNames(table: Table): string[] {
  const { names } = table;
  const samples = names.map((_, index) => sampleOf(table, index));
  const isEnglish = names.some((name) => /^(?:regular price|published)$/i.test(name.replace(/\s+/g, ' ')));
  const core = names.slice(0, isEnglish ? 0 : names.findIndex(isExtra) >>> 0);
  const slots = bestSlots(core, samples);
  const [description, note] = ['Description', 'Purchase note'].map((name) => slotNamed(name)!);
  return names.map((name, index) => {
    const known = slotNamed(name) ?? slotByCells(samples[index]);
    const slot = known ?? slots[index];
    // Free text is a description only if it stands before a column that comes before the private purchase note.
    const isSure =
      known !== undefined ||
      !/description/i.test(layout[slot ?? 0].name) ||
      slots.slice(index).some((next = 0) => next > description && next < note);
    if (slot !== undefined)
      return isSure ? `${layout[slot].name} ${/\(.*\)/.exec(name)?.[0] ?? ''}`.trim() : name;
    const number = /\d+/.exec(name)?.[0];
    if (!number || isEnglish || name.includes(':')) return name;
    const isSibling = (other = '') => /\d+/.exec(other)?.[0] === number && !other.includes(':');
    let start = index;
    while (isSibling(names[start - 1])) start--;
    // The columns of a download are numbered too, and hold its address.
    const isDownload = [1, 2].some(
      (step) =>
        isSibling(names[start + step]) && samples[start + step].some((text) => /^(?:https?:)?\//.test(text)),
    );
    const part = ATTRIBUTE_PARTS[index - start];
    return part && (!isDownload || pairPartOf(name)) ? `Attribute ${number} ${part}` : name;
  });
}
