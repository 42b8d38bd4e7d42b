import * as v from 'valibot';
import { patchSchema } from '../../dialogue/schema.ts';
import type { Category, Wish } from '../../dialogue/state.ts';
import { WinnowError } from '../../common/errors.ts';
import { NO_SEARCH, patchToward, type Search } from './search.ts';

/*
 * A search as the text after `#/s/`, made to be read: `1/item=boots&want=color:black&avoid=material:leather&max=80`.
 * A field that the value does not imply follows a semicolon: `want=color:wine+red;concept:burgundy`.
 */
const VERSION = 1;
const MAX_LENGTH = 50_000;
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

function writeNamed({ value, concept, said, group, quoted }: Category & Partial<Wish>): string {
  const fields = { concept: concept === value ? undefined : (concept ?? ''), said, group, quoted };
  const written = Object.entries(fields).filter(([, field]) => field !== undefined);
  return escapePart(value) + written.map(([name, field]) => `;${name}:${escapePart(String(field))}`).join('');
}

function readNamed(text: string): Category & Pick<Wish, 'group' | 'quoted'> {
  const [head, ...rest] = text.split(';');
  const fields = new Map(
    rest.map((field) => cut(field, ':')).map(([name, field]) => [name, unescapePart(field)]),
  );
  const value = unescapePart(head);
  const concept = fields.get('concept') ?? value;
  return {
    value,
    ...(concept && { concept }),
    ...(fields.has('said') && { said: fields.get('said') }),
    ...(fields.has('group') && { group: fields.get('group') }),
    ...(fields.has('quoted') && { quoted: true }),
  };
}

function cut(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

function writeWish(wish: Wish): string {
  const stance = Object.keys(STANCES).find(
    (name) => STANCES[name].polarity === wish.polarity && STANCES[name].strength === wish.strength,
  );
  return `${stance}=${escapePart(wish.attribute)}:${writeNamed(wish)}`;
}

/** Empty for a search that asks for nothing. */
export function encodeSearch({ category, wishes, price, sort, like }: Search): string {
  const parts = [
    category && `item=${writeNamed(category)}`,
    ...wishes.map(writeWish),
    ...PRICES.map((name) => price[name] !== null && `${name}=${escapePart(String(price[name]))}`),
    sort !== 'relevance' && `sort=${sort}`,
    like !== null && `like=${escapePart(like)}`,
  ].filter(Boolean);
  return parts.length ? `${VERSION}/${parts.join('&')}` : '';
}

function damaged(): WinnowError {
  return new WinnowError(
    'This link is damaged or cut short. Ask for it again, or say what you are looking for.',
  );
}

/** Throws a `WinnowError` unless the code is a whole, valid search. */
export function decodeSearch(code: string): Search {
  if (!code) return NO_SEARCH;
  const [version, body] = cut(code, '/');
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    throw new WinnowError(
      'This link comes from a newer version of the shop. Update the shop, then open it again.',
    );
  }
  if (version !== String(VERSION) || code.length > MAX_LENGTH) throw damaged();

  const search: Search = { ...NO_SEARCH, wishes: [], price: { ...NO_SEARCH.price } };
  for (const [name, text] of body.split('&').map((part) => cut(part, '='))) {
    const bound = PRICES.find((price) => price === name);
    if (!text) throw damaged();
    else if (bound) search.price[bound] = Number(unescapePart(text));
    else if (name === 'item') search.category = readNamed(text);
    else if (name === 'sort') search.sort = text as Search['sort'];
    else if (name === 'like') search.like = unescapePart(text);
    else if (Object.hasOwn(STANCES, name)) {
      const [attribute, named] = cut(text, ':');
      search.wishes.push({ attribute: unescapePart(attribute), ...STANCES[name], ...readNamed(named) });
    } else throw damaged();
  }
  if (!v.is(patchSchema, patchToward(search))) throw damaged();
  return search;
}
