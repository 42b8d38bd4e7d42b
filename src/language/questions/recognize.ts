import { tokenize } from '../../analysis/normalize.ts';
import data from '../data/questions.json';
import { PhraseTable } from '../pieces/phrase-table.ts';

import { applySynonyms } from '../words/synonyms.ts';
import { repairTypos } from '../words/repair.ts';
import { expandShorthand, reword, SENTENCE_END, wordsOf, type Word } from '../words/words.ts';
import type { Inquiry, Scene } from './inquiry.ts';
import { policyIn } from './policies.ts';
import { isKindInHand, withReferents, type Pointing } from './referents.ts';
import { aspectAt, claimOf, isLight, orderAt, subjectOf } from './topics.ts';

const LEAD_INS = new PhraseTable(data.leadIns);
const FRAMES = new PhraseTable(data.frames);
const OF_THE_SHOP = new PhraseTable(data.ofTheShop);
/** A longer text is a story or a pasted listing. */
const MAX_WORDS = 60;
const MAX_CLAUSES = 5;

/** A clause that may be a question, and what follows its opening words. */
interface Asking {
  words: Pointing[];
  rest: Pointing[];
  /** All that it points at. Null for the results as a whole, and undefined where it points at nothing. */
  products: string[] | null | undefined;
  scene: Scene;
}

const isPlain = (word: Pointing) => !word.referent;
const isTelling = (word: Pointing) => isPlain(word) && !isLight(word);
const hasResults = ({ shown }: Scene) => shown.length > 0;
const defaultScope = ({ focus }: Scene) => (focus.length > 1 ? [...focus] : null);

const namesOtherGoods = (words: readonly Pointing[], scene: Scene) =>
  words.some(
    (word) =>
      isTelling(word) &&
      !isKindInHand(word, scene) &&
      !scene.vocabulary.lexicon.words('parts').has(word.word) &&
      scene.vocabulary.valuesNamed([word.term]).some(({ attribute }) => attribute === 'type'),
  );

function orderIn(words: readonly Pointing[], scene: Scene) {
  const from = words.findIndex((_, at) => orderAt(words, at, scene));
  if (from < 0) return undefined;
  const { sort, to } = orderAt(words, from, scene)!;
  const isSaidWhole = words.every(
    (word, at) =>
      (at >= from && at < to) ||
      !isTelling(word) ||
      isKindInHand(word, scene) ||
      /^(?:than|or|and|out|between|here|overall)$/.test(word.word),
  );
  return isSaidWhole ? sort : undefined;
}

function topicOf(rest: readonly Pointing[], scene: Scene) {
  const topic = rest.filter(({ word }, at) => !(/^(?:and|or)$/.test(word) && rest[at + 1]?.referent));
  return { claim: claimOf(topic, scene), subject: subjectOf(topic, scene) };
}

function whether({ words, rest, products = null, scene }: Asking): Inquiry | undefined {
  if (!rest.some((word) => isTelling(word) || /^(?:good|available)$/.test(word.word))) return undefined;
  const sort = orderIn(rest, scene);
  const isEither = rest.some(({ word }) => word === 'or');
  if (sort && products && products.length > 1) return { asks: 'order', products, sort, isClaim: !isEither };
  if (sort && products?.length === 1) {
    const others = scene.shown.filter((each) => each !== products[0]);
    return { asks: 'order', products: [...products, ...others], sort, isClaim: true };
  }
  if (products && products.length > 1 && rest.some(({ word }) => /^(?:than|same|different)$/.test(word)))
    return { asks: 'difference', products };
  const isAny = words.some(({ referent }) => referent?.isAny);
  const isChoice = isEither && /^(?:is|are)$/.test(words[0].word) && rest.at(-1)!.word !== 'not';
  return { asks: 'whether', products, isAny, isChoice, ...topicOf(rest, scene) };
}

/** "What brands do you have?" The goods, if it names any, must be those in hand. */
function range({ words, products, scene }: Asking): Inquiry | undefined {
  const has = words.flatMap((_, at) => OF_THE_SHOP.longestAt(words, at) ?? [])[0];
  const aspects = words.flatMap((_, from) =>
    [aspectAt(words, from, scene) ?? []].flat().map((each) => ({ ...each, from })),
  );
  const aspect = aspects.find(({ name }) => name !== 'type') ?? aspects[0];
  if (
    !aspect ||
    products ||
    !(has || products === null || words.some(({ word }) => /^(?:range|prices)$/.test(word)))
  )
    return undefined;
  const isRead = (word: Pointing, at: number) =>
    [aspect, has].some((span) => span && at >= span.from && at < span.to) ||
    !isTelling(word) ||
    isKindInHand(word, scene) ||
    /^(?:range|ranges|other|different|options|choices|usually|typically|here|they|things|average|typical)$/.test(
      word.word,
    );
  return words.every(isRead) ? { asks: 'range', aspect: aspect.name } : undefined;
}

