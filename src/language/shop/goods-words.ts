import { SHOP_NAME_SHARE } from '../../analysis/attributes.ts';
import { MANY_HEADS, nounness } from '../../analysis/heads.ts';
import { indexTerms, UNIT_TERMS } from '../../analysis/index-terms.ts';
import { termOf } from '../../analysis/normalize.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import {
  afterPause,
  attributeOf,
  firstWord,
  hasRole,
  isType,
  lastWord,
  type Piece,
} from '../pieces/piece.ts';
import { kindOf } from '../../analysis/english.ts';
import { isOneOf } from '../words/classes.ts';
import { LIGHT, TALK } from '../words/lists.ts';
import { textOf, type Word } from '../words/words.ts';
import { NEGATORS, NEVER_GOODS, PERSONS } from './lists.ts';
import { isShopNoun } from './scope.ts';

/** A phrase is the shop's own when this many titles have it, or this share of those with its other word. */
const ATTESTED = { titles: 3, share: 0.2 };
const SELDOM_WITHOUT = 0.6;
const LEAST_NOUN = 0.12;
const LAST_WORD = 3;
/** A word describes the item in hand when this share of such products has it. */
const DESCRIBES = 0.12;

const isGoods = (piece: Piece | undefined) => piece?.kind === 'word' || piece?.kind === 'concept';
const isNumber = (piece: Piece) =>
  piece.kind === 'amount' && !piece.of && (!piece.bound || piece.values.length > 1);
const isLetter = (piece: Piece | undefined) => /^[b-hj-z]$/.test(firstWord(piece));
/** `3/8`, `14-3`, `2 1/4`. */
const isCompound = (piece: Piece, next: Piece | undefined) =>
  /^\d/.test(lastWord(piece)) && /^\d/.test(firstWord(next)) && /^[-/ ]$/.test(next!.words[0].before);
/** `14-3` is a size of cable, and no range. */
const isBackwardRange = (piece: Piece) =>
  piece.kind === 'amount' && /^\d+-\d+$/.test(textOf(piece.words)) && +firstWord(piece) > +lastWord(piece);
const wordsIn = (pieces: readonly Piece[]) => pieces.flatMap(({ words }) => words);
const termsOf = (words: readonly Word[]) => words.flatMap(({ word }) => indexTerms(word));

function asWord(words: Word[], isLiteral = true): Piece {
  const names = /\d/.test(words[0].word) ? 'measure' : (kindOf(words.at(-1)!.word) ?? 'name');
  return { kind: 'word', names, words, ...(isLiteral && { literal: true }) };
}

function asKind(words: Word[]): Piece {
  const value = words.map(({ word }) => word).join(' ');
  return { kind: 'concept', mentions: [{ attribute: 'type', value, from: 0, to: words.length }], words };
}

/** "Drill bit" and "ceiling fan" are names of things, where "cordless drill" and "aero kettle" are a thing and a wish. */
function isCompoundName(pieces: readonly Piece[], head: number, vocabulary: Vocabulary): boolean {
  const [modifier, noun] = [pieces[head - 1], pieces[head]];
  if (
    modifier?.kind !== 'word' ||
    noun.kind !== 'word' ||
    afterPause(noun) ||
    modifier.words.length + noun.words.length > 2
  )
    return false;
  const isNoun = isOneOf(modifier.names, 'thing', 'motif', 'other', 'action', 'body');
  return (
    isNoun &&
    !vocabulary.attributes.isOfOneKind &&
    vocabulary.titledWith(termsOf([...modifier.words, ...noun.words])) > 1
  );
}

/** A third word belongs to the name when the other two seldom come without it: "living room chair". */
function startOfName(pieces: readonly Piece[], head: number, { titledWith }: Vocabulary): number {
  const titlesFrom = (from: number) => titledWith(termsOf(wordsIn(pieces.slice(from, head + 1))));
  const third = afterPause(pieces[head - 1]) ? undefined : pieces[head - 2];
  const joins = third?.kind === 'word' && !isOneOf(third.names, 'name', 'measure', 'quality');
  return joins && titlesFrom(head - 2) >= SELDOM_WITHOUT * titlesFrom(head - 1) ? head - 2 : head - 1;
}

