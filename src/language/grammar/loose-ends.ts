import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { LIGHT, TALK } from '../words/lists.ts';
import type { LooseEnd } from './claim.ts';
import { isCue, wordOf, type Unit } from './phrases.ts';
import type { Stance } from './predicates.ts';
import { LOOK } from './verdicts.ts';

const isPointer = (unit: Unit) => isCue(unit, 'pronoun') || isWordOf('demonstrative', wordOf(unit));

/** A verdict with no subject in its clause: "that's fine", "not important". Nothing, if it is part of a remark. */
export function looseVerdict(units: readonly Unit[], at: number, stance: Stance): LooseEnd[] {
  const pointsBack =
    isCue(units[0], 'pronoun', 'its', 'which', 'the') ||
    (at > 1 && isPointer(units[at - 1])) ||
    isOneOf(wordOf(units[0]), 'both', 'all', 'either') ||
    (isCue(units[0], 'but', 'because', 'corrects', 'and') && isCue(units[1], 'pronoun', 'its', 'which'));
  const bare = units
    .slice(0, at)
    .every(
      (unit) =>
        unit.kind === 'filler' || isCue(unit, 'not', 'is', 'should', 'but', 'i', 'corrects', 'stressed', 'a'),
    );
  return pointsBack || bare ? [{ stance, pointsBack }] : [];
}

/** A predicate that found no object: "I hate it". Nothing, if it may have one that was not understood. */
export function loosePredicate(units: readonly Unit[], stance: Stance): LooseEnd[] {
  const last = wordOf(units.at(-1));
  if (
    stance === 'avoid' &&
    units.at(-1)!.kind === 'filler' &&
    !LIGHT.has(last) &&
    !TALK.has(last) &&
    kindOf(last) === 'quality'
  )
    return [];
  return [{ stance, pointsBack: units.slice(1).some(isPointer) }];
}

/** Nothing of weight follows the negation, so it denies what came before: "pompoms, absolutely not". */
export function endsClause(units: readonly Unit[], at: number): boolean {
  return (
    !(isCue(units[at - 1], 'which') && at > 1) &&
    units
      .slice(at + 1, at + 1 + LOOK)
      .every(
        (unit) =>
          isCue(unit, 'idiom', 'stressed', 'anymore', 'pronoun', 'which', 'the', 'for') ||
          LIGHT.has(wordOf(unit)),
      )
  );
}
