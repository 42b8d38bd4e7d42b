import english from './data/english.json';
import { remembered } from '../common/remembered.ts';
import { lookUpKind, type WordKind } from './inflection.ts';

const KINDS = Object.keys(english) as WordKind[];
/** By their first two letters, which a word shares with its base. A message needs few of these lists. */
const lists = new Map<string, string>();
const kinds = remembered<WordKind | null>();

/**
 * In the data, each word is a digit, for how many letters it shares with the one before, and then the rest of it. In a
 * list, each is whole, between its place in `KINDS` and spaces.
 */
function decode([first, second]: string): string {
  const stretch = new RegExp(`^(?:|[^0]*?1)(${second}[^01]*)`);
  const words = Object.values(english).flatMap((coded, kind) => {
    const from = coded.indexOf(`0${first}`);
    const found = from < 0 ? null : stretch.exec(coded.slice(from + 2));
    let word = first;
    return ((found && `1${found[1]}`.match(/\d[a-z]*/g)) ?? []).map(
      (entry) => `${String.fromCharCode(kind)} ${(word = word.slice(0, Number(entry[0])) + entry.slice(1))} `,
    );
  });
  return words.join('');
}

function findKind(word: string): WordKind | null {
  const start = word.slice(0, 2);
  if (!/^[a-z]{2}$/.test(start)) return null;
  const list = lists.get(start) ?? lists.set(start, decode(start)).get(start)!;
  return lookUpKind(word, (base) => KINDS[list.charCodeAt(list.indexOf(` ${base} `) - 1)]) ?? null;
}

/** What an English word mostly names. Nothing for a name, a foreign word or a typo. */
export const kindOf = (word: string): WordKind | undefined =>
  kinds([word], () => findKind(word)) ?? undefined;
