import { kindOf } from '../../analysis/english.ts';
import type { Claim } from './claim.ts';
import { isCue, isPhrase, isSetting, typeOf, wordOf, type Unit } from './phrases.ts';
import { predicateOf } from './predicates.ts';
import type { Statement } from './statements.ts';

const isMerelyNamed = ({ phrase, stance, via }: Claim) =>
  stance === 'want' &&
  via === null &&
  phrase.determiner !== 'my' &&
  !isSetting(phrase) &&
  !typeOf(phrase) &&
  phrase.items.some((item) => item.kind === 'concept' && !item.mentions[0].lay);

/** "Wool isn't going to happen", "orange does nothing for me": a denial follows the thing, and denies nothing else. */
function isDismissed(units: readonly Unit[], denial: number, last: Claim): boolean {
  const after = units.slice(denial + 1);
  const verb = isCue(units[denial - 1], 'is', 'should') || /nt$/.test(wordOf(units[denial]));
  return (
    verb &&
    units.indexOf(last.phrase) < denial &&
    after.length > 0 &&
    after.every((unit) => !isPhrase(unit) && !predicateOf(unit) && !isCue(unit, 'cheap', 'pricey', 'excess'))
  );
}

/** It has a subject or a verb, so its harsh word is no motif, as in "a zombie print". */
const isSentence = ({ subject, units }: Statement) =>
  !units.some((unit) => isCue(unit, 'with')) &&
  (subject !== null ||
    units.some((unit) => isCue(unit, 'is', 'should') || kindOf(wordOf(unit)) === 'action'));

/** "Cotton for my eczema" is asked for because of the harm. */
function isRemedy({ gists, units }: Statement, { phrase }: Claim): boolean {
  const after = units.slice(units.indexOf(phrase) + 1);
  const link = after.find((unit) => isCue(unit, 'for', 'to', 'is'));
  return gists.has('remedy') || isCue(link, 'for', 'to');
}

/**
 * People have endless ways to speak ill of a thing ("I get blisters from plastic", "yellow is a crime"). Where no
 * predicate fits, one harsh word or one spare denial turns the thing down, and the two together cancel out.
 */
export function readGrievance(statement: Statement): void {
  const { units, claims, gists } = statement;
  const named = claims.filter(isMerelyNamed);
  if (!named.length || units.some((unit) => isCue(unit, 'which', 'without', 'pair'))) return;
  const harms = units.some((unit) => isCue(unit, 'harm'));
  const harsh = harms || (gists.has('harsh') && isSentence(statement));
  const denial = units.findIndex((unit) => isCue(unit, 'not', 'no'));
  const turnedDown = harsh
    ? denial < 0 && !isRemedy(statement, named[0])
    : denial > 0 && isDismissed(units, denial, named.at(-1)!);
  if (!turnedDown) return;
  for (const claim of named)
    Object.assign(claim, { stance: 'avoid', via: 'condemn', hedged: harsh && !harms });
  for (const claim of claims) if (claim.stance === 'want' && !isSetting(claim.phrase)) claim.stance = 'aside';
}