function value(asking: Asking): Inquiry | undefined {
  const { words, rest, products, scene } = asking;
  const ofTheShop = range(asking);
  if (ofTheShop) return ofTheShop;
  const subject = subjectOf(
    words.filter(({ word }) => !/^(?:describe|details|info|information|specs)$/.test(word)),
    scene,
  );
  // With nothing shown, "it" is only a turn of phrase.
  if (products !== undefined && !products?.length && !hasResults(scene) && !subject.aspect) return undefined;
  if (products !== undefined)
    return { asks: 'value', products: products ?? scene.shown.slice(0, 3), subject };
  // "What's the battery life?" is of the product in hand, unless it asks for other goods.
  const isOfIt =
    words.some(({ word }, at) => at < 4 && /^(?:the|its)$/.test(word)) ||
    (subject.aspect !== null && subject.words.length < 2);
  const asksForGoods = rest.some(
    ({ word }) =>
      /^(?:you|your|i|me|my|for|most|least|right|good|ideal|perfect|\w{2,}est|best)$/.test(word) &&
      word !== 'chest',
  );
  return isOfIt && !asksForGoods && hasResults(scene) && !namesOtherGoods(rest, scene)
    ? {
        asks: 'value',
        products: (scene.focus.length ? scene.focus : scene.shown.slice(0, 1)).slice(),
        subject,
      }
    : undefined;
}

function which(asking: Asking): Inquiry | undefined {
  const { words, rest, scene } = asking;
  const products = asking.products ?? defaultScope(scene);
  const sort = orderIn(rest, scene);
  const isRequest = rest.some(({ word }) => word === 'you');
  if (sort)
    return isRequest || (!products && !hasResults(scene))
      ? undefined
      : { asks: 'order', products, sort, isClaim: false };
  const isOfThese =
    words[0].word === 'which' &&
    (words.length - rest.length > 1 || /^(?:is|are|has|have|comes?|can)$/.test(rest[0]?.word));
  if (!isOfThese || /^(?:why|what|how|where)$/.test(rest[1]?.word))
    return isOfThese ? undefined : value(asking);
  return products || hasResults(scene) ? { asks: 'which', products, ...topicOf(rest, scene) } : undefined;
}

const READERS: Record<Exclude<keyof typeof data.frames, 'none'>, (asking: Asking) => Inquiry | undefined> = {
  whether,
  can(asking) {
    const { words, rest, products } = asking;
    // "Can it be blue" is a wish, and "can it be washed" a question.
    const isWish =
      rest[0]?.word === 'be' && !rest.some(({ word }) => /[^e]ed$|worn$/.test(word) && word !== 'red');
    return products && !isWish ? whether({ ...asking, rest: words.slice(2) }) : undefined;
  },
  there: (asking) =>
    asking.products?.length &&
    asking.words.some(({ word }, at) => /^(?:in|on|with)$/.test(word) && asking.words[at + 1]?.referent)
      ? whether(asking)
      : undefined,
  part(asking) {
    const { rest, scene, products } = asking;
    const isOfShop = rest.some(({ word }) =>
      /^(?:shop|store|you|i|search|results?|list|filters?|budget)$/.test(word),
    );
    return hasResults(scene) && !isOfShop && !namesOtherGoods(rest.slice(0, 1), scene)
      ? whether({
          ...asking,
          products: products ?? (scene.focus.length ? scene.focus : scene.shown).slice(0, 1),
        })
      : undefined;
  },
  fitted: (asking) =>
    /^(?:included|required|needed|supplied)$/.test(asking.words.at(-1)!.word)
      ? READERS.part(asking)
      : undefined,
  /** "Have you got it in blue?" asks for a blue one, unless "it" is clearly one product, or one with a choice of its own. */
  comes(asking) {
    const { words, products, scene } = asking;
    const { by } = words.find((word) => word.referent)!.referent!;
    const rest = words.slice(words.findIndex((word) => word.referent) + 1);
    const isSwap = rest.some(({ word }) => word === 'instead');
    if (products?.length !== 1 || !rest.some(isTelling) || isSwap) return undefined;
    const isClear =
      !words.some(({ word }) => /^(?:you|i|got)$/.test(word)) ||
      (by === 'pronoun'
        ? scene.focus.length === 1 || scene.matchCount() <= 1 || scene.hasVariants(products[0])
        : scene.shown.includes(products[0]));
    return isClear && !rest.some((_, at) => orderAt(rest, at, scene))
      ? whether({ ...asking, rest })
      : undefined;
  },
  difference({ rest, products, scene }) {
    if (
      !products &&
      (rest.some((word) => isTelling(word) && !isKindInHand(word, scene)) || !hasResults(scene))
    )
      return undefined;
    const named =
      products ?? defaultScope(scene) ?? scene.shown.slice(0, Math.min(4, Math.max(2, scene.matchCount())));
    return {
      asks: 'difference',
      products: named.length > 1 ? named : [...new Set([...named, ...scene.shown])].slice(0, 2),
    };
  },
  pick({ rest, products, scene }) {
    const topic = rest.filter(
      (word) =>
        isPlain(word) &&
        !isKindInHand(word, scene) &&
        !/^(?:or|and|out|between|if|were|overall|here|value)$/.test(word.word),
    );
    // "What would you recommend for a wedding?" says what is wanted.
    const isRequest = topic.some(isTelling) && products === undefined && scene.focus.length < 2;
    return isRequest || !(products || hasResults(scene))
      ? undefined
      : { asks: 'pick', products: products ?? defaultScope(scene), ...topicOf(topic, scene) };
  },
  which,
  goods: ({ rest }) =>
    rest.some(({ word }) => /^(?:for|with|under|in)$/.test(word)) ? undefined : { asks: 'goods' },
  count: () => ({ asks: 'count' }),
  errand: ({ scene }) => (scene.state.errand ? { asks: 'errand' } : undefined),
  value,
};

