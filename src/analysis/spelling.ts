import { editDistance } from './edit-distance.ts';
import { termOf } from './normalize.ts';
import type { Vocabulary } from './vocabulary.ts';

export const MAX_SPELLING_LENGTH = 24;
const TWO_SLIPS_FROM_LENGTH = 6;
/** In nats, against the log of how many products have the word. */
const COST = { slip: 3.5, firstLetter: 2 };

export interface Spelling {
  word: string;
  /** Products that have it. */
  count: number;
  slips: number;
}

/** How many slips turn the typed word into another. Zero if it takes more than `limit`, or more than one with a new first letter. */
export function slipsBetween(typed: string, word: string, limit: number): number {
  if (!startsAlike(typed, word, 0)) return 0;
  const most = word[0] === typed[0] ? limit : 1;
  const slips = editDistance(typed, word, most);
  return slips > most ? 0 : slips;
}

function startsAlike(typed: string, text: string, at: number): boolean {
  const first = text.charCodeAt(at);
  const second = text.charCodeAt(at + 1);
  const ownFirst = typed.charCodeAt(0);
  const ownSecond = typed.charCodeAt(1);
  return first === ownFirst || second === ownSecond || first === ownSecond || second === ownFirst;
}

/** The catalog's words within a slip or two of this one, the likeliest first. */
export function nearSpellings(
  typed: string,
  vocabulary: Vocabulary,
  limit = typed.length >= TWO_SLIPS_FROM_LENGTH ? 2 : 1,
): Spelling[] {
  const found: (Spelling & { chance: number })[] = [];
  for (let length = typed.length - limit; length <= typed.length + limit; length++) {
    const { letters, counts } = vocabulary.wordsOfLength(length);
    for (let at = 0, from = 1; at < counts.length; at++, from += length + 1) {
      if (!startsAlike(typed, letters, from)) continue;
      const word = letters.slice(from, from + length);
      const slips = slipsBetween(typed, word, limit);
      if (!slips) continue;
      const cost = slips * COST.slip + (word[0] === typed[0] ? 0 : COST.firstLetter);
      found.push({ word, count: counts[at], slips, chance: Math.log(counts[at]) - cost });
    }
  }
  return found.sort((a, b) => b.chance - a.chance);
}

/** The catalog's words of one length that start so, each with the number of products that have it. */
export function wordsStarting(prefix: string, length: number, vocabulary: Vocabulary): [string, number][] {
  const { letters, counts } = vocabulary.wordsOfLength(length);
  const found: [string, number][] = [];
  for (let at = letters.indexOf(` ${prefix}`); at >= 0; at = letters.indexOf(` ${prefix}`, at + 1))
    found.push([letters.slice(at + 1, at + 1 + length), counts[at / (length + 1)]]);
  return found;
}

/** The catalog's longer words that start so, the commonest first. */
export function completions(prefix: string, vocabulary: Vocabulary): string[] {
  const found = [];
  for (let length = prefix.length + 1; length <= MAX_SPELLING_LENGTH; length++)
    found.push(wordsStarting(prefix, length, vocabulary));
  return found
    .flat()
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word);
}

/** Each way to cut a word into two that the catalog holds, as terms. */
export function halves(word: string, vocabulary: Vocabulary): [string, string][] {
  const cuts: [string, string][] = [];
  for (let cut = 2; cut <= Math.min(word.length, MAX_SPELLING_LENGTH) - 3; cut++) {
    const [head, tail] = [termOf(word.slice(0, cut)), termOf(word.slice(cut))];
    if (vocabulary.frequency(head) && vocabulary.frequency(tail)) cuts.push([head, tail]);
  }
  return cuts;
}
