import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import type { Category } from '../dialogue/state.ts';
import { allOf, inColumns, phrase } from '../store/match.ts';
import { terms } from '../analysis/normalize.ts';
import { gradeByFacts } from './fact-route.ts';
import { Grade, raise, silentGrades, type Grades } from './grade.ts';
import type { Lookups } from './lookups.ts';

const SET = { attribute: 'type', value: 'set' };

/** The widest kind of thing below a whole department: tops for a hoodie, but nothing for a dress, whose parent is all clothing. */
function familyOf(type: string, lexicon: Lexicon): string | undefined {
  return lexicon.ancestorsOf({ attribute: 'type', value: type }).at(-2)?.value;
}

function gradeByName(lookups: Lookups, name: string, inProseToo: boolean): Grades {
  const grades = silentGrades(lookups.catalog.size);
  const words = terms(name).map((term) => phrase([term]));
  if (!words.length) return grades;
  if (inProseToo) {
    raise(grades, lookups.rows(allOf(words)), Grade.Broader);
    if (words.length > 1)
      raise(grades, lookups.rows(inColumns(['title', 'category'], words.at(-1)!)), Grade.Broader);
  }
  raise(grades, lookups.rows(inColumns(['title', 'category'], allOf(words))), Grade.Bullet);
  return grades;
}

function combine(known: boolean, byFacts: number, byName: number, isKin: boolean): number {
  if (byFacts >= Grade.Near) return byFacts;
  const isNamed = byName > Grade.Silent;
  const isRival = byFacts < Grade.Silent || byFacts === Grade.Contested;
  if (isNamed && !(known && isRival)) return isRival ? Math.min(byName, Grade.Prose) : byName;
  if (isNamed || byFacts === Grade.Contested) return Grade.Contested;
  if (byFacts === Grade.Broader) return byFacts;
  return isKin ? Grade.Doubtful : Grade.Lacks;
}

/** Every outcome of `combine`, for a type that the lexicon does not know and for one that it does. */
const COMBINED = [false, true].map((known) =>
  new Uint8Array(512).map((_, key) => combine(known, key >> 5, (key >> 1) & 15, (key & 1) === 1)),
);

/** Turns the grades by name into the final ones. */
function combineAll(grades: Grades, table: Uint8Array, byFacts: Grades, kin: Grades, sets: Grades): Grades {
  const { Near: near, Contested: contested } = Grade;
  for (let row = 0; row < grades.length; row++) {
    const grade = table[(byFacts[row] << 5) | (grades[row] << 1) | (kin[row] > near ? 1 : 0)];
    // A set that has the garment as one of its pieces comes close.
    grades[row] = grade === contested && sets[row] > near ? near : grade;
  }
  return grades;
}

/**
 * Grades products on being the kind of thing asked for. A shop's own category can be wrong and shoppers name things
 * loosely, so a kindred type, or one whose listing uses the name, is `Doubtful` and not `Lacks`.
 */
export function gradeCategory(lookups: Lookups, { value, concept }: Category): Grades {
  const { catalog } = lookups;
  const type = { attribute: 'type', value: concept ?? value };
  const known = catalog.lexicon.isBuiltInConcept(type);
  const byFacts = gradeByFacts(catalog, type);
  const family = familyOf(type.value, catalog.lexicon);
  const kin = family === undefined ? byFacts : gradeByFacts(catalog, { attribute: 'type', value: family });
  const sets = gradeByFacts(catalog, SET);
  return combineAll(gradeByName(lookups, value, !known), COMBINED[Number(known)], byFacts, kin, sets);
}
