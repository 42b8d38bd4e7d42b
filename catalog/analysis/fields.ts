import type { Reliability } from '../../src/analysis/concept.ts';
import { isBuiltInAttribute } from './lexicon.ts';
import { tokenize } from '../../src/analysis/normalize.ts';
import details from './data/details.json';
import { remembered } from './remembered.ts';
import { termSet, wordSet } from './word-lists.ts';

type Role = 'type' | 'tags' | 'brand' | 'measure' | 'skipped' | 'trait';

/** What the key of a detail or an option says of its value. */
export interface Field {
  /** The key in lower case, with spaces between its words. */
  name: string;
  role: Role;
  /** The built-in attribute that it holds: `material` for "Lining Fabric". */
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
const MINOR_WORDS = termSet(details.minorWords);
const SECONDARY_WORDS = termSet(details.secondaryWords);
const ATTRIBUTE_WORDS = Object.entries(details.attributeWords).map(
  ([name, words]) => [name, termSet(words)] as const,
);
const EMPTY = wordSet(details.empty);

const tidy = (text: string) => text.toLowerCase().replace(/\s+/g, ' ').trim();
const fields = remembered<Field>();

export function fieldOf(key: string): Field {
  return fields([key], () => {
    const name = tidy(key.replace(/_|(?<=[a-z]{3})(?=[A-Z][a-z])/g, ' '));
    const tokens = tokenize(name);
    const holds = (words: ReadonlySet<string>) => tokens.some(({ term }) => words.has(term));
    const listed = ROLE_KEYS.find(([, keys]) => keys.has(name))?.[0];
    const role = listed ?? (!tokens.length || holds(SKIPPED_WORDS) ? 'skipped' : 'trait');
    const attribute = ATTRIBUTE_WORDS.find(([, words]) => holds(words))?.[0];
    const plain = tokens.length === 1 && isBuiltInAttribute(tokens[0].word);
    const principal = (attribute !== undefined || role === 'type') && !holds(SECONDARY_WORDS);
    return { name, role, attribute, plain, reliability: holds(MINOR_WORDS) ? 1 : principal ? 3 : 2 };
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
  for (const key in all) if (all[key] && fieldOf(key).role === role) return all[key];
  return '';
}