/** The titles that write two words as one: "day bed", "fire place". */
const titledAsOne = (words: readonly Word[], { useOf }: Vocabulary) =>
  words.length === 2 && words.every(({ word }) => word.length > 2 && !NEVER_GOODS.has(word))
    ? useOf(termOf(words[0].word + words[1].word)).titles
    : 0;

/** Whether the titles have these words of the grammar beside this word for goods: "waste can", "under cabinet". */
function isAttested(
  piece: Piece,
  neighbour: Word,
  isBefore: boolean,
  vocabulary: Vocabulary,
  inPack: boolean,
): boolean {
  const words = isBefore ? [...piece.words, neighbour] : [neighbour, ...piece.words];
  const count = vocabulary.titledWith(termsOf(words)) + (inPack ? 0 : titledAsOne(words, vocabulary));
  const isIdle =
    inPack || piece.kind !== 'filler' || TALK.has(firstWord(piece)) || LIGHT.has(firstWord(piece));
  return (
    count >= (isIdle ? ATTESTED.titles : 1) ||
    (count > 0 && count >= ATTESTED.share * vocabulary.useOf(neighbour.term).titles)
  );
}

/** Whether words that the grammar claims are about goods here. */
function namesGoods(
  pieces: readonly Piece[],
  at: number,
  vocabulary: Vocabulary,
  held: ReadonlySet<string>,
  inPack: boolean,
): boolean {
  const piece = pieces[at];
  const previous = afterPause(piece) ? undefined : pieces[at - 1];
  const next = afterPause(pieces[at + 1]) ? undefined : pieces[at + 1];
  if (isNumber(piece))
    return (
      !inPack &&
      ([previous, next].some((each) => isGoods(each) || isLetter(each)) ||
        isCompound(piece, next) ||
        isBackwardRange(piece)) &&
      next?.kind !== 'aspect' &&
      !hasRole(previous, 'for')
    );
  if (piece.kind !== 'filler' && (inPack || piece.kind === 'amount' || piece.kind === 'quote')) return false;
  const { words } = piece;
  if (
    words.every(({ word }) => NEVER_GOODS.has(word)) ||
    words.some(({ word }) => NEGATORS.test(word) || PERSONS.has(word))
  )
    return false;
  // "Drop waterproof" speaks of a wish, and "can you" to the assistant.
  if (piece.kind === 'cue' && held.has(next?.words[0].term ?? '')) return false;
  const isVerb =
    (PERSONS.has(lastWord(previous)) && !hasRole(previous, 'my')) ||
    PERSONS.has(firstWord(next)) ||
    hasRole(next, 'a', 'the', 'to') ||
    hasRole(previous, 'to');
  if (isGoods(previous) && isAttested(piece, previous!.words.at(-1)!, false, vocabulary, inPack)) return true;
  if (isVerb && !isGoods(next)) return false;
  if (
    isGoods(next) &&
    !hasRole(piece, 'request', 'need') &&
    isAttested(piece, next!.words[0], true, vocabulary, inPack)
  )
    return true;
  if (inPack || words.length > 1) return false;
  if (isShopNoun(words[0], vocabulary)) return true;
  // No sentence ends on the pronoun or the verb that "shed" and "can" might be.
  const isStranded = !next && isGoods(previous) && hasRole(piece, 'she', 'should');
  if (isStranded && vocabulary.useOf(words[0].term).titles) return true;
  if (next?.kind === 'filler' && titledAsOne([...words, ...next.words], vocabulary) >= ATTESTED.titles)
    return true;
  const [{ word, term }] = words;
  if (!vocabulary.useOf(term).titles || (piece.kind === 'aspect' && !isGoods(next))) return false;
  const isThing = isLetter(piece) || isOneOf(kindOf(word), 'thing', 'motif');
  return isThing
    ? isGoods(previous) || isGoods(next)
    : piece.kind === 'filler' && isGoods(previous) && isGoods(next) && !isOneOf(kindOf(word), 'other');
}

