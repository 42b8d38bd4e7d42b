import english from './data/english.json';
import { remembered } from '../common/remembered.ts';
import { lookUpKind, type WordKind } from './inflection.ts';

/** By their first two letters, which a word shares with its base. A message needs few of these lists. */
const lists = new Map<string, Map<string, WordKind>>();
const kinds = remembered<WordKind | null>();

/** In a list, each word is a digit, for how many letters it shares with the one before, and then the rest of it. */
function decode([first, second]: string): Map<string, WordKind> {
  const words = new Map<string, WordKind>();
  const stretch = new RegExp(`^(?:|[^0]*?1)(${second}[^01]*)`);
  for (const [kind, coded] of Object.entries(english)) {
    const from = coded.indexOf(`0${first}`);
    const found = from < 0 ? null : stretch.exec(coded.slice(from + 2));
    let word = first;
    for (const entry of (found && `1${found[1]}`.match(/\d[a-z]*/g)) ?? []) {
      word = word.slice(0, Number(entry[0])) + entry.slice(1);
      words.set(word, kind as WordKind);
    }
  }
  return words;
}

/** What an English word mostly names. Nothing for a name, a foreign word or a typo. */
export function kindOf(word: string): WordKind | undefined {
  const start = word.slice(0, 2);
  if (!lists.has(start)) {
    if (!/^[a-z]{2}$/.test(start)) return undefined;
    lists.set(start, decode(start));
  }
  return kinds([word], () => lookUpKind(word, lists.get(start)!) ?? null) ?? undefined;
}
