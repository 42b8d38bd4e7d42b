import { termOf, type Token } from '../../text/normalize.ts';
import shorthands from '../data/shorthands.json';

/** The word sequences that may fill one place of a phrase. An empty one makes the place optional. */
type Slot = string[][];

interface Pattern<Name> {
  name: Name;
  slots: Slot[];
  /** It holds only where a clause starts. */
  opens: boolean;
}

export interface PhraseMatch<Name> {
  name: Name;
  from: number;
  to: number;
}

export interface Matchable extends Token {
  /** Punctuation before this word ends a phrase. */
  afterPause: boolean;
}

const SHORTHANDS = new Map(Object.entries(shorthands));
const CLAUSE_OPENERS = new Set(shorthands.opener.split('/'));

const LEAD_INS = new Set(shorthands.leadIn.split('/'));

const startsClause = (words: readonly Matchable[], at: number) =>
  at === 0 || words[at].afterPause || LEAD_INS.has(words[at - 1].word);

function sequencesOf(alternatives: string): Slot {
  return alternatives.split('/').flatMap((alternative) =>
    alternative
      .split(' ')
      .filter(Boolean)
      .reduce<Slot>(
        (starts, word) => starts.flatMap((start) => wordsOf(word).map((rest) => [...start, ...rest])),
        [[]],
      ),
  );
}

const expanded = new Map<string, Slot>();

function wordsOf(written: string): Slot {
  if (written.endsWith('+')) return [[`+${termOf(written.slice(0, -1))}`]];
  if (!written.startsWith('$')) return [[written]];
  const expansion = SHORTHANDS.get(written.slice(1));
  if (expansion === undefined) throw new Error(`A phrase uses ${written}, which shorthands.json lacks.`);
  if (!expanded.has(written)) expanded.set(written, sequencesOf(expansion));
  return expanded.get(written)!;
}

function fits(expected: string, word: Matchable): boolean {
  return expected === word.word || (expected[0] === '+' && expected.slice(1) === word.term);
}

/**
 * Named lists of phrases, as the data files write them: commas part phrases, `a/b` is either word,
 * `(a b/c/)` is "a b", "c" or nothing, `want+` is any form of the word, `$name` is a shorthand,
 * `^` holds only where the clause starts, and `.` only where it ends.
 */
export class PhraseTable<Name extends string> {
  readonly #byFirstWord = new Map<string, Pattern<Name>[]>();
  /** Every word that a phrase spells out. */
  readonly words = new Set<string>();

  constructor(lists: Readonly<Record<Name, readonly string[]>>) {
    for (const name of Object.keys(lists) as Name[]) {
      for (const phrase of lists[name].flatMap((line) => line.split(', '))) this.#add(name, phrase);
    }
  }

  #add(name: Name, phrase: string): void {
    const opens = phrase.startsWith('^');
    const slots = [...phrase.slice(Number(opens)).matchAll(/\(([^)]*)\)|\S+/g)].map((slot) =>
      sequencesOf(slot[1] ?? slot[0]),
    );
    for (const word of phrase.match(/(?<![$a-z])[a-z]+/g) ?? []) this.words.add(word);
    const firstWords = new Set<string>();
    for (const slot of slots) {
      for (const sequence of slot) if (sequence.length) firstWords.add(sequence[0]);
      if (slot.every((sequence) => sequence.length)) break;
    }
    for (const word of firstWords) {
      if (!this.#byFirstWord.has(word)) this.#byFirstWord.set(word, []);
      this.#byFirstWord.get(word)!.push({ name, slots, opens });
    }
  }

  /** The phrases that start at a word, one for each length. Of two as long, the one listed first. */
  startingAt(words: readonly Matchable[], from: number): PhraseMatch<Name>[] {
    const first = words[from];
    if (!first) return [];
    const matches: PhraseMatch<Name>[] = [];
    const follow = (pattern: Pattern<Name>, slot: number, at: number): void => {
      if (slot === pattern.slots.length) {
        if (at > from && !matches.some(({ to }) => to === at))
          matches.push({ name: pattern.name, from, to: at });
        return;
      }
      for (const sequence of pattern.slots[slot]) {
        if (sequence[0] === '.') {
          if (!words[at] || words[at].afterPause || CLAUSE_OPENERS.has(words[at].word))
            follow(pattern, slot + 1, at);
          continue;
        }
        let end = at;
        for (const expected of sequence) {
          const word = words[end];
          if (!word || !fits(expected, word) || (end > from && word.afterPause)) break;
          end++;
        }
        if (end - at === sequence.length) follow(pattern, slot + 1, end);
      }
    };
    for (const key of [first.word, `+${first.term}`]) {
      for (const pattern of this.#byFirstWord.get(key) ?? [])
        if (!pattern.opens || startsClause(words, from)) follow(pattern, 0, from);
    }
    return matches;
  }

  longestAt(words: readonly Matchable[], from: number): PhraseMatch<Name> | undefined {
    return this.startingAt(words, from).sort((a, b) => b.to - a.to)[0];
  }
}
