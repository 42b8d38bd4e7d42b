import { tokenize } from '../../analysis/normalize.ts';
import { isPluralOrMass } from '../../analysis/nouns.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import { LIMITS } from '../../dialogue/limits.ts';
import data from '../data/errands.json';
import { amountAt } from '../pieces/amounts.ts';
import { figureAt } from '../pieces/numbers.ts';
import { PhraseTable } from '../pieces/phrase-table.ts';
import { isShopNoun } from '../shop/scope.ts';
import { wordSet } from '../words/lists.ts';
import { wordsOf, type Word } from '../words/words.ts';

/** One thing on a shopping list, in the shopper's words. */
export interface Request {
  text: string;
  count: number;
}

export const PHRASES = new PhraseTable(data.phrases);
const [ASKING, OWNING, DETERMINERS, JOINERS, ATTACHING, BUDGETING] = [
  data.asking,
  data.owning,
  data.determiners,
  data.joiners,
  data.attaching,
  data.budgeting,
].map(wordSet);
const MAX_WORDS = 60;
const LEAST_NOUN = 0.12;
/** How far from "for both" its amount may stand. */
const REACH = 5;

/** The budget of a whole list, and the words that gave it. */
export function totalIn(words: readonly Word[]): { total: number; taken: Set<Word> } | undefined {
  const phrase = words.map((_, at) => PHRASES.longestAt(words, at)).find((each) => each?.name === 'total');
  if (!phrase) return undefined;
  const gap = ({ from, to }: { from: number; to: number }) => Math.max(phrase.from - to, from - phrase.to);
  const [amount] = words
    .flatMap((_, at) => amountAt(words, at) ?? [])
    .filter((each) => each.sense.kind === 'amount' && each.sense.of !== 'age' && gap(each) <= REACH)
    .sort((a, b) => Math.max(0, gap(a)) - Math.max(0, gap(b)) || a.from - b.from);
  if (amount?.sense.kind !== 'amount') return undefined;
  let from = Math.min(phrase.from, amount.from);
  while (from > 0 && !words[from].afterPause && BUDGETING.has(words[from - 1].word)) from--;
  return {
    total: Math.max(...amount.sense.values),
    taken: new Set(words.slice(from, Math.max(phrase.to, amount.to))),
  };
}

/** "I have $60 for a kettle and a mug". */
function openingBudget(words: readonly Word[]): ReturnType<typeof totalIn> {
  const from = words.findIndex(({ word }) => !BUDGETING.has(word));
  const amount = from < 0 ? undefined : amountAt(words, from);
  if (amount?.sense.kind !== 'amount' || words[amount.to]?.word !== 'for') return undefined;
  return { total: Math.max(...amount.sense.values), taken: new Set(words.slice(0, amount.to + 1)) };
}

/** The stretches between "and"s and commas. */
function partsOf(words: readonly Word[], taken: ReadonlySet<Word>): Word[][] {
  const parts: Word[][] = [[]];
  for (const word of words) {
    const isBreak = JOINERS.has(word.word) || taken.has(word);
    if (isBreak || word.afterPause || /[&+]/.test(word.before)) parts.push([]);
    if (!isBreak) parts.at(-1)!.push(word);
  }
  return parts.filter(({ length }) => length);
}

interface Part extends Request {
  words: Word[];
  /** It opens with "a", "some" or a number, after any words that ask for it. */
  isDetermined: boolean;
  namesGoods: boolean;
}

