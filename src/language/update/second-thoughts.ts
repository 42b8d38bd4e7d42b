import type { Wish } from '../../dialogue/state.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, isPhrase, piecesOf, spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Stance } from '../grammar/predicates.ts';
import type { Statement } from '../grammar/statements.ts';
import { firstWord } from '../pieces/piece.ts';
import { isOneOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { APPROVING, LIGHT, TALK } from '../words/lists.ts';
import { says } from './commands.ts';
import { namesIn } from '../draft/naming.ts';
import { hasTone, type Session } from '../draft/session.ts';
import { competes, meantBy } from '../draft/wishes.ts';

interface Case {
  session: Session;
  /** The wish that stood before this message, and that the claim brings up again. */
  held: Wish;
  claim: Claim;
  statement: Statement;
}

/** The clause says something about its phrases that no table accounts for. */
function saysMore({ statement: { units, tones }, claim }: Case): boolean {
  const unexplained = units.some((unit, at) => {
    if (isPhrase(unit))
      return (
        !unit.link &&
        unit.preposition !== 'with' &&
        (unit === claim.phrase ? unit.items.length > 1 : unit.items.every(({ kind }) => kind === 'word')) &&
        units.slice(0, at).some((each) => isCue(each, 'is', 'should')) &&
        (unit !== claim.phrase || spokenWords(units).includes('was'))
      );
    const word = firstWord(unit);
    return (
      unit.kind === 'filler' &&
      !LIGHT.has(word) &&
      !TALK.has(word) &&
      isOneOf(kindOf(word), 'action', 'participle', 'other', 'quality') &&
      !word.endsWith('ly')
    );
  });
  return unexplained || tones.has('anymore');
}

function agrees({ statement: { tones, units }, claim }: Case): boolean {
  return (
    claim.stressed ||
    (['keeps', 'same', 'only', 'adds'] as const).some((tone) => tones.has(tone)) ||
    units.some(
      (unit) =>
        !isPhrase(unit) &&
        (APPROVING.has(firstWord(unit)) || firstWord(unit) === 'still' || isCue(unit, 'pair')),
    )
  );
}

/** The other claims of the message that ask for something in the held wish's place. */
function rivalsOf({ session, held, claim }: Case): Claim[] {
  return session.statements
    .flatMap(({ claims }) => claims)
    .filter(
      (other) =>
        other !== claim &&
        other.stance !== 'aside' &&
        namesIn(other.phrase.items, session.lexicon).some(
          ({ wish }) =>
            competes(held, wish, session.lexicon) &&
            !session.state.constraints.some(({ concept }) => concept === wish.concept),
        ),
    );
}

/** "Blue beats red": the new one is no alternative or companion to the old, so it takes its place. */
function isOutbid(given: Case): boolean {
  const { session, claim, statement } = given;
  const joined = (one: Claim, other: Claim) =>
    statement.claims.includes(other) &&
    statement.claims.indexOf(other) < statement.claims.indexOf(one) &&
    (one.phrase.link !== null || one.phrase.preposition === 'with');
  return (
    !hasTone(session, 'adds') &&
    !statement.tones.has('keeps') &&
    !hasTone(session, 'same') &&
    rivalsOf(given).some(
      (rival) =>
        rival.stance === 'want' &&
        !joined(rival, claim) &&
        !joined(claim, rival) &&
        !(rival.phrase.link && !statement.claims.includes(rival)),
    )
  );
}

/** A later clause waves away what this one recalls: "I said no red, but it's fine". */
function relents({ session: { statements }, statement }: Case): boolean {
  const later = statements.slice(statements.indexOf(statement) + 1);
  return (
    says(later, 'retract') ||
    later.some(({ looseEnds }) => looseEnds.some(({ stance }) => stance !== 'want' && stance !== 'avoid'))
  );
}

const recalls = ({ statement: { gists, units } }: Case) =>
  gists.has('recalled') || gists.has('rule') || spokenWords(units)[0] === 'about';
const insists = ({ statement }: Case) => statement.gists.has('stands');
const isPast = ({ statement: { units }, claim }: Case) =>
  isOneOf(
    spokenWords(units.slice(units.indexOf(claim.phrase) + 1)).find((word) =>
      isOneOf(word, 'is', 'was', 'were'),
    ),
    'was',
    'were',
  );

/** The clause is little more than the thing's name: "wool then", "actually, in red". */
function isPlainRequest(given: Case): boolean {
  const { subject, units, claims } = given.statement;
  // "Red is what I want" asks for its subject.
  const { statements } = given.session;
  const ending = statements
    .slice(statements.indexOf(given.statement))
    .slice(0, 2)
    .flatMap((each) => each.units);
  const cleft =
    isCue(units[units.indexOf(given.claim.phrase) + 1], 'is') &&
    ending.some((unit) => isCue(unit, 'request', 'need')) &&
    !ending.some((unit) => isCue(unit, 'not', 'no'));
  if (cleft) return true;
  const asks = piecesOf(units.at(-1)!).at(-1)!.words.at(-1)!.after.includes('?');
  return (
    subject === null &&
    !asks &&
    !saysMore(given) &&
    !units.some((unit) => isCue(unit, 'is', 'should', 'pronoun')) &&
    claims[0].phrase.items[0].kind !== 'reference' &&
    !isOneOf(spokenWords(units)[0], 'these', 'those')
  );
}

type Rule = [name: string, stance: Stance, holds: (given: Case) => boolean];

const OF_WISH: Rule[] = [
  [
    'a wish spoken of as a rule',
    'waive',
    ({ claim, statement }) => claim.stance === 'avoid' && statement.gists.has('rule'),
  ],
  [
    'an object added to the last removal',
    'waive',
    ({ claim, statement: { units }, session: { state, statements } }) =>
      claim.via === null &&
      claim.phrase.determiner === 'the' &&
      statements.length === 1 &&
      units.every((unit) => isPhrase(unit) || isCue(unit, 'and', 'the', 'adds')) &&
      units.some((unit) => isCue(unit, 'and', 'adds')) &&
      state.superseded.some(({ reason, endedTurn }) => reason === 'removed' && endedTurn === state.turn),
  ],
  ['a denied necessity', 'waive', ({ claim }) => claim.stance === 'tolerate' && claim.via === 'mind'],
  [
    'a comparison with a rival',
    'waive',
    (given) =>
      given.claim.stance === 'want' &&
      !given.claim.stressed &&
      given.claim.via !== 'better' &&
      isOutbid(given),
  ],
  [
    'a remark that does not agree',
    'waive',
    (given) => given.claim.stance === 'want' && given.claim.via === null && !agrees(given) && saysMore(given),
  ],
];

const OF_EXCLUSION: Rule[] = [
  [
    'a verdict at the end of its clause',
    'avoid',
    ({ claim, statement: { units } }) =>
      claim.stance === 'want' && claim.via === null && isCue(units.at(-1), 'condemn'),
  ],
  [
    'a rule said to stand',
    'avoid',
    ({ session, statement: { gists }, claim }) =>
      claim.stance === 'want' &&
      gists.has('stands') &&
      session.statements.some((each) => each.gists.has('rule')),
  ],
  [
    'a concession in a later clause',
    'drop',
    (given) => (given.claim.stance !== 'avoid' || recalls(given)) && relents(given),
  ],
  [
    'a rule put in the past, or regretted',
    'drop',
    (given) =>
      given.claim.stance === 'avoid' &&
      !insists(given) &&
      (isPast(given) ||
        given.statement.gists.has('relenting') ||
        (given.statement.gists.has('rule') && given.claim.via !== 'condemn')),
  ],
  [
    'a mention with regret',
    'tolerate',
    ({ claim, statement }) =>
      claim.stance !== 'avoid' &&
      (claim.via === null || claim.stance === 'aside') &&
      statement.gists.has('relenting'),
  ],
  [
    'a mention that asks for nothing',
    'aside',
    (given) => given.claim.stance === 'want' && given.claim.via === null && !isPlainRequest(given),
  ],
];

/**
 * People have endless ways to change their minds, but seldom bring up a settled point only to agree with it. So words
 * about one that the grammar cannot follow are taken to withdraw a wish. An exclusion takes a clear statement.
 * The first rule that holds decides.
 */
export function secondThought(
  session: Session,
  wish: Wish,
  claim: Claim,
  statement: Statement,
): Stance | undefined {
  if (typeOf(claim.phrase)) return undefined;
  const earlier = session.draft.base.constraints.map((held) => ({ wish: held, epoch: 0 }));
  const held = meantBy(wish, earlier, session.lexicon).find(
    (entry) => !wish.concept || (entry.wish.concept ?? entry.wish.value) === wish.concept,
  )?.wish;
  if (!held || (session.quotes && held.polarity === 'want')) return undefined;
  if (held.allergy && claim.stance === 'avoid') return undefined;
  const given = { session, held, claim, statement };
  return (held.polarity === 'want' ? OF_WISH : OF_EXCLUSION).find(([, , holds]) => holds(given))?.[1];
}