function withoutLeadIns(words: readonly Word[]): { words: Word[]; isEmbedded: boolean } {
  const lead = LEAD_INS.longestAt(words, 0);
  if (lead?.name !== 'plain' || lead.to === words.length) return { words: [...words], isEmbedded: false };
  const embeds = LEAD_INS.longestAt(words, lead.to);
  return embeds?.name === 'embeds' && lead.to > 1
    ? { words: words.slice(embeds.to), isEmbedded: true }
    : withoutLeadIns(words.slice(lead.to));
}

/** "It is waterproof" after "I wonder if", and "the first one waterproof?", in the order of a question. */
function inverted(words: Pointing[], isEmbedded: boolean): Pointing[] {
  const [first, next] = words;
  const isBare =
    (first.referent?.by === 'place' ||
      (first.referent && /^(?:is|isnt|are|arent|has|have|comes?|does|doesnt)$/.test(next?.word))) &&
    words.at(-1)!.after.includes('?') &&
    next &&
    !/^(?:but|in|instead|please|then|or|and|vs|versus|maybe)$/.test(next.word);
  return first.referent && (isEmbedded || isBare)
    ? [
        { ...reword([first], 'is')[0], referent: undefined },
        { ...first, afterPause: false },
        ...words.slice(1),
      ]
    : words;
}

function inquiryIn(clause: readonly Word[], scene: Scene): Inquiry | undefined {
  const lead = withoutLeadIns(clause);
  const spelled =
    lead.words[0]?.word === 'its'
      ? [...reword([lead.words[0]], 'it is'), ...lead.words.slice(1)]
      : lead.words;
  if (!spelled.length) return undefined;
  const pointing = withReferents(spelled, scene);
  const last = pointing.at(-1)!;
  const isOnlyPointing =
    last.referent && /^(?:(?:what|how) about )?(?:it|them)$/.test(pointing.map(({ word }) => word).join(' '));
  // "And the second one?" puts the last question again.
  const { asked } = scene;
  const isAgain =
    isOnlyPointing && (pointing.length > 1 || clause[0].word === 'and' || clause.at(-1)!.after.includes('?'));
  if (isAgain && last.referent!.products?.length && (asked?.asks === 'whether' || asked?.asks === 'value'))
    return { ...asked, products: last.referent!.products };
  if (isOnlyPointing) return undefined;
  const words = inverted(pointing, lead.isEmbedded);
  const referents = words.flatMap(({ referent }) => referent ?? []);
  // In "does the second one have wool in it", the pronoun adds nothing.
  const explicit = referents.filter(
    ({ by }, at) =>
      by !== 'pronoun' ||
      !at ||
      /^(?:than|or|and|to|with|from)$/.test(
        words[words.findIndex(({ referent }) => referent === referents[at]) - 1]?.word,
      ),
  );
  const named = explicit.flatMap(({ products }) => products ?? []);
  const products = !referents.length
    ? undefined
    : explicit.every((each) => !each.products)
      ? null
      : [...new Set(named)];
  const frame = FRAMES.longestAt(words, 0);
  const policy = policyIn(pointing, scene);
  const isRuledOut = FRAMES.startingAt(words, 0).some(({ name }) => name === 'none');
  const isVague = !hasResults(scene) && referents.some(({ by }) => by === 'pronoun') && !named.length;
  const inquiry =
    frame && frame.name !== 'none' && !isRuledOut
      ? READERS[frame.name]({ words, rest: words.slice(frame.to), products, scene })
      : undefined;
  if (!inquiry || (isVague && policy)) return policy && { asks: 'policy', policy };
  const isMissing =
    'products' in inquiry && (isVague || explicit.some((each) => each.products?.length === 0));
  return isMissing ? { asks: 'missing' } : { ...inquiry, ...(policy && { policy }) };
}

