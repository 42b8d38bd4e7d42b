import * as v from 'valibot';
import { patchSchema } from '../../dialogue/schema.ts';
import type { Category, Wish } from '../../dialogue/state.ts';
import { WinnowError } from '../../common/errors.ts';
import { NO_SEARCH, patchToward, SETTABLE, type Search } from './search.ts';

/*
 * A search as the text after `#/s/`, made to be read: `1/item=boots&want=color:black&avoid=material:leather&max=80`.
 * A field that the value does not imply follows a semicolon: `want=color:wine+red;concept:burgundy`.
 * Fields that have no form of their own here, of a wish or of the state, are written as JSON under their names.
 */
const VERSION = 1;
const MAX_LENGTH = 500_000;
const EVERYTHING = 'all';
const WITH_OWN_KEYS = ['category', 'price', 'sort'];
const TEXT_FIELDS = ['concept', 'said', 'group'];
const PRICES = ['min', 'max', 'around'] as const;
const STANCES: Record<string, Pick<Wish, 'polarity' | 'strength'>> = {
  want: { polarity: 'want', strength: 'must' },
  prefer: { polarity: 'want', strength: 'prefer' },
  avoid: { polarity: 'avoid', strength: 'must' },
  dislike: { polarity: 'avoid', strength: 'prefer' },
};

// Unlike encodeURIComponent and its inverse, these two throw on no input.
export const escapePart = (text: string) => new URLSearchParams({ '': text }).toString().slice(1);
export const unescapePart = (text: string) => new URLSearchParams(`=${text}`).get('') ?? '';

function writeNamed({ value, concept, said, group, ...rest }: Category & Partial<Wish>): string {
  const fields = { concept: concept === value ? undefined : (concept ?? ''), said, group, ...rest };
  const written = Object.entries(fields)
    .filter(([, field]) => field !== undefined)
    .sort(([one], [other]) => rankOf(one) - rankOf(other) || (one < other ? -1 : 1))
    .map(
      ([name, field]) =>
        `;${name}:${escapePart(TEXT_FIELDS.includes(name) ? String(field) : JSON.stringify(field))}`,
    );
  return escapePart(value) + written.join('');
}

function rankOf(name: string): number {
  return TEXT_FIELDS.includes(name) ? TEXT_FIELDS.indexOf(name) : TEXT_FIELDS.length;
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(unescapePart(text));
  } catch {
    throw damaged();
  }
}

function readNamed(text: string): Category {
  const [head, ...rest] = text.split(';');
  const value = unescapePart(head);
  const { concept = value, ...fields } = Object.fromEntries(
    rest
      .map((field) => cut(field, ':'))
      .map(([name, field]) => [name, TEXT_FIELDS.includes(name) ? unescapePart(field) : readJson(field)]),
  ) as Partial<Category>;
  return { ...fields, value, ...(concept && { concept }) };
}

function cut(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

function writeWish({ attribute, polarity, strength, ...named }: Wish): string {
  const stance = Object.keys(STANCES).find(
    (name) => STANCES[name].polarity === polarity && STANCES[name].strength === strength,
  );
  return `${stance}=${escapePart(attribute)}:${writeNamed(named)}`;
}

/** A search, and the imported catalog that it was made in, if it was. */
export type SharedSearch = Search & { catalog?: { id: string; name: string } };

const JSON_FIELDS = SETTABLE.filter((field) => !WITH_OWN_KEYS.includes(field));

export function encodeSearch(search: SharedSearch): string {
  const { category, wishes, price, sort, like, rejected, wording, catalog } = search;
  const parts = [
    category && `item=${writeNamed(category)}`,
    ...wishes.map(writeWish),
    ...PRICES.map((name) => price[name] !== null && `${name}=${escapePart(String(price[name]))}`),
    price.currency && `currency=${escapePart(price.currency)}`,
    sort !== 'relevance' && `sort=${escapePart(sort).replace('%3A', ':')}`,
    like !== null && `like=${escapePart(like)}`,
    ...JSON_FIELDS.map((field) => field in search && `${field}=${escapePart(JSON.stringify(search[field]))}`),
    rejected?.length && `not=${rejected.map(escapePart).join(',')}`,
    wording?.length && `words=${wording.map(escapePart).join(',')}`,
    catalog && `catalog=${escapePart(catalog.id)};${escapePart(catalog.name)}`,
  ].filter(Boolean);
  return `${VERSION}/${parts.join('&') || EVERYTHING}`;
}

function damaged(): WinnowError {
  return new WinnowError(
    'This link is damaged or cut short. Ask for it again, or say what you are looking for.',
  );
}

/** Throws a `WinnowError` unless the code is a whole, valid search. */
export function decodeSearch(code: string): SharedSearch {
  if (!code || code === `${VERSION}/${EVERYTHING}`) return NO_SEARCH;
  const [version, body] = cut(code, '/');
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    throw new WinnowError(
      'This link comes from a newer version of the shop. Update the shop, then open it again.',
    );
  }
  if (version !== String(VERSION) || code.length > MAX_LENGTH) throw damaged();

  const search: SharedSearch = { ...NO_SEARCH, wishes: [], price: { ...NO_SEARCH.price } };
  for (const [name, text] of body.split('&').map((part) => cut(part, '='))) {
    const bound = PRICES.find((price) => price === name);
    if (!text) throw damaged();
    else if (bound) search.price[bound] = Number(unescapePart(text));
    else if (name === 'item') search.category = readNamed(text);
    else if (name === 'sort') search.sort = unescapePart(text) as Search['sort'];
    else if (name === 'currency') search.price.currency = unescapePart(text);
    else if (name === 'words') search.wording = text.split(',').map(unescapePart);
    else if (name === 'like') search.like = unescapePart(text);
    else if (name === 'not') search.rejected = text.split(',').map(unescapePart);
    else if (JSON_FIELDS.some((field) => field === name)) Object.assign(search, { [name]: readJson(text) });
    else if (name === 'catalog') {
      const [id, catalogName] = cut(text, ';').map(unescapePart);
      if (!id) throw damaged();
      search.catalog = { id, name: catalogName };
    } else if (Object.hasOwn(STANCES, name)) {
      const [attribute, named] = cut(text, ':');
      search.wishes.push({ ...readNamed(named), attribute: unescapePart(attribute), ...STANCES[name] });
    } else throw damaged();
  }
  if (!v.is(patchSchema, patchToward(search))) throw damaged();
  return search;
}
