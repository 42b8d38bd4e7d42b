import { isOneOf, isWordOf } from '../words/classes.ts';
import { APPROVING } from '../words/lists.ts';
import type { Role } from './cues.ts';
import { attributeOf, firstWord, hasRole, lastWord, type Piece, type PieceOf, type Sense } from './piece.ts';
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

function compares({ word, previous, next, pieces, at, heldTerms }: Case): boolean {
  if (word !== 'over') return false;
  const object = hasRole(next, 'the') ? pieces[at + 2] : next;
  const attribute = attributeOf(object);
  if (!attribute || attribute === 'type') return false;
  return (
    attribute === attributeOf(previous) ||
    (isOneOf(lastWord(previous), 'that', 'it', 'those') && heldTerms.has(object!.words[0].term))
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

function isRhetorical({ cue, word, previous, next, pieces, at }: Case): boolean {
  if (cue.role !== 'not' || previous || cue.words.length > 1) return false;
  if (word === 'dont')
    return firstWord(next) === 'you' && isWordOf('afterDontYou', firstWord(pieces[at + 2]));
  const praised = pieces.slice(at + 1, at + LOOK_BACK).some((piece) => APPROVING.has(firstWord(piece)));
  return isWordOf('questionNegator', word) && (hasRole(next, 'a') || praised);
}

const standsForIt = ({ cue, previous }: Case) =>
  cue.role === 'which' &&
  (!previous ||
    previous.kind === 'filler' ||
    hasRole(previous, 'corrects', 'but', 'yes', 'refusal', 'approve', 'reconsiders', 'hedged'));

/** Cue words that have another job in some places. The first rule that holds decides. */
const RULES: [name: string, sense: Sense, holds: (given: Case) => boolean][] = [
  ['"a bar necklace"', { kind: 'word', names: 'thing' }, (given) => given.word === 'bar' && !afterAny(given)],
  ['"any colour will do but red"', as('except'), isException],
  [
    '"makes me look ill"',
    as('harm'),
    ({ word, previous }) => word === 'ill' && isWordOf('beforeIll', lastWord(previous)),
  ],
  ['"wouldn\'t a red one be fun"', { kind: 'filler' }, isRhetorical],
  [
    '"I lose a beanie a month"',
    as('own'),
    ({ word, previous }) => word === 'lose' && (lastWord(previous) === 'i' || hasRole(previous, 'habit')),
  ],
  ['"green over blue"', as('than'), compares],
  [
    '"no green instead"',
    as('refusal'),
    ({ word, previous, next, pieces, at }) =>
      word === 'no' && !previous && next?.kind === 'concept' && firstWord(pieces[at + 2]) === 'instead',
  ],
  [
    '"I no want lace"',
    as('not'),
    ({ word, previous, next }) =>
      word === 'no' && hasRole(previous, 'i', 'she') && hasRole(next, 'request', 'taste', 'need'),
  ],
  [
    '"you have been helpful"',
    as('stranger'),
    ({ cue, word, next }) => cue.role === 'request' && word === 'you' && firstWord(next) === 'been',
  ],
  [
    '"do you have linen or not"',
    { kind: 'filler' },
    (given) =>
      given.cue.role === 'forgotten' &&
      given.word === 'or' &&
      recent(given, LOOK_BACK).some((each) => isWordOf('stocking', lastWord(each))) &&
      !recent(given, LOOK_BACK).some((each) => hasRole(each, 'which', 'pronoun')),
  ],
  [
    '"no, I want red"',
    as('refusal'),
    ({ cue, word, next }) =>
      cue.role === 'no' &&
      word === 'no' &&
      firstWord(next) !== 'non' &&
      (!next || hasRole(next, ...CLAUSE_STARTS)),
  ],
  [
    '"I want to have boots"',
    { kind: 'filler' },
    ({ cue, word, previous, pieces, at }) =>
      word === 'have' &&
      cue.role === 'with' &&
      hasRole(hasRole(previous, 'to') ? pieces[at - 2] : previous, 'request', 'need', 'taste'),
  ],
  [
    '"never mind the hood"',
    as('forget'),
    ({ cue, word, next, heldTerms }) =>
      cue.role === 'retract' &&
      isOneOf(word, 'never', 'nevermind', 'nvm') &&
      (hasRole(next, 'the', 'my') || firstWord(next) === 'about' || heldTerms.has(next?.words[0].term ?? '')),
  ],
  ['"that\'s fine"', as('its'), (given) => given.word === 'thats' && standsForIt(given)],
  ['"that works"', as('pronoun'), (given) => given.word === 'that' && standsForIt(given)],
  [
    '"a fancy edge"',
    { kind: 'word', names: 'quality' },
    ({ cue, word, previous }) =>
      word === 'fancy' &&
      cue.words.length === 1 &&
      previous !== undefined &&
      previous.kind !== 'filler' &&
      !hasRole(previous, 'i', 'she', 'not', 'should'),
  ],
  [
    '"like a visor", opening a clause',
    as('such'),
    ({ cue, word, previous, next }) =>
      word === 'like' &&
      cue.words.length === 1 &&
      !previous &&
      (hasRole(next, 'a') || next?.kind === 'concept'),
  ],
  ['"blue too"', as('adds'), addsToo],
  [
    '"bright colors like red"',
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
