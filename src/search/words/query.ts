import { AFTER_HEAD, LINKS, nounness } from '../../analysis/heads.ts';
import { analyseText } from '../../analysis/index-terms.ts';
import { tokenize } from '../../analysis/normalize.ts';
import { oncePer } from '../../common/lazy.ts';
import type { Catalog } from '../../store/catalog.ts';
import { bytesOf, postingsCache } from '../../store/postings.ts';
import settings from '../data/relevance.json';
import { findForms, guessedForms, sameForms, type Found } from './forms.ts';

/** One of the shopper's words, with where the listings have it. */
export interface SoughtWord {
  term: string;
  /** As it was typed. Empty for a number or a unit. */
  typed: string;
  /** The terms that listings may have it as. */
  spellings: string[];
  /** 1 for a word that only the index can weigh, less for one that also names a known value. */
  weight: number;
  /** Its place among the tokens of its phrase, which the parts of a code share. */
  token: number;
  found: Found;
  /** The same, less the guesses at a misspelling. */
  exact: Found;
  /** Its inverse document frequency. */
  rarity: number;
  /** How likely it is to name the thing that is sought. */
  noun: number;
  /** It came straight after the word before it. */
  follows: boolean;
}

/** Room for the words of a long request: a few that most listings have, or hundreds of rare ones. */
const CACHED_BYTES_PER_ROW = 24;

const lookedUp = oncePer(({ size }: Catalog) =>
  postingsCache<Omit<SoughtWord, 'weight' | 'token' | 'follows'>>(CACHED_BYTES_PER_ROW * size, ({ found }) =>
    bytesOf(found),
  ),
);

export const rarityOf = ({ size }: Catalog, holders: number): number =>
  Math.log(1 + (size - holders + 0.5) / (holders + 0.5));

function lookUp(catalog: Catalog, word: string, term: string, joins: string[]) {
  return lookedUp(catalog).get(`${word} ${term} ${joins}`, () => {
    const same = sameForms(catalog, word, term, joins);
    const guessed = same.length > 1 ? [] : guessedForms(catalog, word, term);
    const exact = findForms(catalog, same);
    const found = guessed.length ? findForms(catalog, [...same, ...guessed]) : exact;
    // Guesses must not make a rare word look common.
    const holders =
      found.credits?.reduce((sum, credit) => sum + (credit * credit) ** 2, 0) ?? found.rows.length;
    const nouns = (same.length ? same : guessed.slice(0, 1)).map(({ terms }) =>
      nounness(catalog.text.useOf(terms.at(-1)!)),
    );
    const spellings = [...same, ...guessed].flatMap(({ terms }) => terms);
    return {
      term,
      typed: word,
      spellings,
      found,
      exact,
      rarity: rarityOf(catalog, holders),
      noun: Math.max(0, ...nouns),
    };
  });
}

/** The words of a phrase, less those that only join others. `weigh` gives zero for a term that is to be passed over. */
export function soughtIn(
  catalog: Catalog,
  phrase: string,
  weigh: (term: string) => number = () => 1,
): SoughtWord[] {
  const tokens = tokenize(phrase);
  const terms = analyseText(phrase, tokens).map((each) => {
    const { word } = tokens[each.token];
    return { ...each, word: each.is === 'word' && !/\d/.test(word) ? word : '' };
  });
  const onlyLinks = terms.every(({ word }) => LINKS.has(word));
  const tail = terms.findIndex(({ word }, at) => at > 0 && AFTER_HEAD.has(word));
  const last = terms.findLastIndex(({ word }, at) => word && (tail < 0 || at < tail));
  let follows = false;
  return terms.flatMap(({ term, word, token, is }, at) => {
    if (LINKS.has(word) && !onlyLinks) return [];
    const weight = weigh(term);
    const joins = [
      terms[at - 1]?.word && terms[at - 1].word + word,
      terms[at + 1]?.word && word + terms[at + 1].word,
    ];
    const sought = weight ? lookUp(catalog, word, term, word ? joins.filter(Boolean) : []) : null;
    const adjoins = follows;
    follows = sought !== null;
    if (!sought) return [];
    const noun = is === 'word' ? sought.noun * (at === last ? settings.lastNoun : 1) : 0;
    return [{ ...sought, weight, token, noun, follows: adjoins }];
  });
}
