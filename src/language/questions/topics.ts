import { OFFER } from '../../analysis/attributes.ts';
import type { Mention } from '../../analysis/concept.ts';
import { terms } from '../../analysis/normalize.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import { isUnit } from '../../analysis/units.ts';
import { lazy, oncePer } from '../../common/lazy.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { emptyState } from '../../dialogue/reduce.ts';
import type { Price, Sort, Wish } from '../../dialogue/state.ts';
import data from '../data/questions.json';
import { amountAt } from '../pieces/amounts.ts';
import { PhraseTable } from '../pieces/phrase-table.ts';
import { isLabelOf } from '../shop/measures.ts';
import { readSpecifications } from '../shop/quantities.ts';
import { wordSet } from '../words/lists.ts';
import { textOf, type Word } from '../words/words.ts';
import type { Claim, Scene, Subject } from './inquiry.ts';

const [LIGHT, CONTAINS, ABSENCES] = [data.light, data.contains, data.absences].map(wordSet);
const ASPECTS = new PhraseTable(data.aspects);
const ORDERS = new PhraseTable(data.orders);
const STOCK = new PhraseTable(data.stock);
const JOINER = /^(?:and|or|but)$/;
const NOTHING_ASKED = lazy(emptyState);
const MAX_ORDER_WORDS = 3;

export const isLight = ({ word }: Word): boolean => LIGHT.has(word);

/** The text that some words came from, as far as the reader of measures needs it. */
function sourceOf(words: readonly Word[]): string {
  return words.reduce((text, { word, start, end }) => text.padEnd(start) + word.slice(0, end - start), '');
}

const specificationsIn = (words: readonly Word[], { vocabulary }: Scene) =>
  readSpecifications(words, sourceOf(words), vocabulary, NOTHING_ASKED(), false);

/** "Cheaper", "the most RAM". */
export function orderAt(
  words: readonly Word[],
  from: number,
  scene: Scene,
): { sort: Sort; to: number } | undefined {
  const fixed = ORDERS.longestAt(words, from);
  if (fixed) return { sort: fixed.name, to: fixed.to };
  const kind = terms(scene.state.category?.value ?? '');
  const run = words
    .slice(from, from + MAX_ORDER_WORDS)
    .filter(({ word, term }, at) => !at || (word !== 'than' && !kind.includes(term)));
  const { sort, taken } = specificationsIn(run, scene);
  return sort && taken.has(run[0]) ? { sort, to: from + taken.size } : undefined;
}

const packNames = oncePer(
  (lexicon: Lexicon) =>
    new PhraseTable(
      Object.fromEntries(
        lexicon.attributes.flatMap((name) => {
          const { names } = lexicon.traits(name);
          return names ? [[name, [names]]] : [];
        }),
      ),
    ),
);

/** The attribute whose name starts at a word. The shop's own names come before the built-in ones. */
export function aspectAt(
  words: readonly Word[],
  from: number,
  { vocabulary }: Scene,
): { name: string; to: number } | undefined {
  for (const to of [from + 3, from + 2, from + 1].filter((end) => end <= words.length)) {
    const run = words.slice(from, to);
    const name = run.map(({ word }) => word).join(' ');
    const own = [name, name.replace(/s$/, '')].find((each) => vocabulary.valuesOf(each).length);
    if (own && !ASPECTS.words.has(own)) return { name: own, to };
    const quantity = vocabulary.attributes.quantities.find(
      (each) =>
        (each.source === 'column' ||
          (isUnit(each.unit) &&
            terms(each.name).join(' ') === terms(name).join(' ') &&
            !ASPECTS.longestAt(words, from))) &&
        run.every((word) => isLabelOf(each, word)),
    );
    if (quantity) return { name: quantity.name, to };
  }
  return ASPECTS.longestAt(words, from) ?? packNames(vocabulary.lexicon).longestAt(words, from);
}

export function subjectOf(words: readonly Word[], scene: Scene): Subject {
  const aspects = words.flatMap((_, at) => aspectAt(words, at, scene) ?? []);
  // "What type of storage" asks about storage.
  const aspect =
    aspects.find(({ name }) => name !== 'type') ??
    (words.some((word) => !isLight(word)) ? undefined : aspects[0]);
  return {
    aspect: aspect?.name ?? null,
    words: words.filter((word) => !isLight(word)).map(({ word }) => word),
  };
}