/** "28 x 25", "8 ft x 10 ft" and "8x30 in" are each one wish. */
function continuesDimensions(last: Piece, piece: Piece, next: Piece | undefined): boolean {
  const [before, word] = [lastWord(last), firstWord(piece)];
  if (!/^\d/.test(firstWord(last))) return false;
  if (/^x\d/.test(word)) return true;
  if (word === 'x') return piece.words.length > 1 || /^\d/.test(firstWord(next));
  const isOfDimensions =
    firstWord(next) === 'x' || /\d ?x ?\d/.test(textOf(last.words).replace(/[a-wyz]+ /g, ''));
  if (UNIT_TERMS.has(word))
    return /\d$/.test(before) && isOfDimensions && (word !== 'in' || !isGoods(next) || next?.kind === 'word');
  return before === 'x' && /^\d/.test(word);
}

function joinNumbers(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  pieces.forEach((piece, at) => {
    const last = joined.at(-1);
    const isFraction = pieces[at + 1]?.words[0].before === '/';
    const joins =
      last?.kind === 'word' &&
      ((piece.kind === 'word' && isCompound(last, piece) && (piece.words[0].before !== ' ' || isFraction)) ||
        continuesDimensions(last, piece, pieces[at + 1]));
    if (joins) joined[joined.length - 1] = asWord([...last.words, ...piece.words]);
    else joined.push(piece);
  });
  return joined;
}

/** The stretches of pieces that name goods. "Flour and sugar jars" is one. */
function runsIn(pieces: readonly Piece[]): number[][] {
  const runs: number[][] = [];
  pieces.forEach((piece, at) => {
    if (!isGoods(piece)) return;
    const last = runs.at(-1)?.at(-1);
    const joins = last === at - 1 || (last === at - 2 && firstWord(pieces[at - 1]) === 'and');
    if (joins && !afterPause(piece)) runs.at(-1)!.push(at);
    else runs.push([at]);
  });
  return runs;
}

/** The place of the piece that says what a run is of, by how the shop's titles and categories use its words. */
function headOf(
  pieces: readonly Piece[],
  run: readonly number[],
  vocabulary: Vocabulary,
  { category }: DialogueState,
): number | undefined {
  const { attributes } = vocabulary;
  const worth = (at: number) => {
    const piece = pieces[at];
    const word = piece.words.at(-1)!;
    // In a shop of one kind of goods, titles end on model names.
    const isModel =
      attributes.isOfOneKind &&
      vocabulary.useOf(word.term).titles < SHOP_NAME_SHARE * vocabulary.productCount;
    const own =
      !isModel &&
      piece.kind === 'word' &&
      piece.names !== 'measure' &&
      isShopNoun(word, vocabulary, vocabulary.useOf(word.term).heads >= MANY_HEADS ? 0 : LEAST_NOUN)
        ? nounness(vocabulary.useOf(word.term))
        : 0;
    return (isType(piece) ? 1 : own) * (at === run.at(-1) ? LAST_WORD : 1);
  };
  const head = run.reduce((best, at) => (worth(at) >= worth(best) ? at : best));
  if (!worth(head)) return undefined;
  const { term } = pieces[head].words.at(-1)!;
  const kind = category && indexTerms(category.value).at(-1);
  const isAsked = hasRole(pieces[run[0] - 1], 'a', 'request', 'need');
  return kind && kind !== term && !isAsked && vocabulary.shareOfKindWith(kind, term) >= DESCRIBES
    ? undefined
    : head;
}

/** In "Windows operating system", the column's name only says what its value is. */
function withoutAttributeNames(given: readonly Piece[]): Piece[] {
  const pieces = [...given];
  for (const piece of given) {
    const name = attributeOf(piece)?.split(' ') ?? [];
    const spells = (from: number) =>
      name.every(
        (word, at) =>
          pieces[from + at]?.kind !== 'concept' && textOf(pieces[from + at]?.words ?? []) === word,
      );
    const at = pieces.indexOf(piece);
    const from = name.length > 1 && at >= 0 ? [at + 1, at - name.length].find(spells) : undefined;
    if (from !== undefined) pieces.splice(from, name.length);
  }
  return pieces;
}

