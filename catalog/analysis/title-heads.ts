import { kindOf } from '../../src/analysis/english.ts';
import { AFTER_HEAD, LINKS, nounness } from '../../src/analysis/heads.ts';
import { indexTerms } from '../../src/analysis/index-terms.ts';
import type { Product } from '../../src/analysis/product.ts';
import { remembered } from '../../src/common/remembered.ts';
import { analysed } from './analysed.ts';
import cues from './data/cues.json';

/** A title's index terms, with the offset of the noun that says what the product is, and of a second that does. -1 for none. */
export interface Title {
  terms: string[];
  head: number;
  otherHead: number;
}

/** A title's index terms, with the offsets of those that could be its head noun and how likely their place makes that. */
export interface ParsedTitle {
  terms: string[];
  candidates: { offset: number; chance: number; isAdjective: boolean }[];
  /** For the offset of a noun, that of another which names the product as well: "Drill/Driver", "Shed Kit". */
  partners: Map<number, number>;
}

const CONTAINERS = new Set(cues.containers);
const PHRASE_BREAK = /[,()[\]|:;]|\s[-–—]\s/;
/** The head is nearly always among a phrase's last few words, and each step back makes it less likely. */
const REACH = 4;
const STEP_BACK = 0.35;
const LATER_PHRASE = 0.5;
const AFTER_PREPOSITION = 0.08;
const IN_CATEGORY = 3;
/** Until this many titles show how the shop uses a word, English decides. */
const ENOUGH_TITLES = 20;
const ADJECTIVE = 0.02;

const names = remembered<string[]>();
const termsOf = (name: string) => names([name], () => indexTerms(name));

export function parseTitle({ title, store }: Product): ParsedTitle {
  const brand = termsOf(store ?? '');
  const { tokens, terms: found } = analysed(title);
  const gapBefore = (token: number) => title.slice(tokens[token - 1]?.end ?? 0, tokens[token]?.start);
  const phrases = [{ chance: 1, nouns: [] as number[] }];
  const partners = new Map<number, number>();
  found.forEach(({ term, token, is }, offset) => {
    const { word } = tokens[token];
    const last = phrases.at(-1)!;
    const gap = gapBefore(token);
    const preposition = is === 'word' && AFTER_HEAD.has(word) && gap !== '-' && gapBefore(token + 1) !== '-';
    if (preposition && phrases[0].nouns.length) phrases.push({ chance: AFTER_PREPOSITION, nouns: [] });
    else if (last.nouns.length && found[offset - 1].is === 'word' && PHRASE_BREAK.test(gap))
      phrases.push({ chance: Math.min(last.chance, LATER_PHRASE), nouns: [] });
    const isNoun =
      is === 'word' &&
      term.length > 1 &&
      !/\d/.test(word) &&
      !LINKS.has(word) &&
      !brand.includes(term) &&
      // A short one is as often a noun: "shed", "set".
      (kindOf(word) !== 'participle' || word.length <= 4);
    if (!isNoun) return;
    const { nouns } = phrases.at(-1)!;
    const isPair = gap.trim() === '/';
    if (nouns.at(-1) === offset - 1 && (isPair || CONTAINERS.has(word)))
      partners.set(offset, offset - 1).set(offset - 1, offset);
    nouns.push(offset);
  });
  return {
    terms: found.map(({ term }) => term),
    partners,
    candidates: phrases.flatMap(({ chance, nouns }) =>
      nouns
        .slice(-REACH)
        .reverse()
        .map((offset, back) => ({
          offset,
          chance: chance * STEP_BACK ** back,
          isAdjective: kindOf(tokens[found[offset].token].word) === 'quality',
        })),
    ),
  };
}

/**
 * For each title, the offset of the noun that says what the product is, or -1. The shop itself shows which words are
 * such nouns: those that tend to end a title's first phrase, and those in the product's own category.
 */
function chooseHeads(
  titles: readonly ParsedTitle[],
  categoryOf: (row: number) => readonly string[],
): number[] {
  const uses = new Map<string, { titles: number; heads: number }>();
  for (const { terms, candidates } of titles) {
    terms.forEach((term, at) => {
      const use = uses.get(term);
      if (!use) uses.set(term, { titles: 1, heads: 0 });
      else if (terms.indexOf(term) === at) use.titles++;
    });
    if (candidates.length) uses.get(terms[candidates[0].offset])!.heads++;
  }
  return titles.map(({ terms, candidates }, row) => {
    const category = categoryOf(row);
    let best = { offset: -1, chance: 0 };
    for (const { offset, chance: byPlace, isAdjective } of candidates) {
      const term = terms[offset];
      const use = uses.get(term)!;
      const byEnglish = isAdjective && use.titles < ENOUGH_TITLES ? ADJECTIVE : 1;
      const chance = byPlace * byEnglish * nounness(use) * (category.includes(term) ? IN_CATEGORY : 1);
      if (chance > best.chance) best = { offset, chance };
    }
    return best.offset;
  });
}

/** `titles` are those of all the shop's products. */
export function withHeads(titles: readonly ParsedTitle[], products: readonly Product[]): Title[] {
  return chooseHeads(titles, (row) => termsOf(products[row].categories.at(-1) ?? '')).map((head, row) => ({
    terms: titles[row].terms,
    head,
    otherHead: titles[row].partners.get(head) ?? -1,
  }));
}
