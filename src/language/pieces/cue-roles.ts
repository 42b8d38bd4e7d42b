import { isOneOf, isWordOf } from '../words/classes.ts';
import type { Role } from './cues.ts';
import { firstWord, hasRole, lastWord, type Piece, type PieceOf, type Sense } from './piece.ts';
import { recent, type Setting } from './setting.ts';

interface Case extends Setting {
  cue: PieceOf<'cue'>;
  /** The cue's first word. */
  word: string;
}

const LOOK_BACK = 5;
/** What can only start a new clause, so that a "no" before it answers and does not deny. */
const CLAUSE_STARTS: Role[] = [
  ...(['i', 'its', 'pronoun', 'corrects', 'replaces', 'not', 'no', 'a', 'the', 'my'] as const),
  ...(['request', 'only', 'swap', 'forget', 'which', 'something'] as const),
];
/** What may stand before "like" when it is a verb. */
const BEFORE_VERB: Role[] = [
  ...(['i', 'she', 'not', 'should', 'stranger', 'pronoun'] as const),
  ...(['habit', 'adds', 'only', 'corrects', 'stressed'] as const),
];

const as = (role: Role): Sense => ({ kind: 'cue', role });
const afterAny = (given: Case) => recent(given, LOOK_BACK).some((each) => hasRole(each, 'any'));

function isException(given: Case): boolean {
  const { word, next, pieces, at } = given;
  const before = recent(given, LOOK_BACK);
  const open = before.some((each) => hasRole(each, 'any', 'declined') || firstWord(each) === 'anything');
  if (word !== 'but' || next?.kind !== 'concept' || !open) return false;
  const aspect = before.findLast((each) => each.kind === 'aspect');
  return (
    (!aspect || next.mentions.some(({ attribute }) => attribute === aspect.attribute)) &&
    !hasRole(pieces[at + 2], 'hope', 'approve', 'praise', 'vital', 'hedged', 'better')
  );
}

function addsToo({ cue, word, previous, next }: Case): boolean {
  const grades =
    next &&
    (next.kind === 'word' || next.kind === 'concept' || next.kind === 'filler') &&
    !isWordOf('tagWord', firstWord(next));
  return (
    cue.role === 'excess' &&
    word === 'too' &&
    (!grades || previous?.kind === 'concept' || hasRole(previous, 'approve'))
  );
}

const standsForIt = ({ cue, previous }: Case) =>
  cue.role === 'which' &&
  (!previous ||
    previous.kind === 'filler' ||
    hasRole(previous, 'corrects', 'but', 'yes', 'refusal', 'approve', 'reconsiders', 'hedged'));

/** Cue words that have another job in some places. The first rule that holds decides. */
const RULES: [name: string, sense: Sense, holds: (given: Case) => boolean][] = [
  [
    'a preposition used as a noun',
    { kind: 'word', names: 'thing' },
    (given) => given.word === 'bar' && !afterAny(given),
  ],
  [
    'an ailment before a noun',
    { kind: 'word', names: 'thing' },
    ({ cue, word, previous, next }) =>
      cue.words.length === 1 &&
      (word === 'rash' ||
        (word === 'allergy' && previous?.kind !== 'word' && previous?.kind !== 'concept')) &&
      (next?.kind === 'word' || next?.kind === 'concept'),
  ],
  ['"but" of exception', as('except'), isException],
  [
    'a habitual verb of losing',
    as('own'),
    ({ word, previous }) => word === 'lose' && (lastWord(previous) === 'i' || hasRole(previous, 'habit')),
  ],
  [
    '"no" before a correction',
    as('refusal'),
    ({ word, previous, next, pieces, at }) =>
      word === 'no' && !previous && next?.kind === 'concept' && firstWord(pieces[at + 2]) === 'instead',
  ],
  [
    '"no" before a verb',
    as('not'),
    ({ word, previous, next }) =>
      word === 'no' && hasRole(previous, 'i', 'she') && hasRole(next, 'request', 'taste', 'need'),
  ],
  [
    '"you" as the subject of a perfect',
    as('stranger'),
    ({ cue, word, next }) => cue.role === 'request' && word === 'you' && firstWord(next) === 'been',
  ],
  [
    '"or not" closing a question',
    { kind: 'filler' },
    (given) =>
      given.cue.role === 'forgotten' &&
      given.word === 'or' &&
      recent(given, LOOK_BACK).some((each) => isWordOf('stocking', lastWord(each))) &&
      !recent(given, LOOK_BACK).some((each) => hasRole(each, 'which', 'pronoun')),
  ],
  [
    '"no" as an interjection',
    as('refusal'),
    ({ cue, word, next }) =>
      cue.role === 'no' &&
      word === 'no' &&
      firstWord(next) !== 'non' &&
      (!next || hasRole(next, ...CLAUSE_STARTS)),
  ],
  [
    '"have" after a verb of wanting',
    { kind: 'filler' },
    ({ cue, word, previous, pieces, at }) =>
      word === 'have' &&
      cue.role === 'with' &&
      hasRole(hasRole(previous, 'to') ? pieces[at - 2] : previous, 'request', 'need', 'taste'),
  ],
  [
    'a retraction with an object',
    as('forget'),
    ({ cue, word, next, heldTerms }) =>
      cue.role === 'retract' &&
      isOneOf(word, 'never', 'nevermind', 'nvm') &&
      (hasRole(next, 'the', 'my') || firstWord(next) === 'about' || heldTerms.has(next?.words[0].term ?? '')),
  ],
  ['"that" as a pronoun', as('pronoun'), (given) => given.word === 'that' && standsForIt(given)],
  [
    'a verb of liking used as an adjective',
    { kind: 'word', names: 'quality' },
    ({ cue, word, previous }) =>
      word === 'fancy' &&
      cue.words.length === 1 &&
      previous !== undefined &&
      previous.kind !== 'filler' &&
      !hasRole(previous, 'i', 'she', 'not', 'should'),
  ],
  [
    '"like" opening a comparison',
    as('such'),
    ({ cue, word, previous, next }) =>
      word === 'like' &&
      cue.words.length === 1 &&
      !previous &&
      (hasRole(next, 'a') || next?.kind === 'concept'),
  ],
  ['"too" of addition', as('adds'), addsToo],
  [
    '"like" before examples',
    as('such'),
    ({ cue, word, previous }) =>
      word === 'like' &&
      cue.words.length === 1 &&
      previous !== undefined &&
      (!hasRole(previous, ...BEFORE_VERB) || isOneOf(lastWord(previous), 'it', 'them')) &&
      (previous.kind !== 'filler' || /^(?:look|feel|shaped|fit|cut)/.test(lastWord(previous))),
  ],
];

export function settleCue(cue: PieceOf<'cue'>, setting: Setting): Piece {
  const given = { ...setting, cue, word: firstWord(cue) };
  const sense = RULES.find(([, , holds]) => holds(given))?.[1];
  return sense ? { ...sense, words: cue.words } : cue;
}
