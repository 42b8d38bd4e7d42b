import { lastList, type Claim } from './claim.ts';
import { startsSentence } from './clauses.ts';
import { isAspectAlone, isCue, spokenWords, typeOf } from './phrases.ts';
import type { Statement } from './statements.ts';

/** What a clause is about: its subject if it has one ("velcro is for kids"), or else the list that it ends with. */
function topicOf({ units, claims }: Statement): Claim[] {
  const copula = units.findIndex((unit) => isCue(unit, 'is'));
  const subjects = claims.filter(({ phrase }) => units.slice(0, Math.max(0, copula)).includes(phrase));
  return lastList(subjects.length ? subjects : claims);
}

/** "Velcro, so I never have to tie them" and "lined, so nothing shows" give a reason, and no verdict. */
function isReason({ units, subject }: Statement): boolean {
  const words = spokenWords(units).join(' ');
  return (
    /^so (?:that )?nothing \w/.test(words) ||
    (subject !== 'it' && /\b(?:never|not|dont|doesnt|wont) (?:have to \w|need to \w|get\b)/.test(words))
  );
}

/** "Leather? No thanks." and "wool, can't stand it" speak of the clause before. */
export function tieLooseEnd(statement: Statement, previous: Statement, isLast: boolean): void {
  const targets = topicOf(previous).filter(
    ({ stance, via }) => stance === 'want' || (stance === 'aside' && (via === null || via === 'own')),
  );
  // "Wool, or I'm not buying" insists on it.
  const ultimatum = isCue(previous.units.at(-1), 'or') || isCue(statement.units[0], 'or');
  if (ultimatum || isReason(statement)) return;
  const asked = /[?:]/.test(statement.opening);
  const refusal = statement.commands.find(
    ({ name }) => name === 'refusal' || (name === 'displeased' && statement.units.length < 3),
  );
  const end =
    statement.looseEnds[0] ??
    (refusal &&
    (asked || isLast || /[-–—]/.test(statement.opening)) &&
    !startsSentence({ ...statement, opening: statement.opening.replace('?', '') })
      ? { stance: 'avoid', pointsBack: false }
      : undefined);
  if (
    !end ||
    !targets.length ||
    end.stance === 'want' ||
    statement.claims.some(({ stance }) => stance === 'want')
  )
    return;
  // "It's charms I hate" has no pause between the thing and its verdict.
  const cleft = statement.opening === '' && statement.subject === 'i' && !end.pointsBack;
  const named =
    targets.every(({ via }) => via === null) &&
    (previous.subject === null || (cleft && previous.subject === 'it'));
  const aspects = targets.every(({ phrase }) => isAspectAlone(phrase));
  const listed = targets.length > 1 && end.stance !== 'avoid';
  const firm = end.stance === 'avoid' || end.stance === 'shed';
  const close = asked || statement.opening === '' || /[-–—…]|\.\./.test(statement.opening);
  const quoted = targets.some(
    ({ phrase }) =>
      (phrase.items[0].kind === 'quote' && !(refusal && statement.opening.includes('?'))) ||
      phrase.items[0].kind === 'amount',
  );
  if (
    quoted ||
    (listed && !aspects && !asked) ||
    targets.some(({ phrase }) => typeOf(phrase) && !((asked || cleft) && phrase.items.length === 1))
  )
    return;
  const fronted = named && (close || (firm && !startsSentence(statement)));
  const anothers = previous.subject === 'she' && statement.subject === 'i';
  const pointed =
    end.pointsBack && !anothers && (firm || end.stance === 'waive' || statement.subject !== 'it');
  if (!aspects && !fronted && !pointed) return;
  for (const claim of targets) claim.stance = end.stance;
  if (refusal) for (const claim of targets) claim.via ??= 'negation';
  statement.looseEnds = [];
  statement.commands = statement.commands.filter((command) => command !== refusal);
}

/** "I need shoes for my dress. It's green." The second sentence is about the dress. */
export function continueAside(statement: Statement, previous: Statement): void {
  const last = previous.claims.at(-1);
  const describes =
    statement.subject === 'it' &&
    statement.claims.every(({ via }) => via === null) &&
    !statement.units.some((unit) => isCue(unit, 'should', 'for', 'hedged'));
  const relative = isCue(statement.units[0], 'which');
  // "The shirt it's going on is white".
  const embedded =
    describes && !statement.opening && previous.units.length === 2 && last?.phrase.determiner === 'the';
  if (last && (last.stance === 'aside' || embedded) && typeOf(last.phrase) && (describes || relative))
    for (const claim of statement.claims) claim.stance = 'aside';
}