function priceIn(words: readonly Word[], taken: Set<Word>): Price | null {
  for (const at of words.keys()) {
    const amount = taken.has(words[at]) ? undefined : amountAt(words, at);
    if (amount?.sense.kind !== 'amount') continue;
    const { values, bound, of } = amount.sense;
    if (of !== 'price' && bound !== 'max' && bound !== 'min') continue;
    for (const word of words.slice(amount.from, amount.to)) taken.add(word);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    if (bound === 'around') return { min: null, max: null, around: low };
    return { min: bound === 'max' ? null : low, max: bound === 'min' ? null : high, around: null };
  }
  return null;
}

const wishFor = (attribute: string, value: string, concept?: string): Wish => ({
  attribute,
  value,
  polarity: 'want',
  strength: 'must',
  ...(concept !== undefined && { concept }),
});

/** One quality, as a concept where all of its words name one, and otherwise as the words themselves. */
function qualityOf(run: readonly Word[], vocabulary: Vocabulary): Wish[] {
  const { lexicon, attributes } = vocabulary;
  const own = run.filter((word) => !isLight(word));
  const bare = own.filter(({ word }) => word !== 'size');
  if (!bare.length) return [];
  const sizing = lexicon.attributeFor('sizing');
  // "Does it run small" and "is it large" name no size.
  const isSized = run.some(({ word }) => /^(?:in|size|an?)$/.test(word));
  const size = sizing && isSized ? lexicon.normalizeSize(textOf(bare)) : null;
  if (sizing && size) return [{ ...wishFor(sizing, size, size), said: textOf(bare) }];
  const value = textOf(own);
  const [named] = vocabulary
    .valuesNamed(terms(value))
    .filter(({ attribute }) => attribute !== 'type' && attribute !== sizing)
    .sort(
      (a, b) =>
        Number(attributes.flags.includes(b.attribute)) - Number(attributes.flags.includes(a.attribute)),
    );
  if (named && !lexicon.isBuiltInAttribute(named.attribute))
    return [wishFor(named.attribute, value, named.value)];
  const known = attributes.packShare > 0 ? lexicon : lexicon.general();
  const mentions = known.findMentions(run).filter(({ attribute, denied }) => attribute !== sizing && !denied);
  const covers = ({ from, to }: Mention) => own.every((word) => run.slice(from, to).includes(word));
  const mention = mentions.find((each) => covers(each) && !each.ambiguous) ?? mentions.find(covers);
  if (mention) return [wishFor(mention.attribute, value, mention.value)];
  // "In red in L" is two.
  const split = run.findIndex(({ word }, at) => at > run.indexOf(own[0]) && /^(?:in|size)$/.test(word));
  const parts =
    split > 0 ? [run.slice(0, split), run.slice(split)].flatMap((part) => qualityOf(part, vocabulary)) : [];
  return parts.length && parts.every(({ concept }) => concept) ? parts : [wishFor('other', value)];
}

/** Reads the rest of a yes-or-no question. No word is dropped but those of its frame, so nothing is affirmed by halves. */
export function claimOf(words: readonly Word[], scene: Scene): Claim {
  const wishes: Wish[] = [];
  const taken = new Set<Word>();
  words.forEach((_, at) => {
    const stock = STOCK.longestAt(words, at);
    if (!stock) return;
    for (const word of words.slice(at, stock.to)) taken.add(word);
    const value = stock.name === 'sale' ? OFFER.onSale : OFFER.inStock;
    wishes.push({
      ...wishFor(OFFER.attribute, value, value),
      polarity: stock.name === 'out' ? 'avoid' : 'want',
    });
  });
  const measures = specificationsIn(
    words.filter((word) => !taken.has(word)),
    scene,
  );
  if (measures.wishes.length) for (const word of measures.taken) taken.add(word);
  wishes.push(...measures.wishes.map(({ wish }) => wish));
  const price = priceIn(words, taken);
  const runs: Word[][] = [[]];
  for (const word of words.filter((each) => !taken.has(each))) {
    if (JOINER.test(word.word) || word.afterPause) runs.push([]);
    if (!JOINER.test(word.word)) runs.at(-1)!.push(word);
  }
  for (const run of runs) {
    const stated = run.filter(({ word }) => !ABSENCES.has(word) && !(price && word === 'cost'));
    const polarity = stated.length < run.length && !price ? 'avoid' : 'want';
    wishes.push(...qualityOf(stated, scene.vocabulary).map((wish): Wish => ({ ...wish, polarity })));
  }
  return {
    wishes,
    price,
    isEither: words.some(({ word }) => word === 'or') && wishes.length > 1,
    isOfContents: words.some(
      ({ word }, at) => CONTAINS.has(word) || (word === 'in' && /^(?:it|them)$/.test(words[at + 1]?.word)),
    ),
  };
}
