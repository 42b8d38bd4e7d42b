import { isPluralOrMass } from '../../analysis/nouns.ts';
import { terms } from '../../analysis/normalize.ts';
import type { Name } from '../../analysis/vocabulary.ts';
import { LIMITS } from '../../dialogue/limits.ts';
import data from '../data/questions.json';
import { figureAt } from '../pieces/numbers.ts';
import { PhraseTable } from '../pieces/phrase-table.ts';
import { NEVER_GOODS } from '../shop/lists.ts';
import { nth } from '../update/results.ts';
import { wordSet } from '../words/lists.ts';
import { reword, type Word } from '../words/words.ts';
import type { Scene } from './inquiry.ts';
import { orderAt } from './topics.ts';

/** Words that point at products. */
export interface Referent {
  /** Null for the results as a whole, and empty where no such product is shown. */
  products: string[] | null;
  by: 'pronoun' | 'place' | 'name';
  /** "Any of these": one of them will do. */
  isAny?: boolean;
}

/** A word of a question. Each reference has become the one word `it` or `them`. */
export type Pointing = Word & { referent?: Referent };

type Found = Referent & { to: number };

const PLACES = new PhraseTable(data.places);
const PRONOUNS = new PhraseTable(data.pronouns);
const [STAND_INS, NUMBERED] = [data.standIns, data.numbered].map(wordSet);
const DETERMINERS = wordSet('the this that these those your');
const JOINERS = wordSet('and or vs versus than to with from');

const MAX_DESCRIPTION = 6;

export const isKindInHand = (word: Word | undefined, { state: { category } }: Scene): boolean =>
  word !== undefined && terms(`${category?.value ?? ''} ${category?.said ?? ''}`).includes(word.term);

/** Passes over the "one" of "the first one", or the "kettle" of "the first kettle". */
function pastNoun(words: readonly Word[], at: number, scene: Scene): number {
  if (!words[at] || words[at].afterPause) return at;
  if (STAND_INS.has(words[at].word)) return at + 1;
  const isShopsNoun = scene.vocabulary.attributes.isOfOneKind && isMainNoun(words[at], scene);
  return isKindInHand(words[at], scene) || isShopsNoun ? pastNoun(words, at + 1, scene) : at;
}

const isMainNoun = ({ term }: Word, { vocabulary }: Scene) =>
  vocabulary.useOf(term).heads > vocabulary.productCount / 4;

const inFocus = ({ focus, shown }: Scene) => (focus.length ? focus : shown).slice(0, 1);

function byPlace(words: readonly Word[], from: number, scene: Scene, isListed: boolean): Found | undefined {
  const at = (place: number, to: number): Found => {
    const product = place ? nth(scene.shown, place) : undefined;
    return { products: product === undefined ? [] : [product], by: 'place', to };
  };
  const isLed = NUMBERED.has(words[from].word);
  const figure = figureAt(words, from + Number(isLed));
  const isBare =
    isListed &&
    /^\d$/.test(words[from].word) &&
    (!words[from + 1] || JOINERS.has(words[from + 1].word) || words[from + 1].afterPause);
  if (figure && !figure.suffix && !figure.money && (isLed || isBare || words[from].before.endsWith('#')))
    return Number.isInteger(figure.value) && figure.value <= 10 ? at(figure.value, figure.to) : undefined;
  const ordinal = PLACES.longestAt(words, from);
  if (!ordinal) return undefined;
  const count =
    words[ordinal.to]?.word === 'few' ? { value: 3, to: ordinal.to + 1 } : figureAt(words, ordinal.to);
  const place = Number(ordinal.name);
  // "The top" and "first aid" are no places, unless a noun for the goods follows, or nothing does.
  const next = words[ordinal.to];
  const isClosed =
    !next ||
    next.afterPause ||
    JOINERS.has(next.word) ||
    count ||
    pastNoun(words, ordinal.to, scene) > ordinal.to;
  if (
    !isClosed &&
    (words[from].word !== 'the' ||
      /^(?:top|bottom)$/.test(words[from + 1].word) ||
      /^(?:of|time)$/.test(next.word))
  )
    return undefined;
  if (!count || count.value < 2 || count.value > LIMITS.compared || Math.abs(place) !== 1)
    return at(place, pastNoun(words, ordinal.to, scene));
  const products = place > 0 ? scene.shown.slice(0, count.value) : scene.shown.slice(-count.value);
  return { products, by: 'place', to: pastNoun(words, count.to, scene) };
}

function byName(
  words: readonly Word[],
  from: number,
  scene: Scene,
  names: readonly Name[],
): Found | undefined {
  const start = from + Number(DETERMINERS.has(words[from].word));
  const name = names.find((each) => each.from === start);
  const run = name ? words.slice(start, name.to) : [];
  // A title may be a plain word, or a run of grammar.
  const isSure =
    name?.of === 'code'
      ? run.some(({ word }) => /\d/.test(word)) && run.map(({ word }) => word).join('').length > 3
      : run.length > 1 && run.some(({ word }) => !NEVER_GOODS.has(word));
  if (!name || !isSure) return undefined;
  const named = name.offers.map(scene.productOf);
  const product = named.find((each) => scene.shown.includes(each)) ?? named[0];
  return { products: [product], by: 'name', to: pastNoun(words, name.to, scene) };
}

