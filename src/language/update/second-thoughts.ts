import type { Claim } from '../grammar/claim.ts';
import { isCue, isPhrase, typeOf } from '../grammar/phrases.ts';
import type { Stance } from '../grammar/predicates.ts';
import type { Statement } from '../grammar/statements.ts';
import { firstWord } from '../pieces/piece.ts';
import { kindOf } from '../words/english.ts';
import { APPROVING, LIGHT, TALK } from '../words/lists.ts';
import type { Named } from './naming.ts';
import type { Session } from './session.ts';
import { meantBy } from './wishes.ts';

/** The clause says something about its phrases that no table accounts for. */
function saysMore({ units }: Statement, claim: Claim): boolean {
  return units.some((unit, at) => {
    if (isPhrase(unit))
      return (
        unit !== claim.phrase &&
        !unit.link &&
        unit.preposition !== 'with' &&
        unit.items.every(({ kind }) => kind === 'word') &&
        units.slice(0, at).some((each) => isCue(each, 'is', 'should'))
      );
    const word = firstWord(unit);
    return (
      unit.kind === 'filler' &&
      !LIGHT.has(word) &&
      !TALK.has(word) &&
      /^(?:action|participle|other|quality)$/.test(kindOf(word) ?? '') &&
      !word.endsWith('ly')
    );
  });
}

/**
 * People have endless ways to change their minds ("I went overboard on the velvet"), but seldom bring up a settled
 * point only to agree with it. So words about one that the grammar cannot follow are taken to withdraw it.
 */
export function secondThought(
  session: Session,
  { wish }: Named,
  claim: Claim,
  statement: Statement,
): Stance | undefined {
  if (
    claim.stance !== 'want' ||
    claim.via !== null ||
    claim.stressed ||
    session.quotes ||
    typeOf(claim.phrase)
  )
    return undefined;
  const earlier = session.draft.entries.filter(({ held }) => held);
  const meant = meantBy(wish, earlier).filter(
    (entry) => (entry.wish.concept ?? entry.wish.value) === (wish.concept ?? wish.value) || !wish.concept,
  );
  if (!meant.length) return undefined;
  if (meant[0].wish.polarity === 'avoid') return saysMore(statement, claim) ? 'tolerate' : undefined;
  const agrees =
    (['keeps', 'same', 'only', 'adds'] as const).some((tone) => statement.tones.has(tone)) ||
    statement.units.some(
      (unit) =>
        !isPhrase(unit) &&
        (APPROVING.has(firstWord(unit)) || firstWord(unit) === 'still' || isCue(unit, 'pair')),
    );
  return !agrees && saysMore(statement, claim) ? 'waive' : undefined;
}
