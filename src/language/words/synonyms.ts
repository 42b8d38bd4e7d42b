import { oncePer } from '../../common/lazy.ts';
import { terms } from '../../analysis/normalize.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import { reword, type Word } from './words.ts';

/** By first term, the longest phrase first. */
const synonymIndex = oncePer(({ synonyms }: Vocabulary) => {
  const index = new Map<string, { terms: string[]; meaning: string }[]>();
  const entries = Object.entries(synonyms).map(([phrase, meaning]) => ({ terms: terms(phrase), meaning }));
  for (const entry of entries.sort((a, b) => b.terms.length - a.terms.length))
    index.set(entry.terms[0], [...(index.get(entry.terms[0]) ?? []), entry]);
  return index;
});

/** Puts what the shop owner says a phrase stands for in its place. */
export function applySynonyms(words: readonly Word[], vocabulary: Vocabulary): Word[] {
  const index = synonymIndex(vocabulary);
  const result: Word[] = [];
  for (let at = 0; at < words.length;) {
    const synonym = index
      .get(words[at].term)
      ?.find(({ terms }) =>
        terms.every((term, offset) => words[at + offset]?.term === term && !words[at + offset].sealed),
      );
    const run = words.slice(at, at + (synonym?.terms.length ?? 1));
    result.push(...(synonym ? reword(run, synonym.meaning) : run));
    at += run.length;
  }
  return result;
}