/** "The parka", "the blue one", "the cheaper one": by the longest run of words that one title has. */
function byDescription(words: readonly Word[], from: number, scene: Scene): Found | undefined {
  if (!DETERMINERS.has(words[from]?.word) || !words[from + 1]) return undefined;
  const order = orderAt(words, from + 1, scene);
  if (order) {
    const to = pastNoun(words, order.to, scene);
    const product = to > order.to && scene.firstBy(order.sort, scene.focus.length > 1 ? scene.focus : null);
    return product && !/^(?:whats|which|what|has)$/.test(words[0].word)
      ? { products: [product], by: 'place', to }
      : undefined;
  }
  let end = from + 1;
  while (
    words[end] &&
    end <= from + MAX_DESCRIPTION &&
    !words[end].afterPause &&
    !NEVER_GOODS.has(words[end].word) &&
    !STAND_INS.has(words[end].word) &&
    !JOINERS.has(words[end].word)
  )
    end++;
  // In "is the parka waterproof", the last word is what is asked, even if the title has it.
  if (end === words.length && /^(?:is|are|does|do)$/.test(words[from - 1]?.word) && from === 1) end--;
  // "The heel" is a part of the product in hand, and so is "the screen on the second".
  const isPart =
    scene.vocabulary.lexicon.words('parts').has(words[from + 1].word) &&
    !isKindInHand(words[from + 1], scene) &&
    !STAND_INS.has(words[end]?.word);
  const hasOwner = words
    .slice(from + 2, end + 1)
    .some(
      ({ word }, at) =>
        /^(?:on|of)$/.test(word) && /^(?:the|it|this|that|number)$/.test(words[from + at + 3]?.word),
    );
  if (isPart || hasOwner) return undefined;
  const near = [...scene.focus, ...scene.shown].map((product) => ({
    product,
    held: terms(scene.titleOf(product)),
  }));
  for (let to = end; to > from + 1; to--) {
    const run = words.slice(from + 1, to);
    const sought = run.map(({ term }) => term);
    const isNoun = scene.vocabulary.useOf(sought.at(-1)!).heads > 0;
    const isWhole =
      isNoun ||
      STAND_INS.has(words[to]?.word) ||
      run.some(({ word }) => /\d/.test(word)) ||
      scene.vocabulary.valuesNamed(sought.slice(0, 1)).some(({ attribute }) => attribute === 'brand') ||
      (run.length < 3 && near.some(({ held }) => held[0] === sought[0]));
    const products =
      scene.shown.length && run.every((word) => isKindInHand(word, scene))
        ? /^th[eo]se$/.test(words[from].word)
          ? null
          : inFocus(scene)
        : [
            isWhole &&
              (near.find(({ held }) => sought.every((term) => held.includes(term)))?.product ??
                scene.onlyTitled(sought)),
          ].filter((each) => typeof each === 'string');
    if (products?.length !== 0) return { products, by: 'name', to: pastNoun(words, to, scene) };
  }
  return undefined;
}

/** In "parka vs anorak" and "between the HD600 and HD650", a description goes without its "the". */
function byBareDescription(words: readonly Word[], from: number, scene: Scene): Found | undefined {
  const found = byDescription(words.toSpliced(from, 0, ...reword([words[from]], 'the')), from, scene);
  return found && { ...found, to: found.to - 1 };
}

function byPronoun(words: readonly Word[], from: number, scene: Scene): Found | undefined {
  const pronoun = PRONOUNS.longestAt(words, from);
  if (!pronoun) return undefined;
  const { focus, shown, state } = scene;
  const several = focus.length > 1 ? [...focus] : null;
  // A pair of boots is "they", and so is a list of kettles.
  const isPair = () => {
    const kind = state.category?.value.split(' ').at(-1);
    const title = scene.titleOf(shown[0]).toLowerCase();
    return kind ? isPluralOrMass(kind) && title.includes(kind) : isPluralOrMass(title);
  };
  const products = {
    one: () => inFocus(scene),
    other: () => (several ?? shown).filter((each) => each !== inFocus(scene)[0]).slice(0, 1),
    they: () => (focus.length ? [...focus] : shown.length && isPair() ? inFocus(scene) : null),
    two: () => (several ?? shown).slice(0, 2),
    all: () =>
      several ??
      (pronoun.to === from + 1 && focus.length && shown.length && isPair() && words[from - 1]?.word !== 'of'
        ? [...focus]
        : null),
  }[pronoun.name]();
  return {
    products,
    by: 'pronoun',
    isAny: /^(?:any|some|either)$/.test(words[from].word),
    to: pronoun.name === 'two' ? pastNoun(words, pronoun.to, scene) : pronoun.to,
  };
}

/** The words with each reference to products made one word, which carries those products. */
export function withReferents(words: readonly Word[], scene: Scene): Pointing[] {
  const pointing: Pointing[] = [];
  const names = scene.vocabulary.findNames(words);
  for (let at = 0; at < words.length;) {
    const last = pointing.at(-1);
    const isListed =
      /^(?:compare|between)$/.test(last?.word ?? '') ||
      (JOINERS.has(last?.word ?? '') ? pointing.at(-2) : words[at].afterPause ? last : undefined)?.referent
        ?.by === 'place';
    const isRival =
      (!at && words.some(({ word }) => /^(?:vs|versus)$/.test(word))) ||
      /^(?:vs|versus|compare|between)$/.test(last?.word ?? '') ||
      (/^(?:and|or)$/.test(last?.word ?? '') && pointing.at(-2)?.referent?.by === 'name');
    const found =
      byName(words, at, scene, names) ??
      byPlace(words, at, scene, isListed) ??
      byDescription(words, at, scene) ??
      byPronoun(words, at, scene) ??
      (isRival ? byBareDescription(words, at, scene) : undefined);
    if (!found) {
      pointing.push(words[at++]);
      continue;
    }
    const { to, ...referent } = found;
    const isPlural = referent.products === null || referent.products.length > 1;
    pointing.push({ ...reword(words.slice(at, to), isPlural ? 'them' : 'it')[0], referent });
    at = to;
  }
  return pointing;
}
