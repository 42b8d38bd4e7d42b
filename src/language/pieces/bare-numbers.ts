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

const isAspect = (piece: Piece | undefined, attribute: string) =>
  piece?.kind === 'aspect' && piece.attribute === attribute;
const limits = ({ amount }: Case) => amount.bound !== null && amount.bound !== 'range';
const endsPhrase = ({ next }: Case) => !next || next.kind === 'cue' || next.kind === 'filler';
const afterArticle = ({ previous, amount }: Case) =>
  /^an?$/.test(lastWord(previous)) ||
  amount.words.some(({ word }, at) => word === 'a' && /^\d/.test(amount.words[at + 1]?.word ?? ''));

/** The nearest attribute named before the number, with no other number between. */
function topic({ pieces, at }: Case): string | undefined {
  for (let back = at - 1; back >= Math.max(0, at - LOOK_BACK); back--) {
    const piece = pieces[back];
    if (piece.kind === 'aspect') return piece.attribute;
    if (
      piece.kind === 'concept' &&
      !(attributeOf(piece) === 'size' && hasRole(pieces[back + 1], 'or', 'and'))
    )
      return undefined;
  }
  return undefined;
}

function nearHeldSize({ state, value }: Case): boolean {
  return state.constraints.some(
    (held) => held.attribute === 'size' && Math.abs(Number(held.value) - value) <= 4,
  );
}

function isShoeSize({ lexicon, types, value }: Case): boolean {
  const shoes = types.some((type) =>
    lexicon.isKindOf({ attribute: 'type', value: type }, { attribute: 'type', value: 'shoes' }),
  );
  return shoes && value >= 2 && value <= 15;
}

/** Something other than money is being measured: "inseam 7 or less", "34-35 sleeves". */
function isMeasurement(given: Case): boolean {
  const isMeasured = (piece: Piece | undefined) => MEASURED.has(lastWord(piece)) && !isType(piece);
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
  if (at < 0 || between.some(afterPause) || !MEASURED.has(lastWord(before[at]))) return false;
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
    '"size 10", "10 sized"',
    'size',
    (given) =>
      given.value <= LARGEST_SIZE &&
      (isAspect(given.previous, 'size') || (!limits(given) && isAspect(given.next, 'size'))),
  ],
  [
    '"my budget is 80", "80 budget"',
    'price',
    (given) => topic(given) === 'budget' || isAspect(given.next, 'budget'),
  ],
  [
    '"the size should be 6"',
    'size',
    (given) => topic(given) === 'size' && given.value <= LARGEST_SIZE && given.amount.bound !== 'max',
  ],
  [
    '"I am a 10", "in a 32"',
    'size',
    (given) =>
      afterArticle(given) &&
      given.value <= LARGEST_SIZE &&
      !limits(given) &&
      (endsPhrase(given) ||
        attributeOf(given.next) === 'size' ||
        isWordOf('afterSize', firstWord(given.next))),
  ],
  [
    '"women over 50"',
    'nothing',
    ({ previous, amount }) =>
      attributeOf(previous) === 'audience' && isOneOf(firstWord(amount), 'over', 'around', 'about'),
  ],
  [
    '"she is 6", "aged 9"',
    'age',
    ({ pieces, at, previous, value, amount }) =>
      value < 100 &&
      amount.bound !== 'max' &&
      amount.bound !== 'min' &&
      (isWordOf('beforeAge', lastWord(previous)) ||
        (hasRole(previous, 'is') &&
          (hasRole(pieces[at - 2], 'she') ||
            lastWord(pieces[at - 2]) === 'who' ||
            attributeOf(pieces[at - 2]) === 'audience'))),
  ],
  ['"inseam 7 or less"', 'nothing', isMeasurement],
  [
    '"I am between 8 and 10"',
    'size',
    (given) => describesPerson(given) && given.amount.values.length > 1 && given.value <= LARGEST_SIZE,
  ],
  ['"I am over 60"', 'nothing', (given) => describesPerson(given) && given.asked !== 'budget'],
  [
    '"youth 3.5", "womens 8"',
    'size',
    (given) =>
      attributeOf(given.previous) === 'audience' && !limits(given) && given.value <= SMALLEST_BARE_PRICE,
  ],
  [
    '"at least 2 pockets"',
    'nothing',
    (given) =>
      given.value < 10 &&
      (given.next?.kind === 'word' ||
        (given.next?.kind === 'concept' && lastWord(given.next).endsWith('s') && !isShoeSize(given))),
  ],
  [
    'an answer on size',
    'size',
    (given) =>
      given.asked === 'size' &&
      !limits(given) &&
      (given.value <= LARGEST_SIZE || samePrice(given.state.price, NO_PRICE)),
  ],
  [
    'an answer on the budget',
    'price',
    (given) =>
      given.asked === 'budget' &&
      (endsPhrase(given) || limits(given)) &&
      !isShoeSize(given) &&
      !nearHeldSize(given) &&
      given.previous?.kind !== 'word',
  ],
  [
    '"under 80"',
    'price',
    (given) => limits(given) && (firstWord(given.amount) !== 'like' || given.value >= SMALLEST_BARE_PRICE),
  ],
  [
    '"20 to 45"',
    'price',
    (given) =>
      given.amount.values.length > 1 &&
      given.amount.values[1] > SMALLEST_BARE_PRICE &&
      !nearHeldSize(given) &&
      given.next?.kind !== 'word',
  ],
  ['"make it 11", after size 10', 'size', (given) => nearHeldSize(given) && endsPhrase(given)],
  [
    '"in 9", of shoes',
    'size',
    (given) =>
      isShoeSize(given) &&
      !hasRole(given.previous, 'my', 'the', 'for') &&
      (endsPhrase(given) || isOneOf(firstWord(given.next), 'wide', 'narrow')),
  ],
  [
    '"Levis 501", "iPhone 15"',
    'model',
    (given) =>
      /^\d/.test(firstWord(given.amount)) &&
      given.amount.values.length === 1 &&
      (attributeOf(given.previous) === 'brand' ||
        (given.previous?.kind === 'word' && given.previous.names === 'name') ||
        (given.value >= 100 && precedesType(given))),
  ],
  [
    '"bump it to 220"',
    'price',
    (given) => !samePrice(given.state.price, NO_PRICE) && endsPhrase(given) && given.value >= 5,
  ],
  [
    '"make that 60", in the message that gave a price',
    'price',
    (given) =>
      endsPhrase(given) &&
      given.pieces
        .slice(Math.max(0, given.at - LOOK_BACK), given.at)
        .some((piece) => piece.kind === 'amount' && piece.of === 'price'),
  ],
  [
    '"for 50", "I have 50", "50"',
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
  if (!sizes.length) return [{ kind: 'filler', words }];
  return sizes.flatMap((value, index): Piece[] => {
    const own = index ? [{ ...words.at(-1)!, before: '/', afterPause: false }] : words;
    return [{ kind: 'concept', mentions: [{ attribute: 'size', value, from: 0, to: 0 }], words: own }];
  });
}
