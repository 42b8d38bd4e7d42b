import vocabulary from '../data/goods-words.json';
import { readMoney } from '../values/money.ts';
import { isCostName, keyOf, withoutBrackets, wordsOf } from '../values/names.ts';
import { readTruth } from '../values/states.ts';
import { mostly } from './table.ts';

const singular = (word: string) =>
  word.replace(/(?<=.{3})ies$/, 'y').replace(/(?<=ch|sh|x|ss)es$|(?<=.[^s])s$/, '');
export const termsOf = (text: string): string[] => wordsOf(text).map(singular);
const termSet = (lines: string[]) => new Set(termsOf(lines.join(' ')));
const anyPhrase = (phrases: string[]) =>
  new RegExp(`\\b(?:${phrases.map((one) => termsOf(one).join(' ')).join('|')})\\b`, 'g');

const GOODS = termSet(Object.values(vocabulary.goods).flat());
/** Of the goods whatever word comes before them. */
const CERTAIN = termSet(vocabulary.certain);
/** Of the goods only beside another such word, or counted: "Shelf" is a place, and "Shelves" a feature. */
const VAGUE = termSet(vocabulary.vague);
const VALUES = termSet(vocabulary.goods.values);
/** Words that say nothing by themselves: "Glaze type" is about the glaze. */
const EMPTY = termSet(vocabulary.empty);
const BUSINESS = termSet(vocabulary.business);
const BUSINESS_PHRASE = anyPhrase(vocabulary.businessPhrases);
const GOODS_PHRASE = anyPhrase(vocabulary.goodsPhrases);
const UNITS = new Set(vocabulary.units.join(' ').split(' '));
const SPECIFICATIONS = new Set(vocabulary.specifications.map(keyOf));
const CONTAINERS = new Set([...SPECIFICATIONS, ...vocabulary.containers.map(keyOf)]);

const FEATURE =
  /^(?:with|include|contain|built|anti)\b|(?:proof|free|safe|resistant|friendly|powered|compatible|less)$/;
/** Addresses, ids, times and data that a program printed. */
const NOT_FOR_READING = /^(?:https?:|gid:|\d{4}-\d\d-\d\d[T ]\d|[\da-f-]{24,}$|[[{].*:)|\S@\S+\.\w/;

const isNumber = (term: string) => /^\d+$/.test(term);
/** A phrase such as "power source" is about the goods, though "source" alone is not. */
const phraseOf = (name: string) =>
  termsOf(name)
    .filter((term) => !isNumber(term))
    .join(' ')
    .replace(GOODS_PHRASE, 'feature');

export function isBusinessName(name: string): boolean {
  const phrase = phraseOf(name);
  return (
    name.startsWith('_') ||
    isCostName(name) ||
    phrase.search(BUSINESS_PHRASE) >= 0 ||
    phrase.split(' ').some((term) => BUSINESS.has(term))
  );
}

export const isContainer = (name: string): boolean => CONTAINERS.has(keyOf(name));

/** `specs.panel` without its container. */
export function ownName(name: string): string {
  const levels = name.replace(/^variants\./, '').split('.');
  return (levels.length > 1 && isContainer(levels[0]) ? levels.slice(1) : levels).join('.');
}

function isMeasure(text: string): boolean {
  const unit = /^[\d.,/½¼¾ ×x~<>–-]*[\d½¼¾] ?([^\d\s/.,]+)/i.exec(text)?.[1];
  return text.length < 60 && UNITS.has(unit?.toLowerCase() ?? '') && !/\d in \p{L}/u.test(text);
}

function namesUnit(name: string): boolean {
  const bracketed = /[([]([^)\]]+)[)\]]\s*$/.exec(name)?.[1].toLowerCase();
  const [last, before] = wordsOf(name).reverse();
  return UNITS.has(bracketed ?? (before && last.length > 1 && last !== 'in' ? last : ''));
}

function namesAttribute(name: string, terms: string[], values: readonly string[]): boolean {
  const telling = terms.filter((term) => !EMPTY.has(term) && (GOODS.has(term) || !UNITS.has(term)));
  const head = telling.at(-1) ?? '';
  if (CERTAIN.has(head)) return true;
  // Cents with no unit may be money.
  if (!GOODS.has(head) || mostly(values, (text) => /^\d+[.,]\d\d$/.test(text))) return false;
  if (mostly(values, (text) => text.length < 40 && isBusinessName(text.toLowerCase()))) return false;
  if (VAGUE.has(head) && telling.length === 1) return /s$|number|count|life/i.test(name);
  return (
    telling.every((term) => GOODS.has(term)) ||
    (!VAGUE.has(head) && mostly(values, (text) => /^\d/.test(text)))
  );
}

/**
 * Whether a column or an attribute is known to describe the goods: by the noun that its name ends in, or by values
 * that are measures, colours, materials or a yes or no about a feature. Whatever is not known stays private.
 */
export function describesGoods(name: string, values: readonly string[]): boolean {
  const own = ownName(name);
  const isPrivate = (text: string) => NOT_FOR_READING.test(text) || (/\p{Sc}/u.test(text) && readMoney(text));
  if (isBusinessName(own) || /\p{Sc}/u.test(own) || mostly(values, isPrivate)) return false;
  const terms = phraseOf(withoutBrackets(own)).split(' ');
  if (namesAttribute(own, terms, values) || SPECIFICATIONS.has(keyOf(name.split('.')[0]))) return true;
  if (namesUnit(own) || mostly(values, isMeasure)) return true;
  if (mostly(values, (text) => !/\d/.test(text) && readTruth(text) !== undefined))
    return FEATURE.test(terms.join(' ')) || terms.some((term) => GOODS.has(term) && !EMPTY.has(term));
  return mostly(
    values,
    (text) => termsOf(text).length > 0 && termsOf(text).every((term) => VALUES.has(term)),
  );
}

/** A name that is one known word, which no platform would use for a setting of its own. */
export const isPlainAttribute = (name: string): boolean => termsOf(withoutBrackets(name)).length === 1;

/** A tag is for shoppers if it is `name:value` of the goods, or if each word is of the goods or `isPublic` already. */
export function isGoodsTag(tag: string, isPublic: (term: string) => boolean): boolean {
  const [, name, value] = /^([^:=]+)[:=]+(.+)$/.exec(tag) ?? [];
  if (name) return describesGoods(name, [value.trim()]) && !isBusinessName(value);
  const terms = termsOf(tag);
  const isKnown = (term: string) => GOODS.has(term) || EMPTY.has(term) || isPublic(term);
  return !isBusinessName(tag) && terms.some((term) => !isNumber(term)) && terms.every(isKnown);
}
