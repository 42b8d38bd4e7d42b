import type { Wish } from '../../dialogue/state.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, isPhrase, spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Stance } from '../grammar/predicates.ts';
import type { Statement } from '../grammar/statements.ts';
import { firstWord } from '../pieces/piece.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../words/english.ts';
import { APPROVING, LIGHT, TALK } from '../words/lists.ts';
import { says } from './commands.ts';
import { namesIn } from './naming.ts';
import { hasTone, type Session } from './session.ts';
import { competes, meantBy } from './wishes.ts';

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

type Rule = [name: string, stance: Stance, holds: (given: Case) => boolean];

const OF_WISH: Rule[] = [
  [
    '"without the leather filter"',
    'waive',
    ({ claim, statement }) => claim.stance === 'avoid' && statement.gists.has('rule'),
  ],
  [
    '"I don\'t know why I said leather"',
    'waive',
    ({ claim, session }) =>
      claim.stance === 'want' && claim.via === 'need' && says(session.statements, 'unsure'),
  ],
  [
    '"and the purple", after "ditch the glitter"',
    'waive',
    ({ claim, statement: { units }, session: { state, statements } }) =>
      claim.via === null &&
      claim.phrase.determiner === 'the' &&
      statements.length === 1 &&
      units.every((unit) => isPhrase(unit) || isCue(unit, 'and', 'the', 'adds')) &&
      units.some((unit) => isCue(unit, 'and', 'adds')) &&
      state.superseded.some(({ reason, endedTurn }) => reason === 'removed' && endedTurn === state.turn),
  ],
  ['"silk is no dealbreaker"', 'waive', ({ claim }) => claim.stance === 'tolerate' && claim.via === 'mind'],
  [
    '"besides black, brown is nice"',
    'aside',
    (given) =>
      given.claim.stance !== 'want' &&
      spokenWords(given.statement.units).some((word) => isWordOf('widening', word)) &&
      rivalsOf(given).some(({ stance }) => stance === 'want' || stance === 'allow'),
  ],
  [
    '"blue beats red"',
    'waive',
    (given) =>
      given.claim.stance === 'want' &&
      !given.claim.stressed &&
      given.claim.via !== 'better' &&
      isOutbid(given),
  ],
  [
    '"I wanted silk, but it\'s not essential"',
    'waive',
    (given) => given.claim.stance === 'want' && recalls(given) && relents(given),
  ],
  [
    '"I am letting go of silver as a requirement"',
    'waive',
    ({ claim, statement: { gists, units } }) =>
      claim.stance === 'want' &&
      gists.has('lettingGo') &&
      !gists.has('stands') &&
      !units.some((unit) => isCue(unit, 'not', 'no')),
  ],
  [
    '"I went overboard on the velvet"',
    'waive',
    (given) => given.claim.stance === 'want' && given.claim.via === null && !agrees(given) && saysMore(given),
  ],
];

const OF_EXCLUSION: Rule[] = [
  [
    '"these all have polyester"',
    'avoid',
    ({ claim, statement: { units, claims } }) =>
      claim.stance === 'want' &&
      claim.via === null &&
      (claims[0].phrase.items[0].kind === 'reference' || isOneOf(spokenWords(units)[0], 'these', 'those')) &&
      units.some((unit) => isCue(unit, 'is', 'with')),
  ],
  [
    '"orange knows what it did, and stays out"',
    'avoid',
    ({ claim, statement: { units } }) =>
      claim.stance === 'want' && claim.via === null && isCue(units.at(-1), 'condemn'),
  ],
  [
    '"take wool off the banned list"',
    'drop',
    ({ claim, statement }) => claim.stance === 'shed' && spokenWords(statement.units).includes('list'),
  ],
  [
    '"the ban on wool stays"',
    'avoid',
    ({ session, statement: { gists }, claim }) =>
      claim.stance === 'want' &&
      gists.has('stands') &&
      session.statements.some((each) => each.gists.has('rule')),
  ],
  [
    '"I said no red, but it\'s fine"',
    'drop',
    (given) => (given.claim.stance !== 'avoid' || recalls(given)) && relents(given),
  ],
  [
    '"no red was too harsh"',
    'drop',
    (given) =>
      given.claim.stance === 'avoid' &&
      !insists(given) &&
      (isPast(given) ||
        given.statement.gists.has('relenting') ||
        (given.statement.gists.has('rule') && given.claim.via !== 'condemn')),
  ],
  [
    '"I was being silly about red"',
    'tolerate',
    (given) =>
      (given.claim.stance === 'want' ||
        (given.claim.stance === 'aside' && given.statement.subject === 'i')) &&
      given.claim.via === null &&
      !given.claim.stressed &&
      (saysMore(given) ||
        spokenWords(given.statement.units).includes('was') ||
        given.statement.gists.has('relenting')),
  ],
];

/**
 * People have endless ways to change their minds, but seldom bring up a settled point only to agree with it. So words
 * about one that the grammar cannot follow are taken to withdraw it. The first rule that holds decides.
 */
export function secondThought(
  session: Session,
  wish: Wish,
  claim: Claim,
  statement: Statement,
): Stance | undefined {
  if (session.quotes || typeOf(claim.phrase)) return undefined;
  const earlier = session.draft.base.constraints.map((held) => ({ wish: held, epoch: 0 }));
  const held = meantBy(wish, earlier, session.lexicon).find(
    (entry) => !wish.concept || (entry.wish.concept ?? entry.wish.value) === wish.concept,
  )?.wish;
  if (!held) return undefined;
  const given = { session, held, claim, statement };
  return (held.polarity === 'want' ? OF_WISH : OF_EXCLUSION).find(([, , holds]) => holds(given))?.[1];
}