function partOf(words: Word[], message: string, vocabulary: Vocabulary): Part {
  const isNoun = (word: Word) =>
    isShopNoun(word, vocabulary, LEAST_NOUN) ||
    vocabulary.valuesNamed([word.term]).some(({ attribute }) => attribute === 'type');
  const types = vocabulary.attributes.packShare
    ? vocabulary.lexicon.findMentions(words).filter(({ attribute }) => attribute === 'type')
    : [];
  const noun = words.findIndex((word, at) => isNoun(word) || types.some(({ to }) => to === at + 1));
  const start = words.findIndex(
    ({ word }, at) =>
      at < noun &&
      (!at || ASKING.has(words[at - 1].word) || words[at - 1].word === 'also') &&
      (DETERMINERS.has(word) || countAt(words, at) > 1),
  );
  const count = start < 0 ? 1 : countAt(words, start);
  const said = words.slice(Math.max(0, start) + Number(count > 1));
  const isOwned = words
    .slice(0, Math.max(0, noun))
    .some(
      ({ word }, at) =>
        (ATTACHING.has(word) && at >= start && word !== 'like' && word !== 'to') ||
        /^(?:my|her|his|our)$/.test(word) ||
        (OWNING.has(word) && !words.some((each) => each.word === 'you')),
    );
  return {
    words,
    text: message.slice(said[0].start, said.at(-1)!.end) + /^["”″'%+]?/.exec(said.at(-1)!.after)![0],
    count,
    isDetermined: start >= 0,
    namesGoods: noun >= 0 && !isOwned,
  };
}

/** "Two mugs", but not "2 person tent" or "6 drawer dresser". */
function countAt(words: readonly Word[], at: number): number {
  const figure = figureAt(words, at);
  const next = words[figure?.to ?? at];
  const isCount =
    figure &&
    !figure.suffix &&
    !figure.money &&
    Number.isInteger(figure.value) &&
    figure.value <= LIMITS.itemCount &&
    next?.before === ' ' &&
    isPluralOrMass(words.at(-1)!.word) &&
    (!/\d/.test(words[at].word) || words.length - figure.to === 1);
  return isCount ? figure.value : 1;
}

/**
 * The things of a message that asks for several, and their joint budget. Each must be a whole noun phrase, or the budget
 * must be for them all, so "salt and pepper" and "a washer and dryer" are one search each.
 */
export function itemsIn(
  message: string,
  vocabulary: Vocabulary,
): { requests: Request[]; total: number | null } | undefined {
  const words = wordsOf(message, tokenize(message));
  if (words.length > MAX_WORDS || !/\band\b|\bplus\b|[&+,]/i.test(message)) return undefined;
  const joint = totalIn(words);
  const { total = null, taken = new Set<Word>() } = joint ?? openingBudget(words) ?? {};
  const parts = partsOf(words, taken).map((part) => partOf(part, message, vocabulary));
  const items = parts.filter(({ namesGoods }) => namesGoods);
  if (items.length < 2 || items.length > LIMITS.items) return undefined;
  const isWhole = ({ isDetermined, words: own }: Part) => isDetermined || isPluralOrMass(own.at(-1)!.word);
  const isSeparate = () =>
    items.slice(1).every((item, at) => {
      const before = parts[parts.indexOf(item) - 1];
      const own = before.words.slice(before.words.findIndex(({ word }) => DETERMINERS.has(word)) + 1);
      const has = (part: readonly Word[], word: string) => part.some((each) => each.word === word);
      // In "a bag with a zip and a strap" and "a case for a phone and a tablet", the second is no item.
      const isAttached =
        !item.words[0].afterPause &&
        (own.some(({ word }) => ATTACHING.has(word)) || (has(own, 'for') && !has(item.words, 'for')));
      const isSet = () =>
        !item.isDetermined &&
        vocabulary.titledWith([items[at].words.at(-1)!.term, 'and', item.words[0].term]) > 0;
      return !isAttached && !isSet();
    });
  const isJoined = words
    .slice(words.indexOf(items[0].words[0]), words.indexOf(items.at(-1)!.words[0]) + 1)
    .some(({ word, before }) => JOINERS.has(word) || /[&+]/.test(before));
  if (
    !joint &&
    !(
      isJoined &&
      items.every(isWhole) &&
      items.some(({ isDetermined, text }, at) => isDetermined && (at > 0 || !/^some/i.test(text))) &&
      isSeparate()
    )
  )
    return undefined;
  // Other words belong to the item before them. Those at the very end, such as "no plastic", are for all.
  const tail = parts.slice(parts.indexOf(items.at(-1)!) + 1);
  const requests = items.map((item, at) => {
    const own = parts.slice(
      at ? parts.indexOf(item) : 0,
      at + 1 < items.length ? parts.indexOf(items[at + 1]) : parts.indexOf(item) + 1,
    );
    return { text: [...own, ...tail].map(({ text }) => text).join(', '), count: item.count };
  });
  return { requests, total };
}
