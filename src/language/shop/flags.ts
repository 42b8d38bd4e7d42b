import type { Vocabulary } from '../../analysis/vocabulary.ts';
import { reword, type Word } from '../words/words.ts';
import { NEVER_GOODS } from './lists.ts';

const MIN_CLIPPING = 3;
/** A clipped word stands for a column's name while listings use it far less than that. */
const CLIPPED_SHARE = 0.1;

function flagFor({ word, term }: Word, { attributes, frequency, valuesOf }: Vocabulary): string | undefined {
  if (word.length < MIN_CLIPPING || NEVER_GOODS.has(word)) return undefined;
  for (const flag of attributes.flags) {
    const root = flag.replace(/e?less$/, '');
    if (root !== flag && word === `${root}ed`) return `non ${flag}`;
    const isClipped =
      flag.startsWith(word) && flag.length > word.length + 2 && !flag.includes(' ') && root === flag;
    if (isClipped && frequency(term) < CLIPPED_SHARE * (valuesOf(flag)[0]?.count ?? 0)) return flag;
  }
  return undefined;
}

/** Puts a yes-or-no column's own name for other ways to say it: "mic" is a microphone, and "wired" is not wireless. */
export function spellOutFlags(words: readonly Word[], vocabulary: Vocabulary): Word[] {
  return words.flatMap((word) => {
    const flag = word.sealed ? undefined : flagFor(word, vocabulary);
    return flag ? reword([word], flag) : [word];
  });
}
