import type { Price, Sort, Wish } from './state.ts';

const MAX_LABEL_LENGTH = 48;
const LETTER_SIZE = /^(?:\d?x{0,4}[sl]|m|\dx|\d{2}[a-k]{1,3})$/;

/** Values that say too little alone: `long` could be a sleeve or a hem. */
const NOUNS: Readonly<Record<string, { noun: string; implied: RegExp }>> = {
  sleeve: { noun: 'sleeves', implied: /sleeve|strap|shoulder/ },
  rise: { noun: 'rise', implied: /rise|waist/ },
};

function shortened(text: string): string {
  const characters = [...text];
  if (characters.length <= MAX_LABEL_LENGTH) return text;
  return `${characters
    .slice(0, MAX_LABEL_LENGTH)
    .join('')
    .replace(/\s+\S*$/, '')}…`;
}

function subjectOf({ attribute, value, quoted }: Pick<Wish, 'attribute' | 'value' | 'quoted'>): string {
  if (quoted) return `“${shortened(value)}”`;
  if (attribute === 'size' && !value.includes('size')) {
    if (LETTER_SIZE.test(value)) return `size ${value.toUpperCase()}`;
    if (/^\d|small|medium|large/.test(value)) return `size ${value}`;
  }
  if (attribute === 'audience' && value !== 'unisex') return `for ${value}`;
  if (attribute === 'brand') return value.replace(/(?<=^|[\s&-])\p{L}/gu, (letter) => letter.toUpperCase());
  if (Object.hasOwn(NOUNS, attribute) && !NOUNS[attribute].implied.test(value))
    return `${value} ${NOUNS[attribute].noun}`;
  return shortened(value);
}

/** Exclusions that English puts with "not": "not black", against "no leather". */
const NOT_ATTRIBUTES = new Set(['audience', 'color', 'size', 'fit', 'style', 'length', 'brand', 'use_case']);

/** As on a chip: `navy`, `size M`, `for women`, `no leather`. */
export function labelOf(wish: Pick<Wish, 'attribute' | 'value' | 'polarity' | 'quoted'>): string {
  const subject = subjectOf(wish);
  if (wish.polarity === 'want') return subject;
  return `${NOT_ATTRIBUTES.has(wish.attribute) || /(?:[^e]ed|less|proof)$/.test(subject) ? 'not' : 'no'} ${subject}`;
}

const formats = new Map<string, Intl.NumberFormat>();

export function formatMoney(amount: number, currency: string): string {
  if (!/^[A-Za-z]{3}$/.test(currency)) return `${amount} ${currency}`.trim();
  const digits = Number.isInteger(amount) ? 0 : 2;
  const key = `${currency}${digits}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat('en-US', {
      style: 'currency',
      currency,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  formats.set(key, format);
  return format.format(amount);
}

/** `under $80`, `$20 to $50`, `around $30`. Empty when there is no budget. */
export function priceLabel({ min, max, around }: Price, currency: string): string {
  const parts = around === null ? [] : [`around ${formatMoney(around, currency)}`];
  if (min !== null && max !== null)
    parts.push(`${formatMoney(min, currency)} to ${formatMoney(max, currency)}`);
  else if (max !== null) parts.push(`under ${formatMoney(max, currency)}`);
  else if (min !== null) parts.push(`over ${formatMoney(min, currency)}`);
  return parts.join(', ');
}

export const SORT_LABELS: Readonly<Record<Sort, string>> = {
  relevance: 'best match first',
  price_low: 'cheapest first',
  price_high: 'most expensive first',
  rating: 'best rated first',
  popular: 'most popular first',
};
