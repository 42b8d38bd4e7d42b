import type { Product } from '../analysis/product.ts';
import { remembered } from '../common/remembered.ts';

export const ASK_ATTRIBUTES = [
  'category',
  'material',
  'color',
  'size',
  'style',
  'brand',
  'budget',
  'feature',
  'use_case',
  'other',
] as const;
export type AskAttribute = (typeof ASK_ATTRIBUTES)[number];

/** A listing's fields, each value printed as the contest's Python prints it. */
export interface CardSource {
  title: string;
  /** Features, then details as `key: value`, without the empty ones. */
  entries: string[];
  /** Title, features, details, description, categories and store, joined by spaces. */
  text: string;
  price: string | null;
}

export const MATERIALS = [
  'cotton',
  'polyester',
  'nylon',
  'leather',
  'wool',
  'spandex',
  'silk',
  'rayon',
  'fabric',
];
export const COLORS = 'black white blue red pink green brown gray grey purple yellow orange'.split(' ');
const MAX_ENTRY_LENGTH = 180;

// The contest's rules are Python's, so its white space and word boundaries are used, not JavaScript's.
const SPACE = String.raw`[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]`;
const UNTIDY_SPACES = new RegExp(`${SPACE}{2,}|(?! )${SPACE}`, 'g');
const OUTER_SPACES = new RegExp(`^${SPACE}+|${SPACE}+$`, 'g');
const MATERIAL = new RegExp(String.raw`\b(?:${MATERIALS.join('|')})\b`, 'gi');
const COLOR = new RegExp(String.raw`\b(?:${COLORS.join('|')})\b`, 'gi');

const KINDS: [AskAttribute, RegExp][] = [
  ['budget', new RegExp(String.raw`budget|(?:\$|<=|under)${SPACE}*\p{Nd}`, 'u')],
  ['material', new RegExp(MATERIALS.join('|'))],
  ['color', /color|black|white|blue|red|pink|green/],
  ['size', /size|sizing|width|wide|narrow/],
  ['style', /department|style|fit|sleeve|neck/],
  ['use_case', /hiking|running|gym|winter|outdoor|work/],
];

/** The pattern's `\b` knows only ASCII but is quick, so each match is then checked for letters of other scripts. */
function firstWholeWord(pattern: RegExp, text: string): string | undefined {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const before = text.slice(Math.max(0, match.index - 2), match.index);
    const after = text.slice(pattern.lastIndex, pattern.lastIndex + 2);
    if (!/[\p{L}\p{N}]$/u.test(before) && !/^[\p{L}\p{N}]/u.test(after)) return match[0].toLowerCase();
  }
  return undefined;
}

function tidy(entry: string): string {
  const collapsed = entry.replace(UNTIDY_SPACES, ' ');
  let start = 0;
  let end = collapsed.length;
  while (start < end && ' -;,.'.includes(collapsed[start])) start++;
  while (end > start && ' -;,.'.includes(collapsed[end - 1])) end--;
  const stripped = collapsed.slice(start, Math.min(end, start + 2 * MAX_ENTRY_LENGTH));
  if (stripped.length <= MAX_ENTRY_LENGTH) return stripped;
  return [...stripped].slice(0, MAX_ENTRY_LENGTH).join('').replace(/ $/, '');
}

/** The one to four things that a shopper who quotes this listing can disclose, in order. */
export function deriveCard({ title, entries, text, price }: CardSource): string[] {
  const candidates = [...entries];
  const material = firstWholeWord(MATERIAL, text);
  if (material) candidates.unshift(material);
  const color = firstWholeWord(COLOR, text);
  if (color) candidates.splice(1, 0, `color: ${color}`);
  if (price !== null) candidates.push(`budget around $${price}`);
  const card = new Set<string>();
  for (const candidate of candidates) {
    const entry = tidy(candidate);
    if (entry && card.add(entry).size === 4) break;
  }
  return card.size ? [...card] : [tidy(title || 'product')];
}

export function cardOf(product: Product): string[] {
  if (product.card) return product.card;
  const { title, features, details, description, categories, store, price } = product;
  const [entries, texts] = [[...features], [title, ...features]];
  for (const key in details) {
    if (details[key] !== '') entries.push(`${key}: ${details[key]}`);
    texts.push(key, details[key]);
  }
  return deriveCard({
    title,
    entries,
    text: texts.concat(description, categories, store ?? '').join(' '),
    price: price === null ? null : String(price),
  });
}

/** The first two entries are hard and the next two soft. A card with no soft entry repeats its first. */
export function splitCard<Entry>(card: readonly Entry[]): { hard: Entry[]; soft: Entry[] } {
  return { hard: card.slice(0, 2), soft: card.length > 2 ? card.slice(2, 4) : card.slice(0, 1) };
}

const coarseNames = remembered<string>();

export const coarseCategory = (categories: readonly string[]): string =>
  coarseNames([categories.length, ...categories], () => lastTwoParts(categories));

function lastTwoParts(categories: readonly string[]): string {
  const parts = categories
    .flatMap((level) => level.split(','))
    .map((part) => part.replace(OUTER_SPACES, ''))
    .filter((part) => part && !['clothing', 'clothing shoes & jewelry'].includes(part.toLowerCase()));
  return parts.slice(-2).join(' ') || 'clothing item';
}

/** The question that brings this entry out. */
export function entryKind(entry: string): AskAttribute {
  const text = entry.toLowerCase();
  return KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'feature';
}
