import type { Claim } from '../grammar/claim.ts';
import { typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { lastWord } from '../pieces/piece.ts';
import type { Session } from '../draft/session.ts';
import { categoryIn, kinship, type Topic } from './category.ts';
import { unwantType } from './unwanted.ts';
import { wantType } from './wanted.ts';

/** Applies what a claim says about the type that it names. */
export function applyType(session: Session, claim: Claim, statement: Statement): Topic {
  const { draft } = session;
  const { phrase, stance } = claim;
  const named = categoryIn(phrase.items, session.lexicon)!;
  session.understood = true;
  if (stance === 'aside') return 'elsewhere';
  if (stance === 'want') return wantType(session, named, claim, statement);
  const excluded = draft.exclusions.filter(
    ({ wish }) => (wish.concept ?? wish.value) === named.concept || wish.value === lastWord(typeOf(phrase)),
  );
  if (excluded.length && stance !== 'avoid' && stance !== 'waive') {
    draft.remove(excluded, 'removed');
    return 'elsewhere';
  }
  if (stance === 'tolerate')
    return draft.category && kinship(named, draft.category, session.lexicon) === 'other'
      ? 'elsewhere'
      : 'product';
  return (stance === 'allow' ? wantType : unwantType)(session, named, claim, statement);
}
