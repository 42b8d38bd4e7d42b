import type { Nature } from '../../analysis/traits.ts';
import { typeNamed } from '../../analysis/wholes.ts';
import { NO_PRICE, samePrice } from '../../dialogue/reduce.ts';
import data from '../data/amounts.json';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { wordSet } from '../words/lists.ts';
import {
  afterPause,
  attributeOf,
  firstWord,
  hasRole,
  isType,
  lastWord,
  type Piece,
  type PieceOf,
  natureOf,
} from './piece.ts';
import { precedesType, recent, type Setting } from './setting.ts';

type Meaning = 'price' | 'size' | 'age' | 'model' | 'nothing';

interface Case extends Setting {
  amount: PieceOf<'amount'>;
  value: number;
}

const LARGEST_SIZE = 60;
const SMALLEST_BARE_PRICE = 15;
const LOOK_BACK = 7;
const MEASURED = wordSet(data.measured);

const isAspect = (piece: Piece | undefined, nature: Nature) =>
  piece?.kind === 'aspect' && piece.nature === nature;
const isSizing = ({ lexicon }: Case, attribute: string | null) =>
  lexicon.traits(attribute ?? '').nature === 'sizing';
const limits = ({ amount }: Case) => amount.bound !== null && amount.bound !== 'range';
const endsPhrase = ({ next }: Case) => !next || next.kind === 'cue' || next.kind === 'filler';
const afterArticle = ({ previous, amount }: Case) =>
  /^an?$/.test(lastWord(previous)) ||
  amount.words.some(({ word }, at) => word === 'a' && /^\d/.test(amount.words[at + 1]?.word ?? ''));

/** The nearest attribute named before the number, with no other number between. */
function topic({ pieces, at }: Case): Nature | undefined {
  for (let back = at - 1; back >= Math.max(0, at - LOOK_BACK); back--) {
    const piece = pieces[back];
    if (piece.kind === 'aspect') return piece.nature;
    if (piece.kind === 'concept' && !(natureOf(piece) === 'sizing' && hasRole(pieces[back + 1], 'or', 'and')))
      return undefined;
  }
  return undefined;
}

function nearHeldSize(given: Case): boolean {
  return given.state.constraints.some(
    (held) => isSizing(given, held.attribute) && Math.abs(Number(held.value) - given.value) <= 4,
  );
}

function isNumberedSize({ lexicon, types, value }: Case): boolean {
  return types.some((type) => lexicon.isMarked(typeNamed(type), 'numbered')) && value >= 2 && value <= 15;
}

/** Something other than money is being measured: "inseam 7 or less", "34-35 sleeves". */
function isMeasurement(given: Case): boolean {
  const measures = (word: string) => MEASURED.has(word) || given.lexicon.words('measured').has(word);
  const isMeasured = (piece: Piece | undefined) => measures(lastWord(piece)) && !isType(piece);
  if (
    isMeasured(given.next) ||
    (hasRole(given.next, 'in') && given.pieces.slice(given.at + 2, given.at + 4).some(isMeasured))
  )
    return true;
  const before = recent(given, LOOK_BACK);
  const at = before.findLastIndex((piece) =>
    piece.kind !== 'filler' && piece.kind !== 'cue' ? true : isMeasured(piece),
  );
  const between = [...before.slice(at + 1), given.amount];
  if (at < 0 || between.some(afterPause) || !measures(lastWord(before[at]))) return false;
  // "Long sleeves under 40" is a budget, but not "sleeve is under 40".
  const linked = between.some((piece) => hasRole(piece, 'is', 'should', 'demand'));
  const described =
    before[at].words.length > 1 || (!afterPause(before[at]) && before[at - 1]?.kind === 'concept');
  return (
    linked ||
    (!described && !lastWord(before[at]).endsWith('s')) ||
    isOneOf(lastWord(before[at]), 'ages', 'temps', 'sizes')
  );
}

/** The number is said of a person: "I'm usually between 8 and 10". */
function describesPerson(given: Case): boolean {
  const before = recent(given, 3).filter((piece) => !hasRole(piece, 'habit', 'hedged', 'is'));
  const copula = isWordOf('personIs', lastWord(before.at(-1)));
  return copula || (hasRole(before.at(-1), 'i', 'she') && hasRole(given.previous, 'is'));
}

