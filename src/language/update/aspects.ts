import { NO_PRICE } from '../../dialogue/reduce.ts';
import type { Claim } from '../grammar/claim.ts';
import type { Statement } from '../grammar/statements.ts';
import { attributeOf, lastWord, type PieceOf } from '../pieces/piece.ts';
import { textOf } from '../words/words.ts';
import { says } from './commands.ts';
import type { Draft } from '../draft/draft.ts';
import type { Session } from '../draft/session.ts';

/** "Cost be damned", "one maker is as good as another": the clause shrugs, and the message offers no value. */
function shrugsAt(attribute: string, { via }: Claim, { gists }: Statement, { statements }: Session): boolean {
  const valued = statements.some(({ claims }) =>
    claims.some(({ phrase }) =>
      phrase.items.some((item) => attributeOf(item) === attribute || item.kind === 'amount'),
    ),
  );
  const sorted = attribute === 'budget' && says(statements, 'cheap', 'pricey');
  return via === null && gists.has('indifference') && !valued && !sorted;
}

/** The message speaks of the budget in order to set one, or to keep it low. */
function setsBudget({ phrase, stance }: Claim, { claims, commands }: Statement): boolean {
  return (
    claims.some((each) => each.phrase.items[0].kind === 'amount' && each.stance !== 'drop') ||
    commands.some(({ name }) => name === 'pricey') ||
    (stance === 'avoid' && /^(?:spend|pay|afford|money)/.test(lastWord(phrase.items[0])))
  );
}

function withdrawBudget(draft: Draft, named: string): void {
  if (/minimum|lower/.test(named)) draft.price = { ...draft.price, min: null };
  else if (/maximum|upper|ceiling/.test(named)) draft.price = { ...draft.price, max: null };
  else draft.price = NO_PRICE;
  if (draft.sort === 'price_low') draft.sort = 'relevance';
}

/** "Any colour", "forget the budget", "a different brand". */
export function applyAspect(
  session: Session,
  aspect: PieceOf<'aspect'>,
  claim: Claim,
  statement: Statement,
): void {
  const { draft } = session;
  const { attribute } = aspect;
  const { phrase, stance, via } = claim;
  if (session.overrides && session.quotes) return;
  const exhausted = says(session.statements, 'exhausted');
  const passing = exhausted || says([statement], 'unsure');
  const alone = session.statements.flatMap(({ claims }) => claims).length === 1;
  const indifferent =
    phrase.determiner === 'any' ||
    says(alone ? session.statements : [statement], 'declined') ||
    (stance !== 'want' && stance !== 'aside') ||
    (!session.quotes && shrugsAt(attribute, claim, statement, session));
  if (!passing && !indifferent && phrase.determiner !== 'different') return;
  session.understood = true;
  if (attribute === 'budget' && setsBudget(claim, statement)) return;
  const dislikes =
    phrase.determiner === 'different' ||
    via === 'swap' ||
    (stance === 'avoid' && phrase.determiner === 'the');
  if (!dislikes) {
    draft.markNoPreference(attribute === 'category' ? 'type' : attribute);
    session.passed ??= exhausted ? 'exhausted' : 'declined';
  }
  if (passing || session.quotes) return;
  if (attribute === 'budget') withdrawBudget(draft, textOf(aspect.words));
  const earlier = draft.entries.filter(
    ({ wish, epoch, held }) =>
      wish.attribute === attribute &&
      !wish.allergy &&
      (epoch < draft.epoch || (held && phrase.determiner === 'any') || via === 'care'),
  );
  const wants = earlier.filter(({ wish }) => wish.polarity === 'want');
  const lifts = !wants.length && !dislikes && (session.corrects || via === 'forget' || via === 'remove');
  draft.remove(lifts ? earlier : wants, dislikes ? 'replaced' : 'removed');
}
