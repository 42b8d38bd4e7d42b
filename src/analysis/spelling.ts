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

/** The catalog's words within a slip or two of this one, the likeliest first. */
export function nearSpellings(typed: string, vocabulary: Vocabulary): Spelling[] {
  const limit = typed.length >= TWO_SLIPS_FROM_LENGTH ? 2 : 1;
  const found: (Spelling & { chance: number })[] = [];
  for (let length = typed.length - limit; length <= typed.length + limit; length++) {
    for (const [word, count] of vocabulary.wordsOfLength(length)) {
      const sameStart = word[0] === typed[0];
      if (!sameStart && word[1] !== typed[1] && word[0] !== typed[1] && word[1] !== typed[0]) continue;
      const most = sameStart ? limit : 1;
      const slips = editDistance(typed, word, most);
      if (!slips || slips > most) continue;
      const chance = Math.log(count) - slips * COST.slip - (sameStart ? 0 : COST.firstLetter);
      found.push({ word, count, slips, chance });
    }
  }
  return found.sort((a, b) => b.chance - a.chance);
}

/** The catalog's words that start so, the commonest first. */
export function completions(prefix: string, vocabulary: Vocabulary): string[] {
  const found = [];
  for (let length = prefix.length + 1; length <= MAX_SPELLING_LENGTH; length++)
    for (const entry of vocabulary.wordsOfLength(length)) if (entry[0].startsWith(prefix)) found.push(entry);
  return found.sort((a, b) => b[1] - a[1]).map(([word]) => word);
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