/** What a number without a currency or a unit stands for. The first rule that holds decides. */
const RULES: [name: string, meaning: Meaning, holds: (given: Case) => boolean][] = [
  [
    'beside the word for size',
    'size',
    (given) =>
      given.value <= LARGEST_SIZE &&
      (isAspect(given.previous, 'sizing') || (!limits(given) && isAspect(given.next, 'sizing'))),
  ],
  [
    'in a clause about the budget',
    'price',
    (given) => topic(given) === 'budget' || isAspect(given.next, 'budget'),
  ],
  [
    'in a clause about size',
    'size',
    (given) => topic(given) === 'sizing' && given.value <= LARGEST_SIZE && given.amount.bound !== 'max',
  ],
  [
    'after an article',
    'size',
    (given) =>
      afterArticle(given) &&
      given.value <= LARGEST_SIZE &&
      !limits(given) &&
      (endsPhrase(given) ||
        natureOf(given.next) === 'sizing' ||
        given.lexicon.words('afterSize').has(firstWord(given.next))),
  ],
  [
    'the complement of a person',
    'age',
    ({ pieces, at, previous, value, amount }) =>
      value < 100 &&
      amount.bound !== 'max' &&
      amount.bound !== 'min' &&
      (isWordOf('beforeAge', lastWord(previous)) ||
        (hasRole(previous, 'is') &&
          (hasRole(pieces[at - 2], 'she') ||
            lastWord(pieces[at - 2]) === 'who' ||
            natureOf(pieces[at - 2]) === 'recipient'))),
  ],
  ['a measure of something else', 'nothing', isMeasurement],
  [
    'said of a person',
    'nothing',
    (given) =>
      (describesPerson(given) && given.asked !== 'budget') ||
      (natureOf(given.previous) === 'recipient' && firstWord(given.amount) === 'over'),
  ],
  [
    'after who it is for',
    'size',
    (given) =>
      natureOf(given.previous) === 'recipient' && !limits(given) && given.value <= SMALLEST_BARE_PRICE,
  ],
  [
    'a count before a noun',
    'nothing',
    (given) =>
      given.value < 10 &&
      (given.next?.kind === 'word' ||
        (given.next?.kind === 'concept' && lastWord(given.next).endsWith('s') && !isNumberedSize(given))),
  ],
  [
    'an answer on size',
    'size',
    (given) =>
      isSizing(given, given.asked) &&
      !limits(given) &&
      (given.value <= LARGEST_SIZE || samePrice(given.state.price, NO_PRICE)),
  ],
  [
    'an answer on the budget',
    'price',
    (given) =>
      given.asked === 'budget' &&
      (endsPhrase(given) || limits(given)) &&
      !isNumberedSize(given) &&
      !nearHeldSize(given) &&
      given.previous?.kind !== 'word',
  ],
  [
    'with a bound',
    'price',
    (given) => limits(given) && (firstWord(given.amount) !== 'like' || given.value >= SMALLEST_BARE_PRICE),
  ],
  [
    'a range',
    'price',
    (given) =>
      given.amount.values.length > 1 &&
      given.amount.values[1] > SMALLEST_BARE_PRICE &&
      !nearHeldSize(given) &&
      given.next?.kind !== 'word',
  ],
  ['near the size in hand', 'size', (given) => nearHeldSize(given) && endsPhrase(given)],
  [
    'a small number, of goods that are numbered',
    'size',
    (given) =>
      isNumberedSize(given) &&
      !hasRole(given.previous, 'my', 'the', 'for') &&
      (endsPhrase(given) || given.lexicon.words('afterSize').has(firstWord(given.next))),
  ],
  [
    'after a name',
    'model',
    (given) =>
      /^\d/.test(firstWord(given.amount)) &&
      given.amount.values.length === 1 &&
      (attributeOf(given.previous) === 'brand' ||
        (given.previous?.kind === 'word' && given.previous.names === 'name') ||
        (given.value >= 100 && precedesType(given))),
  ],
  [
    'in place of an earlier price',
    'price',
    (given) =>
      (!samePrice(given.state.price, NO_PRICE) ||
        recent(given, LOOK_BACK).some((piece) => piece.kind === 'amount' && piece.of === 'price')) &&
      endsPhrase(given) &&
      given.value >= 5,
  ],
  [
    'the object of "for" or "have", or alone',
    'price',
    (given) =>
      given.value >= SMALLEST_BARE_PRICE &&
      endsPhrase(given) &&
      given.amount.words.length < 4 &&
      (hasRole(given.previous, 'for', 'own', 'accept', 'with') ||
        (!given.previous &&
          !isType(given.pieces[given.at - 1]) &&
          given.pieces.length < 4 &&
          given.value > LARGEST_SIZE)),
  ],
];

/** Turns a bare number into a price, sizes, an age or a model number, by the words around it. */
export function settleNumber(amount: PieceOf<'amount'>, setting: Setting): Piece[] {
  const given = { ...setting, amount, value: amount.values[0] };
  const meaning = RULES.find(([, , holds]) => holds(given))?.[1] ?? 'nothing';
  const { words } = amount;
  if (meaning === 'price' || meaning === 'age') return [{ ...amount, of: meaning }];
  if (meaning === 'model') return [{ kind: 'word', names: 'measure', words }];
  const sizes =
    meaning === 'size'
      ? amount.values.flatMap((value) => setting.lexicon.normalizeSize(String(value)) ?? [])
      : [];
  const attribute = setting.lexicon.attributeFor('sizing');
  if (!attribute || !sizes.length) return [{ kind: 'filler', words }];
  return sizes.flatMap((value, index): Piece[] => {
    const own = index ? [{ ...words.at(-1)!, before: '/', afterPause: false }] : words;
    return [{ kind: 'concept', mentions: [{ attribute, value, from: 0, to: 0 }], words: own }];
  });
}
