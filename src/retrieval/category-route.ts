import type { Category } from '../dialogue/state.ts';
import { allOf, inColumns, phrase } from '../store/match.ts';
import { ancestorsOf, isBuiltInConcept } from '../text/lexicon.ts';
import { terms } from '../text/normalize.ts';
import { gradeByFacts } from './fact-route.ts';
import { Grade, raise, silentGrades, type Grades } from './grade.ts';
import type { Lookups } from './lookups.ts';

/** The widest kind of thing below a whole department: tops for a hoodie, but nothing for a dress, whose parent is all clothing. */
function familyOf(type: string): string | undefined {
  return ancestorsOf({ attribute: 'type', value: type }).at(-2)?.value;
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

/**
 * Grades products on being the kind of thing asked for. A shop's own category can be wrong and shoppers name things
 * loosely, so a kindred type, or one whose listing uses the name, is `Doubtful` and not `Lacks`.
 */
export function gradeCategory(lookups: Lookups, { value, concept }: Category): Grades {
  const { catalog } = lookups;
  const type = { attribute: 'type', value: concept ?? value };
  const known = isBuiltInConcept(type);
  const grades = gradeByFacts(catalog, type);
  const named = gradeByName(lookups, value, !known);
  const family = familyOf(type.value);
  const kin = family === undefined ? undefined : gradeByFacts(catalog, { attribute: 'type', value: family });
  for (let row = 0; row < grades.length; row++) {
    const grade = grades[row];
    if (grade >= Grade.Near) continue;
    const isNamed = named[row] > Grade.Silent;
    const isRival = grade < Grade.Silent || grade === Grade.Contested;
    if (isNamed && !(known && isRival))
      grades[row] = isRival ? Math.min(named[row], Grade.Prose) : named[row];
    else if (isNamed || grade === Grade.Contested) grades[row] = Grade.Contested;
    else if (grade !== Grade.Broader)
      grades[row] = kin && kin[row] > Grade.Near ? Grade.Doubtful : Grade.Lacks;
  }
  return grades;
}
