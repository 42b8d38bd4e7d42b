import english from '../data/english.json';
import { lookUpKind, type WordKind } from './inflection.ts';

let listed: Map<string, WordKind> | undefined;

function decode(): Map<string, WordKind> {
  const words = new Map<string, WordKind>();
  for (const [kind, coded] of Object.entries(english)) {
    let word = '';
    for (const entry of coded.match(/\d[a-z]*/g) ?? []) {
      word = word.slice(0, Number(entry[0])) + entry.slice(1);
      words.set(word, kind as WordKind);
    }
  }
  return words;
}

/** What an English word mostly names. Nothing for a name, a foreign word or a typo. */
export function kindOf(word: string): WordKind | undefined {
  return lookUpKind(word, (listed ??= decode()));
}
