import { isVagueShelf, shelfName } from '../../analysis/listing.ts';
import type { Concept } from '../../analysis/concept.ts';
import { ancestorsOf, lexicon } from './lexicon.ts';
import cues from './data/cues.json';
import { readPassage } from '../../analysis/passage.ts';
import { remembered } from '../../common/remembered.ts';
import { listedTypes, type TypeName } from './type-names.ts';
import { termSet } from '../../analysis/word-lists.ts';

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
    const name = shelfName(text);
    const passage = readPassage(name, lexicon);
    const { tokens } = passage;
    const types = listedTypes(passage);
    const holds = (words: ReadonlySet<string>) => tokens.some(({ term }) => words.has(term));
    const isOther =
      holds(OTHER_DEPARTMENTS) && types.every((type) => type.ambiguous || type.value === 'accessories');
    const department = holds(APPAREL_DEPARTMENTS) ? 'apparel' : isOther ? 'other' : null;

    const mixed = new Set(types.map(rootOf)).size > 1;
    const vague = mixed || isVagueShelf(passage);
    return { name, types: mixed ? [] : types, department, vague };
  });
}
