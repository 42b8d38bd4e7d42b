import type { Token } from '../../analysis/normalize.ts';
import type { Mention } from '../../analysis/concept.ts';
import { nounness } from '../../analysis/heads.ts';
import { isPackKind, isPackShop } from '../../analysis/pack-kinds.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import type { Word } from '../words/words.ts';
import { NEVER_GOODS } from './lists.ts';

/** The share of the titles with a word in which the lexicon's meaning of it must hold, for it to be the shop's meaning. */
const USED_SO = 0.6;
const NOUN = 0.2;
const SURE_NOUN = 0.6;

export const isShopNoun = ({ word, term }: Word, { useOf }: Vocabulary, least = NOUN): boolean =>
  !NEVER_GOODS.has(word) && useOf(term).heads > 0 && nounness(useOf(term)) >= least;

function holdersOf(wanted: Mention, { valuesOf, lexicon }: Vocabulary): number {
  return valuesOf(wanted.attribute).reduce(
    (sum, had) => sum + (lexicon.isKindOf(had, wanted) ? had.count : 0),
    0,
  );
}

const titlesWith = (words: readonly Token[], { from, to }: Mention, { titledWith }: Vocabulary) =>
  titledWith(words.slice(from, to).map(({ term }) => term));

/** Whether a message is about goods that a pack knows. "Belt sander" is not, even in a shop that has belts. */
export function isAboutPackGoods(
  words: readonly Word[],
  text: string,
  vocabulary: Vocabulary,
  { category }: DialogueState,
): boolean {
  if (!vocabulary.attributes.packShare) return false;
  const mentions = vocabulary.lexicon.findMentions(words, text);
  const isCovered = (at: number) =>
    mentions.some(({ from, to, ambiguous }) => from <= at && at < to && !ambiguous);
  const isOwnNoun = (at: number) =>
    words[at] !== undefined && !isCovered(at) && isShopNoun(words[at], vocabulary);
  const types = mentions.filter(
    (mention) => mention.attribute === 'type' && isPackKind(vocabulary, mention.value),
  );
  const heldInPack = category && isPackKind(vocabulary, category.concept ?? category.value);
  if (isPackShop(vocabulary)) {
    // Even a clothes shop may sell a few mugs, and files them as such.
    const isFiled = (word: Word) =>
      vocabulary.valuesNamed([word.term]).some((value) => value.attribute === 'type') ||
      (word === words.at(-1) &&
        vocabulary.useOf(word.term).heads > 2 &&
        isShopNoun(word, vocabulary, SURE_NOUN));
    return (
      types.length > 0 ||
      Boolean(heldInPack) ||
      (!category?.concept && !words.some((word, at) => isOwnNoun(at) && isFiled(word)))
    );
  }
  const isMeant = (mention: Mention) => {
    const { heads } = vocabulary.useOf(words[mention.to - 1].term);
    const modifies = isOwnNoun(mention.to) && !words[mention.to].afterPause;
    // "Humidifier accessories" are none of a pack's.
    const isOfOwnGoods =
      isOwnNoun(mention.from - 1) &&
      !vocabulary.titledWithAll(words.slice(mention.from - 1, mention.to).map(({ term }) => term));
    return (
      !modifies &&
      !isOfOwnGoods &&
      holdersOf(mention, vocabulary) >= USED_SO * Math.min(heads, titlesWith(words, mention, vocabulary))
    );
  };
  return types.some(isMeant) || (Boolean(heldInPack) && !words.some((_, at) => isOwnNoun(at)));
}

/**
 * The vocabulary for a message about other goods. Of a pack it keeps what holds for any goods, and that only where this
 * shop's listings use the words so: "almond" is no colour in a grocery.
 */
export function forOtherGoods(
  vocabulary: Vocabulary,
  words: readonly Word[],
  { exchanges }: DialogueState,
): Vocabulary {
  const { lexicon: whole, valuesOf, attributes } = vocabulary;
  const general = whole.general();
  const sizing = whole.attributeFor('sizing');
  // Bicycles and dog coats come in S, M and L too.
  const speaksOfSize =
    sizing !== undefined &&
    valuesOf(sizing).some(({ count, value }) => count && whole.normalizeSize(value)) &&
    (exchanges.at(-1)?.question?.attribute === sizing ||
      words.some(
        ({ term }, at) =>
          term === 'size' ||
          (words[at - 1]?.word === 'in' && /^[a-z]/.test(term) && whole.normalizeSize(term)),
      ));
  const admits = (mention: Mention, within: readonly Token[]) => {
    if (mention.attribute === sizing) return true;
    if (!general.isBuiltInConcept(mention) || attributes.flags.includes(mention.value)) return false;
    const holders = holdersOf(mention, vocabulary);
    return holders > 0 && !mention.lay && holders >= USED_SO * titlesWith(within, mention, vocabulary);
  };
  return { ...vocabulary, lexicon: speaksOfSize ? whole : general, admits };
}
