import { tokenize } from '../../analysis/normalize.ts';
import type { OwnAnswer } from '../../analysis/owner.ts';
import data from '../data/policies.json';
import { PhraseTable } from '../pieces/phrase-table.ts';
import { NEVER_GOODS } from '../shop/lists.ts';
import { isShopNoun } from '../shop/scope.ts';
import { FILLER, wordSet } from '../words/lists.ts';
import { wordsOf, type Word } from '../words/words.ts';
import type { Policy, Scene } from './inquiry.ts';
import { isLight } from './topics.ts';

const TOPICS = new PhraseTable(data.topics);
const [OPENERS, REQUESTS] = [data.openers, data.requests].map(wordSet);
const OWNED = /^(?:my|our|the|these|those|this|that|your)$/;

const topicsIn = (words: readonly Word[]) => words.flatMap((_, at) => TOPICS.longestAt(words, at) ?? []);
const isContent = (word: Word) =>
  !isLight(word) && !NEVER_GOODS.has(word.word) && !OPENERS.has(word.word) && !REQUESTS.has(word.word);

/** The owner's answer that fits best: by its own words first, then by a matter that both name in any usual way. */
function ownAnswer(words: readonly Word[], topics: readonly string[], answers: readonly OwnAnswer[]) {
  const fits = answers.flatMap((answer) =>
    answer.about.map((phrase) => {
      const written = wordsOf(phrase, tokenize(phrase));
      const keys = written.filter(isContent);
      const held = words.filter(({ term }) => keys.some((key) => key.term === term));
      const isWhole = keys.length > 0 && keys.every((key) => held.some(({ term }) => term === key.term));
      const isKin = topicsIn(written).some(({ name }) => topics.includes(name));
      const worth = isWhole ? 2 + keys.length : isKin ? 1 + (1 + held.length) / (2 + keys.length) : 0;
      return { answer, held: isWhole ? held : [], worth };
    }),
  );
  return fits.filter(({ worth }) => worth).sort((a, b) => b.worth - a.worth)[0];
}

/** A question about the shop's terms. "Shipping boxes" and "boots with free delivery" are searches. */
export function policyIn(words: readonly Word[], { vocabulary, answers }: Scene): Policy | undefined {
  const topics = topicsIn(words);
  const own = ownAnswer(
    words,
    topics.map(({ name }) => name),
    answers,
  );
  if (!topics.length && !own) return undefined;
  const cues = new Set([...topics.flatMap(({ from, to }) => words.slice(from, to)), ...(own?.held ?? [])]);
  const isCompound = words.some((word, at) => {
    const next = words[at + 1];
    return (
      next &&
      cues.has(word) !== cues.has(next) &&
      [word, next].every(isContent) &&
      vocabulary.titledWith([word.term, next.term]) > 0
    );
  });
  const others = words.filter((word) => !cues.has(word) && isContent(word));
  const isGoods = (word: Word) =>
    !OWNED.test(words[words.indexOf(word) - 1]?.word) &&
    (isShopNoun(word, vocabulary) ||
      vocabulary.lexicon.findMentions([word]).some(({ ambiguous }) => !ambiguous));
  const isAsking = OPENERS.has(words[0].word) || words.at(-1)!.after.includes('?');
  const isRequest = words.some((word) => !cues.has(word) && REQUESTS.has(word.word));
  const isTelling = others.some(({ word }) => !FILLER.has(word));
  const isSearch = isAsking
    ? isRequest && others.some(isGoods)
    : others.some(isGoods) ||
      (isTelling && (others.length > 2 || others.some(({ term }) => vocabulary.useOf(term).titles)));
  // Alone, a word that titles use for goods asks for those.
  const namesGoods =
    !isTelling &&
    (!isAsking || isRequest) &&
    [...cues].every(({ term }) => vocabulary.useOf(term).titles) &&
    !own;
  if (isCompound || isSearch || namesGoods) return undefined;
  return { topic: topics[0]?.name ?? null, answer: own?.answer ?? null };
}
