import { oncePer } from '../../src/common/lazy.ts';
import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Reliability } from '../../src/analysis/concept.ts';
import { tokenize } from '../../src/analysis/normalize.ts';
import details from './data/details.json';
import { remembered } from '../../src/common/remembered.ts';
import { termSet, wordSet } from '../../src/analysis/word-lists.ts';

type Role = 'type' | 'tags' | 'brand' | 'measure' | 'skipped' | 'trait';

/** What the key of a detail or an option says of its value. */
export interface Field {
  /** The key in lower case, with spaces between its words. */
  name: string;
  role: Role;
  /** The pack's attribute that it holds. */
  attribute: string | undefined;
  /** The key is that attribute's own name and no more: "Colour", not "Frame Colour". */
  plain: boolean;
  reliability: Reliability;
}

const ROLE_KEYS: [Role, ReadonlySet<string>][] = [
  ['type', wordSet(details.typeKeys)],
  ['tags', wordSet(details.tagKeys)],
  ['brand', wordSet(details.brandKeys)],
  ['measure', wordSet(details.measureKeys)],
  ['skipped', wordSet(details.skippedKeys)],
];
const SKIPPED_WORDS = termSet(details.skippedWords);
const keyWords = oncePer(({ words, table, attributes }: Lexicon) => ({
  minor: termSet([...words('minorKeys')].join(' ')),
  secondary: termSet([...words('secondaryKeys')].join(' ')),
  attributes: [...table('detailKeys')].map(([name, list]) => [name, termSet(list)] as const),
  names: new Map(attributes.map((name) => [nameOf(name), name])),
}));
const EMPTY = wordSet(details.empty);

const tidy = (text: string) => text.toLowerCase().replace(/\s+/g, ' ').trim();
const nameOf = (key: string) => tidy(key.replace(/_|(?<=[a-z]{3})(?=[A-Z][a-z])/g, ' '));
const roles = remembered<Role>();
const fields = remembered<Field>();

export function roleOf(key: string): Role {
  return roles([key], () => {
    const name = nameOf(key);
    const tokens = tokenize(name);
    const skipped = !tokens.length || tokens.some(({ term }) => SKIPPED_WORDS.has(term));
    return ROLE_KEYS.find(([, keys]) => keys.has(name))?.[0] ?? (skipped ? 'skipped' : 'trait');
  });
}

export function fieldOf(key: string, lexicon: Lexicon): Field {
  return fields([lexicon, key], () => {
    const [name, role, { minor, secondary, attributes, names }] = [
      nameOf(key),
      roleOf(key),
      keyWords(lexicon),
    ];
    const tokens = tokenize(name);
    const holds = (words: ReadonlySet<string>) => tokens.some(({ term }) => words.has(term));
    const named = names.get(tokens.map(({ word }) => word).join(' '));
    const attribute =
      attributes.find(([, words]) => holds(words))?.[0] ?? (named === 'type' ? undefined : named);
    const plain = named !== undefined;
    const principal = (attribute !== undefined || role === 'type') && !holds(secondary);
    return { name, role, attribute, plain, reliability: holds(minor) ? 1 : principal ? 3 : 2 };
  });
}

/** The values that one field lists, in lower case, without those that say nothing ("N/A"). */
export function valuesIn(text: string): string[] {
  return text
    .split(/,(?!\d{3})|[;|]/)
    .map(tidy)
    .filter((value) => value && !EMPTY.has(value));
}

/** The first filled detail with this role, or the empty text. */
export function detailWithRole(all: Record<string, string>, role: Role): string {
  for (const key in all) if (all[key] && roleOf(key) === role) return all[key];
  return '';
}
