import { tokenize, type Token } from '../../analysis/normalize.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import data from '../data/words.json';
import { isOneOf, isWordOf } from './classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { wordSet } from './lists.ts';

/** A token of the message, with the punctuation around it. */
export interface Word extends Token {
  before: string;
  after: string;
  afterPause: boolean;
  /** It has a capital that neither the start of a sentence nor shouting explains. */
  capitalized: boolean;
  /** It lies inside a quotation that is read whole. */
  sealed: boolean;
}

const RESPELLINGS = new Map(Object.entries(data.respell));
/** Words that show the apostrophe before them to stand for "is": "nylon's fine". */
const AFTER_IS = wordSet(data.afterIs);
const PAUSE = /[,.;:!?()[\]|\n•…—–]|\s-|--/;
export const SENTENCE_END = /[.!?\n…]/;
const GLUED = /^([a-z]{3,}|rs|uk|us|eu)(\d[\d.]*)$/;

export function wordsOf(text: string, tokens: readonly Token[]): Word[] {
  const capitals = tokens.map(({ start }) => text[start] !== text[start].toLowerCase());
  const shouted = capitals.every((capital, index) => capital || /\d/.test(tokens[index].word));
  return tokens.map((token, index) => {
    const before = text.slice(tokens[index - 1]?.end ?? 0, token.start);
    const abbreviated = isWordOf('abbreviation', tokens[index - 1]?.word);
    return {
      word: token.word,
      term: token.term,
      start: token.start,
      end: token.end,
      before,
      after: text.slice(token.end, tokens[index + 1]?.start),
      afterPause: !abbreviated && PAUSE.test(before),
      capitalized: capitals[index] && !shouted && index > 0 && !SENTENCE_END.test(before),
      sealed: false,
    };
  });
}

/** Other words in the place of a run. They keep its offsets and the punctuation at its ends. */
export function reword(run: readonly Word[], replacement: string): Word[] {
  const [first, last] = [run[0], run.at(-1)!];
  return tokenize(replacement).map(({ word, term }, index, all) => ({
    ...first,
    word,
    term,
    end: last.end,
    before: index ? ' ' : first.before,
    after: index < all.length - 1 ? ' ' : last.after,
    afterPause: index === 0 && first.afterPause,
  }));
}

function respelled(
  words: readonly Word[],
  at: number,
  text: string,
  vocabulary: Vocabulary,
): string | undefined {
  const { word, term, before, after, start, end } = words[at];
  const afterNumber = /^\d/.test(words[at - 1]?.word ?? '');
  if (word === 'w' && !afterNumber && !/^\d/.test(words[at + 1]?.word ?? '')) {
    return after === '/' && isOneOf(words[at + 1]?.word, 'o', 'out') ? 'without' : 'with';
  }
  if (isOneOf(word, 'o', 'out') && before === '/' && words[at - 1]?.word === 'w') return '';
  if (word === 'were' && end - start > word.length && /['’]/.test(text.slice(start, end))) return 'we are';
  const contracted =
    /['’]s$/i.test(text.slice(start, end)) && AFTER_IS.has(words[at + 1]?.word) && after === ' ';
  if (contracted && isOneOf(kindOf(word.slice(0, -1)), 'thing', 'motif', 'quality'))
    return `${word.slice(0, -1)} is`;
  const glued = GLUED.exec(word);
  if (glued && (glued[1].length === 2 || kindOf(glued[1])) && !vocabulary.frequency(term))
    return `${glued[1]} ${glued[2]}`;
  const isEdgeOrGoods = (each?: Word) =>
    !each || /\d/.test(each.word) || vocabulary.useOf(each.term).heads > 2;
  // A lone letter may be part of a name or a measure: "u neck", "r&b", "2 k".
  const partOfName =
    word.length === 1 &&
    (afterNumber ||
      /[-&/]/.test(before + after) ||
      vocabulary.lexicon.words('parts').has(words[at + 1]?.word) ||
      (words.length > 1 && word !== 'n' && [words[at - 1], words[at + 1]].every(isEdgeOrGoods)));
  return partOfName
    ? undefined
    : (RESPELLINGS.get(word) ?? vocabulary.lexicon.table('respellings').get(word));
}

/** Writes out shorthand ("w/o", "u", "idc") and parts a word from a number typed against it ("under50"). */
export function expandShorthand(words: readonly Word[], text: string, vocabulary: Vocabulary): Word[] {
  return words.flatMap((typed, at) => {
    // The slash of "w/" is no "or".
    const word =
      words[at - 1]?.word === 'w' && !typed.sealed && typed.word.length > 1 && typed.word !== 'out'
        ? { ...typed, before: typed.before.replace('/', ' ') }
        : typed;
    const longer = word.sealed ? undefined : respelled(words, at, text, vocabulary);
    return longer === undefined ? [word] : reword([word], longer);
  });
}

/** The words as one text, with the hyphens and percent signs that they were typed with. */
export function textOf(words: readonly Word[]): string {
  return words
    .map(
      ({ word, before }, index) => (index ? (/^(?:[-&/]|% ?| & )?$/.test(before) ? before : ' ') : '') + word,
    )
    .join('');
}

/** The words less some that were read by themselves. A pause before those stays. */
export function withoutWords(words: readonly Word[], taken: ReadonlySet<Word>): Word[] {
  let pause: Word | undefined;
  return words.flatMap((word, at) => {
    if (taken.has(word)) {
      if (word.afterPause && !taken.has(words[at - 1])) pause = word;
      return [];
    }
    if (!taken.has(words[at - 1])) return [word];
    // The dot of "24 in. vanity" ends nothing.
    const isAbbreviation = word.before.trim() === '.' && !word.capitalized && words[at - 1].word.length <= 3;
    const { before = ' ', afterPause = false } = (word.afterPause && !isAbbreviation ? word : pause) ?? {};
    pause = undefined;
    return [{ ...word, before, afterPause }];
  });
}
