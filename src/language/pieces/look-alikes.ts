import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { NO_PRICE, samePrice } from '../../dialogue/reduce.ts';
import names from '../data/names.json';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../words/english.ts';
import { wordSet } from '../words/lists.ts';
import { attributeOf, firstWord, hasRole, lastWord, type Piece, type Sense } from './piece.ts';
import { inVerbPosition, precedesType, recent, type Setting } from './setting.ts';

interface Case extends Setting {
  piece: Piece;
  word: string;
}

const GIVEN_NAMES = wordSet(names.givenNames);
const BEFORE_NAME = wordSet(names.beforeName);
const TITLES = wordSet(names.titles);
const SCENERY = wordSet(names.scenery);
const FILLER: Sense = { kind: 'filler' };

const isLook = (piece: Piece) =>
  piece.kind === 'concept' && piece.mentions.some(({ attribute }) => isOneOf(attribute, 'color', 'material'));

const isGem = (piece: Piece, lexicon: Lexicon) =>
  piece.kind === 'concept' &&
  piece.mentions.some((mention) => lexicon.isKindOf(mention, { attribute: 'material', value: 'gemstone' }));

function isPersonsName(given: Case): boolean {
  const { piece, word, pieces, at, previous } = given;
  if (piece.kind !== 'concept' || piece.words.length > 1 || precedesType(given)) return false;
  if (TITLES.has(lastWord(pieces[at - 1]))) return true;
  if (!GIVEN_NAMES.has(word)) return false;
  const relative =
    previous?.kind === 'concept' && attributeOf(previous) === 'audience' && previous.mentions[0].lay;
  const introduced = isOneOf(lastWord(previous), 'named', 'called', 'friend');
  return (
    Boolean(relative) || introduced || (piece.words[0].capitalized && BEFORE_NAME.has(lastWord(previous)))
  );
}

/** In a shop that sells tea or sofas, those are types, and so their colours count. */
function colorsScenery(given: Case): boolean {
  const { piece, previous, next, pieces, at } = given;
  if (!isLook(piece) || !previous || !SCENERY.has(firstWord(next))) return false;
  const governor = hasRole(previous, 'a', 'the') ? pieces[at - 2] : previous;
  return (
    attributeOf(next) !== 'type' &&
    !precedesType({ ...given, at: at + 1 }) &&
    !hasRole(governor, 'request', 'need') &&
    lastWord(governor) !== 'with'
  );
}

function isPriceCap({ lexicon, word, previous, state, piece }: Case): boolean {
  if (word !== 'cap' || piece.words.length > 1 || !hasRole(previous, 'the', 'my', 'no', 'forget'))
    return false;
  const type = (value: string) => ({ attribute: 'type', value });
  return (
    !samePrice(state.price, NO_PRICE) && !lexicon.isKindOf(type(state.category?.concept ?? ''), type('hat'))
  );
}

function isPatterned(given: Case): boolean {
  const { piece, previous, next, pieces, at } = given;
  if (piece.kind !== 'aspect' || !/^patterns?$/.test(given.word)) return false;
  const denied = hasRole(previous, 'any') && hasRole(pieces[at - 2], 'without', 'dislike', 'request');
  const governor = denied || hasRole(previous, 'a') ? pieces[at - 2] : previous;
  const ends =
    !next || hasRole(next, 'or', 'and', 'near', 'but') || isWordOf('afterPattern', firstWord(next));
  const indifferent = recent(given, 5).some((each) => hasRole(each, 'indifferent', 'care'));
  return ends && !indifferent && hasRole(governor, 'with', 'no', 'without', 'dislike', 'request', 'taste');
}

/** Words that look like a wish or an attribute, and are something else here. The first rule that holds decides. */
const RULES: [name: string, sense: Sense, holds: (given: Case) => boolean][] = [
  ['"my aunt Rose"', FILLER, isPersonsName],
  ['"the ivory coast", "drinking green tea"', FILLER, colorsScenery],
  [
    '"they squash me", "she can\'t work a button"',
    FILLER,
    (given) =>
      given.piece.kind === 'concept' &&
      given.piece.words.length === 1 &&
      attributeOf(given.piece) === 'use_case' &&
      (firstWord(given.next) === 'me' || (hasRole(given.previous, 'not') && inVerbPosition(given))),
  ],
  [
    '"walking the dog"',
    FILLER,
    ({ piece, word, previous, pieces, at }) =>
      attributeOf(piece) === 'pattern' &&
      kindOf(word) === 'motif' &&
      (hasRole(previous, 'my') ||
        (hasRole(previous, 'the') && /^(?:walk|feed)/.test(lastWord(pieces[at - 2])))),
  ],
  [
    '"shredded a sweater"',
    FILLER,
    ({ piece, word, next }) =>
      piece.words.length === 1 &&
      word.endsWith('ed') &&
      kindOf(word) === 'participle' &&
      hasRole(next, 'a', 'my', 'the') &&
      firstWord(next) !== 'new',
  ],
  [
    '"those are cute no cap"',
    FILLER,
    ({ word, previous, next, types, state }) =>
      word === 'cap' &&
      lastWord(previous) === 'no' &&
      !next &&
      samePrice(state.price, NO_PRICE) &&
      !types.includes('hat'),
  ],
  [
    '"ok, carry on"',
    { kind: 'cue', role: 'chat' },
    ({ piece, word, previous, next, pieces, state }) =>
      word === 'carry' &&
      piece.words[1]?.before === ' ' &&
      !previous &&
      !next &&
      pieces.length > 1 &&
      state.category !== null,
  ],
  [
    '"something that slides onto a strap"',
    FILLER,
    ({ piece, word, previous, next }) =>
      piece.words.length === 1 &&
      word.endsWith('s') &&
      isOneOf(lastWord(previous), 'that', 'which') &&
      hasRole(next, 'near', 'to') &&
      attributeOf(piece) === 'type',
  ],
  [
    '"zari work"',
    FILLER,
    ({ piece, word, previous, next }) =>
      word === 'work' && piece.words.length === 1 && attributeOf(previous) === 'feature' && !next,
  ],
  [
    '"a ruby set in gold"',
    FILLER,
    ({ lexicon, word, piece, previous, next, pieces, at }) =>
      word === 'set' &&
      piece.words.length === 1 &&
      previous !== undefined &&
      firstWord(next) === 'in' &&
      isGem(previous, lexicon) &&
      pieces[at + 2]?.kind === 'concept',
  ],
  ['"raise the cap"', { kind: 'aspect', attribute: 'budget' }, isPriceCap],
  [
    '"no pattern", "with a pattern"',
    { kind: 'concept', mentions: [{ attribute: 'pattern', value: 'patterned', from: 0, to: 1 }] },
    isPatterned,
  ],
];

export function settleLookAlike(piece: Piece, setting: Setting): Sense | undefined {
  if (piece.kind !== 'concept' && piece.kind !== 'aspect') return undefined;
  const given = { ...setting, piece, word: firstWord(piece) };
  return RULES.find(([, , holds]) => holds(given))?.[1];
}