export interface Recognized {
  inquiry: Inquiry;
  /** The text before the question, and after it, which may hold wishes. A lead that only points at a product is left out. */
  before: string;
  after: string;
  question: string;
  /** It is about one product, and points at that by a pronoun. */
  isOfOne: boolean;
  isPronoun: boolean;
}

/** A question ends at a pause, unless a choice of products goes on after it: "which is lighter, the first or the second". */
function endOf(words: readonly Word[], from: number, scene: Scene): number {
  const start = words.length - withoutLeadIns(words.slice(from)).words.length;
  const goesOn = (at: number) => {
    const [first, next] = withReferents(words.slice(at), scene);
    return (
      !SENTENCE_END.test(words[at].before) &&
      (/^(?:or|and)$/.test(first.word) ||
        (first.referent &&
          first.referent.by !== 'pronoun' &&
          !(next && isTelling(next) && !next.afterPause && !/^(?:or|and)$/.test(next.word))))
    );
  };
  const end = words.findIndex(
    ({ word, afterPause }, at) => at > start && afterPause && !/^\d/.test(word) && !goesOn(at),
  );
  return end < 0 ? words.length : end;
}

/** "It has pockets, right?" is "it has pockets?". */
function withoutTag(words: Word[]): Word[] {
  const [before, last] = words.slice(-2);
  const isTagged =
    words.length > 2 && /^(?:right|correct|yeah|yes)$/.test(last.word) && last.after.includes('?');
  return isTagged ? [...words.slice(0, -2), { ...before, after: last.after }] : words;
}

/** The question in a message, if it has one. */
export function recognize(message: string, scene: Scene): Recognized | undefined {
  const typed = wordsOf(message, tokenize(message));
  if (typed.length > MAX_WORDS) return undefined;
  const written = withoutTag(
    applySynonyms(expandShorthand(typed, message, scene.vocabulary), scene.vocabulary),
  );
  const starts = [...written.keys()].filter((at) => !at || written[at].afterPause).slice(0, MAX_CLAUSES);
  for (const from of starts) {
    const end = endOf(written, from, scene);
    const clause = written.slice(from, end);
    const isMarked = clause.at(-1)!.after.includes('?');
    // Amid other words, a clause is a question only by its mark, or as the message's last word on one product.
    const isLast = end === written.length;
    if (!isMarked && from > 0 && !(isLast && /^(?:is|does|can|how)$/.test(clause[0].word))) continue;
    // "It's snowing?? Fleece joggers, then" only exclaims.
    if (!isLast && /^(?:it|its|they)$/.test(clause[0].word)) continue;
    const pointed = withReferents(written.slice(0, from), scene).findLast(
      ({ referent }) => referent && referent.by !== 'pronoun',
    )?.referent?.products;
    const within = pointed?.length ? { ...scene, focus: pointed } : scene;
    const found = inquiryIn(clause, within);
    const isPointed = () => withReferents(clause, within).some(({ referent }) => referent);
    if (
      !found ||
      (!isMarked && (from > 0 || !isLast) && !isPointed() && (from > 0 || found.asks !== 'policy'))
    )
      continue;
    const repaired = repairTypos(clause, message, scene.vocabulary);
    const isSlip = repaired.repairs.length > 0 && 'subject' in found;
    const saysIt = clause.some(({ word }) => word === 'it');
    return {
      inquiry: (isSlip && inquiryIn(repaired.words, within)) || found,
      before: pointed?.length ? '' : message.slice(0, written[from].start).trim(),
      question: message.slice(written[from].start, written[end]?.start),
      after: isLast ? '' : message.slice(written[end].start),
      isOfOne:
        saysIt ||
        ('products' in found && found.products?.length === 1 && !clause.some(({ word }) => word === 'they')),
      isPronoun: saysIt && !pointed?.length,
    };
  }
  return undefined;
}
