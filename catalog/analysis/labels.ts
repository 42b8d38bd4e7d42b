import type { Concept } from '../../src/analysis/concept.ts';
import { ancestorsOf } from './lexicon.ts';
import cues from './data/cues.json';
import { readPassage } from './passage.ts';
import { remembered } from './remembered.ts';
import { listedTypes, type TypeName } from './type-names.ts';
import { termSet, wordSet } from './word-lists.ts';

/** What the name of a category, a type field or a tag says of the kind of product. */
export interface Label {
  /** Tidied, for use as a type of the catalog's own. */
  name: string;
  types: TypeName[];
  department: 'apparel' | 'other' | null;
  /** It names no kind of product: "Sale", "Women". */
  vague: boolean;
}

const APPAREL_DEPARTMENTS = termSet(cues.apparelDepartments);
const OTHER_DEPARTMENTS = termSet(cues.otherDepartments);
const VAGUE_CATEGORIES = wordSet(cues.vagueCategories);
const MAX_NAME_LENGTH = 60;

const roots = remembered<string>();

/** The department of a type: clothing, shoes, bag, jewelry or accessories. */
export function rootOf(type: Concept): string {
  return roots(
    [type.value],
    () => (ancestorsOf(type).find((each) => !ancestorsOf(each).length) ?? type).value,
  );
}

const labels = remembered<Label>();

export function readLabel(text: string): Label {
  return labels([text], () => {
    const name = text.toLowerCase().replace(/\s+/g, ' ').trim();
    const passage = readPassage(name);
    const { tokens, mentions } = passage;
    const types = listedTypes(passage);
    const holds = (words: ReadonlySet<string>) => tokens.some(({ term }) => words.has(term));
    const isOther =
      holds(OTHER_DEPARTMENTS) && types.every((type) => type.ambiguous || type.value === 'accessories');
    const department = holds(APPAREL_DEPARTMENTS) ? 'apparel' : isOther ? 'other' : null;
    const onlyAudience = mentions.some(
      (each) => each.attribute === 'audience' && each.to - each.from === tokens.length,
    );
    const mixed = new Set(types.map(rootOf)).size > 1;
    const vague =
      mixed || onlyAudience || !tokens.length || VAGUE_CATEGORIES.has(name) || name.length > MAX_NAME_LENGTH;
    return { name, types: mixed ? [] : types, department, vague };
  });
}
