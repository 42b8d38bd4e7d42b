import type { Traits, Wording } from '../analysis/traits.ts';
import { withUnitCase } from './ranges.ts';
import type { FixedSort, Price, Sort, Wish } from './state.ts';

const MAX_LABEL_LENGTH = 48;

function shortened(text: string): string {
  const characters = [...text];
  if (characters.length <= MAX_LABEL_LENGTH) return text;
  return `${characters
    .slice(0, MAX_LABEL_LENGTH)
    .join('')
    .replace(/\s+\S*$/, '')}…`;
}

function subjectOf(
  { attribute, value, quoted }: Pick<Wish, 'attribute' | 'value' | 'quoted'>,
  chip: Traits['chip'] = {},
): string {
  if (quoted) return `“${shortened(value)}”`;
  // A name that cannot be pronounced is initials: HP, MSI.
  if (attribute === 'brand')
    return value.replace(/^(?:[a-z]{2}|[^aeiouy]{2}[^y])$|(?<=^|[\s&-])\p{L}/gu, (letters) =>
      letters.toUpperCase(),
    );
  const template =
    Object.entries(chip).find(([pattern]) => new RegExp(pattern).test(value))?.[1] ?? '{value}';
  return template.replace(/\{value\}/i, (blank) =>
    blank === '{value}' ? shortened(value) : value.toUpperCase(),
  );
}

/** As on a chip: `navy`, `size M`, `for women`, `no leather`. */
export function labelOf(
  wish: Pick<Wish, 'attribute' | 'value' | 'polarity' | 'quoted' | 'range'>,
  wording: Wording,
): string {
  const { chip, denial = 'no' } = wording[wish.attribute] ?? {};
  const subject = wish.range ? withUnitCase(wish.value, wish.range) : subjectOf(wish, chip);
  if (wish.polarity === 'want') return subject;
  return `${/(?:[^e]ed|less|proof)$/.test(subject) ? 'not' : denial} ${subject}`;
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
export function priceLabel({ min, max, around, currency: named }: Price, own: string): string {
  const currency = named ?? own;
  const parts = around === null ? [] : [`around ${formatMoney(around, currency)}`];
  if (min !== null && max !== null)
    parts.push(`${formatMoney(min, currency)} to ${formatMoney(max, currency)}`);
  else if (max !== null) parts.push(`under ${formatMoney(max, currency)}`);
  else if (min !== null) parts.push(`over ${formatMoney(min, currency)}`);
  return parts.join(', ');
}

export const SORT_LABELS: Readonly<Record<FixedSort, string>> = {
  relevance: 'best match first',
  price_low: 'cheapest first',
  price_high: 'most expensive first',
  rating: 'best rated first',
  popular: 'most popular first',
};

const EXTREMES = new Map([
  ['weight', ['lightest', 'heaviest']],
  ['dimensions', ['smallest', 'largest']],
  ['volume', ['smallest', 'largest']],
]);

export function sortLabel(sort: Sort): string {
  const [, end, attribute] = /^(least|most):(?:measured )?(.+)/.exec(sort) ?? [];
  if (!end) return SORT_LABELS[sort as FixedSort];
  const [least, most] = EXTREMES.get(attribute) ?? [`lowest ${attribute}`, `highest ${attribute}`];
  return `${end === 'least' ? least : most} first`;
}