/** "Flutter" is a verb to the grammar, but not in "flutter dress" where a title has both. */
function withTitleWords(pieces: Piece[], { titledWithAll }: Vocabulary): Piece[] {
  const isBare = pieces.every(isGoods);
  return pieces.map((piece, at) => {
    const next = afterPause(pieces[at + 1]) ? undefined : pieces[at + 1];
    const isTitled =
      piece.kind === 'word' &&
      isGoods(next) &&
      (isBare || (isType(next) && !PERSONS.has(lastWord(pieces[at - 1])))) &&
      titledWithAll(termsOf(wordsIn([piece, next!])));
    return isTitled ? { ...piece, literal: true } : piece;
  });
}

/**
 * Lets the catalog outrank the word lists. Words that its titles use for goods are no grammar, and, outside a pack,
 * all the words of a search are kept and the shop's own noun among them is the kind of item.
 */
export function readAsGoods(
  given: readonly Piece[],
  vocabulary: Vocabulary,
  state: DialogueState,
  inPack: boolean,
): Piece[] {
  const held = new Set(state.constraints.flatMap(({ value }) => indexTerms(value)));
  let pieces = withoutAttributeNames(given);
  // A word that turns out to be about goods can vouch for the one before it too.
  for (const at of [...pieces.keys(), ...[...pieces.keys()].reverse()])
    if (!isGoods(pieces[at]) && namesGoods(pieces, at, vocabulary, held, inPack))
      pieces[at] = asWord(pieces[at].words, !inPack);
  if (inPack) return withTitleWords(pieces, vocabulary);

  pieces = joinNumbers(pieces);
  const runs = runsIn(pieces);
  const isSentence = pieces.some(({ words }) => words.some(({ word }) => PERSONS.has(word)));
  const isSearch = pieces.every(
    (piece) =>
      isGoods(piece) ||
      piece.kind === 'amount' ||
      hasRole(piece, 'and', 'or', 'with', 'for', 'in', 'corrects', 'replaces', 'adds', 'only'),
  );
  const compounds: [from: number, head: number][] = [];
  for (const run of runs) {
    const head = headOf(pieces, run, vocabulary, state);
    const isAskedFor = hasRole(pieces[run[0] - 1], 'request', 'need', 'a', 'with', 'for', 'no', 'without');
    const isHeld = run.some((at) => pieces[at].words.some(({ term }) => vocabulary.useOf(term).titles));
    const isSought =
      head !== undefined ||
      isAskedFor ||
      (!isSentence && run.some((at) => /\d/.test(firstWord(pieces[at])))) ||
      isSearch ||
      (isHeld && !state.category && (runs.length === 1 || !isSentence));
    if (head !== undefined && isCompoundName(pieces, head, vocabulary))
      compounds.push([startOfName(pieces, head, vocabulary), head]);
    for (const at of isSought ? run : []) {
      const piece = pieces[at];
      const isDoubtful = piece.kind === 'concept' && piece.mentions.every(({ ambiguous }) => ambiguous);
      if (at === head && !isType(piece)) pieces[at] = asKind(piece.words);
      else if (at !== head && (isType(piece) || isDoubtful)) pieces[at] = asWord(piece.words);
      else if (piece.kind === 'word') pieces[at] = { ...piece, literal: true };
    }
  }
  for (const [from, head] of compounds.reverse())
    pieces.splice(from, head - from + 1, asKind(wordsIn(pieces.slice(from, head + 1))));
  return pieces.map((piece, at) =>
    piece.kind === 'word' && at && !vocabulary.titledWith(termsOf(wordsIn([pieces[at - 1], piece])))
      ? { ...piece, apart: true }
      : piece,
  );
}
