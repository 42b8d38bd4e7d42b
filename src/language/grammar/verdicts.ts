import { firstWord } from '../pieces/piece.ts';
import { isOneOf } from '../words/classes.ts';
import { LIGHT } from '../words/lists.ts';
import type { Claim } from './claim.ts';
import { isAspectAlone, isCue, isPhrase, typeOf, type Unit } from './phrases.ts';
import { OF_ABSENCE, type Predicate } from './predicates.ts';
import type { Ruling } from './reach.ts';

/** How many units away a predicate and its subject or object may stand. */
export const LOOK = 8;

function continuesList(earlier: Claim, { phrase }: Claim): boolean {
  const headed = Boolean(typeOf(earlier.phrase)) && !typeOf(phrase);
  // In "I want black and leather is out", black is spoken for.
  const spokenFor =
    phrase.link === 'and' && (earlier.via === 'negation' || (earlier.via !== null && !earlier.phrase.link));
  return (
    phrase.link !== null && !headed && !spokenFor && isAspectAlone(earlier.phrase) === isAspectAlone(phrase)
  );
}

/** The list of things that stands just before a cue, as its subject would. */
export function subjectsBefore(units: readonly Unit[], at: number, claims: readonly Claim[]): Claim[] {
  let back = at - 1;
  for (; back >= 0 && !isPhrase(units[back]); back--) {
    const parted = isCue(
      units[back],
      'which',
      'and',
      'i',
      'she',
      'my',
      'for',
      'with',
      'to',
      'near',
      'without',
    );
    if (parted || at - back > LOOK) return [];
  }
  if (back < 0) return [];
  let first = claims.length - 1;
  while (first > 0 && claims.length - first < LOOK && continuesList(claims[first - 1], claims[first]))
    first--;
  // In "leather for work is out", the subject is the leather.
  const modifier =
    isOneOf(claims[first].phrase.preposition, 'for', 'near', 'in') &&
    first > 0 &&
    !typeOf(claims[first - 1].phrase);
  return modifier ? [claims[first - 1]] : claims.slice(first);
}

/** Whether a predicate speaks of what stands before it. */
export function looksBehind(
  { looks }: Predicate,
  subjects: readonly Claim[],
  ahead: readonly Unit[],
): boolean {
  if (looks === 'behind') return true;
  const last = subjects.at(-1);
  if (!last) return false;
  if (looks === 'either') {
    const introduced =
      isCue(ahead[0], 'which', 'the', 'with', 'is', 'any') ||
      (ahead[0]?.kind === 'filler' && firstWord(ahead[0]) === 'about');
    return !ahead.some(isPhrase) || !(introduced || typeOf(last.phrase));
  }
  const ends = ahead.every(
    (unit) =>
      isCue(unit, 'pronoun', 'which', 'the', 'anymore', 'stressed', 'corrects') ||
      (unit.kind === 'filler' && LIGHT.has(firstWord(unit))),
  );
  return ends && last.via === null && !typeOf(last.phrase);
}

/** Gives the subjects the verdict that follows them. One that is not `stated` may be a mere "ok". */
export function passVerdict(
  subjects: readonly Claim[],
  { stance, via, tone }: Ruling,
  stated: boolean,
): void {
  for (const claim of subjects) {
    const { link } = claim.phrase;
    const denied =
      claim.stance === 'avoid' && claim.via === 'negation' && !(link === 'and' && subjects.length === 1);
    const spokenFor = claim.stance !== 'want' && !denied && !link && claim.via !== 'surfeit';
    const untouched =
      claim.stance === 'aside'
        ? typeOf(claim.phrase) || stance === 'want'
        : spokenFor || (!stated && (denied || claim.via !== null || typeOf(claim.phrase)));
    if (untouched) continue;
    claim.stance = denied ? OF_ABSENCE[stance] : stance;
    claim.via = denied && claim.stance === 'avoid' ? 'negation' : via;
    claim.hedged ||= tone === 'hedged';
    claim.stressed ||= tone === 'stressed';
  }
}
