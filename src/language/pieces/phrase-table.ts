import { termOf, type Token } from '../../analysis/normalize.ts';
import shorthands from '../data/shorthands.json';

/** The word sequences that may fill one place of a phrase. An empty one makes the place optional. */
type Slot = string[][];

interface Pattern<Name> {
  name: Name;
  written: string[];
  /** Spelled out when the phrase is first tried, as a message tries few of them. */
  slots?: Slot[];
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

const spelled = new Map<string, Slot>();

function slotOf(written: string): Slot {
  if (!spelled.has(written))
    spelled.set(written, sequencesOf(written[0] === '(' ? written.slice(1, -1) : written));
  return spelled.get(written)!;
}

function sequencesOf(alternatives: string): Slot {
  if (!/[$+]/.test(alternatives)) return alternatives.split('/').map((each) => each.match(/\S+/g) ?? []);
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
      const all = lists[name].join(', ');
      for (const word of all.match(/(?<![$a-z])[a-z]+/g) ?? []) this.words.add(word);
      // A missing shorthand should fail at once, and not on the message that needs it.
      for (const shorthand of all.match(/\$[^\s/),]+/g) ?? []) wordsOf(shorthand);
      for (const phrase of all.split(', ')) this.#add(name, phrase);
    }
  }

  #add(name: Name, phrase: string): void {
    const opens = phrase.startsWith('^');
    const written = phrase.slice(Number(opens)).match(/\([^)]*\)|\S+/g) ?? [];
    const pattern = { name, written, opens };
    for (const each of written) {
      const slot = slotOf(each);
      for (const sequence of slot) if (sequence.length) this.#file(sequence[0], pattern);
      if (slot.every((sequence) => sequence.length)) break;
    }
  }

  #file(firstWord: string, pattern: Pattern<Name>): void {
    const patterns = this.#byFirstWord.get(firstWord);
    if (!patterns) this.#byFirstWord.set(firstWord, [pattern]);
    else if (patterns.at(-1) !== pattern) patterns.push(pattern);
  }

  /** The phrases that start at a word, one for each length. Of two as long, the one listed first. */
  startingAt(words: readonly Matchable[], from: number): PhraseMatch<Name>[] {
    const first = words[from];
    if (!first) return [];
    const matches: PhraseMatch<Name>[] = [];
    const follow = (pattern: Pattern<Name>, slot: number, at: number): void => {
      const slots = (pattern.slots ??= pattern.written.map(slotOf));
      if (slot === slots.length) {
        if (at > from && !matches.some(({ to }) => to === at))
          matches.push({ name: pattern.name, from, to: at });
        return;
      }
      for (const sequence of slots[slot]) {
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
