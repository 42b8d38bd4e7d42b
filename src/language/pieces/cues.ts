import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { oncePer } from '../../common/lazy.ts';
import aspects from '../data/aspects.json';
import commands from '../data/commands.json';
import links from '../data/links.json';
import predicates from '../data/predicates.json';
import remarks from '../data/remarks.json';
import shorthands from '../data/shorthands.json';
import tones from '../data/tones.json';
import data from '../data/words.json';
import type { Word } from '../words/words.ts';
import { PhraseTable, type PhraseMatch } from './phrase-table.ts';
import type { Candidate } from './piece.ts';

export type Command = keyof typeof commands;
export type Tone = keyof typeof tones;
export type PredicateName = keyof typeof predicates;
export type Role = Command | Tone | PredicateName | keyof typeof links | keyof typeof remarks;

const predicatePhrases = Object.fromEntries(
  Object.entries(predicates).map(([name, { phrases }]) => [name, phrases]),
);

// Where two tables spell the same words, the earlier one has them.
const CUES = new PhraseTable({ ...commands, ...remarks, ...predicatePhrases, ...tones, ...links } as Record<
  Role,
  string[]
>);
const aspectTable = oncePer((lexicon: Lexicon) => new PhraseTable<string>(aspectNames(lexicon)));
const nameTable = oncePer(
  ({ packs }: Lexicon) =>
    new PhraseTable({ brand: packs.flatMap(({ brands }) => brands ?? []), title: data.titles }),
);

/** What shoppers call each attribute. */
export function aspectNames({ attributes, traits }: Lexicon): Record<string, string[]> {
  const named = attributes.filter((attribute) => traits(attribute).names);
  return {
    ...aspects,
    ...Object.fromEntries(named.map((attribute) => [attribute, [traits(attribute).names!]])),
  };
}

export const cueWords = oncePer(
  (lexicon: Lexicon): ReadonlySet<string> =>
    new Set([
      ...CUES.words,
      ...aspectTable(lexicon).words,
      ...(Object.values(shorthands)
        .join(' ')
        .match(/[a-z]+/g) ?? []),
    ]),
);

export const isKnownName = (word: string, lexicon: Lexicon): boolean => nameTable(lexicon).words.has(word);
export const isCommand = (role: Role): role is Command => Object.hasOwn(commands, role);
export const isTone = (role: Role): role is Tone => Object.hasOwn(tones, role);
export const isSmallTalk = (role: Role): role is keyof typeof remarks => Object.hasOwn(remarks, role);

export function findCues(words: readonly Word[], from: number, lexicon: Lexicon): Candidate[] {
  return [
    ...CUES.startingAt(words, from).map(({ name, to }): Candidate => ({
      from,
      to,
      sense: { kind: 'cue', role: name },
    })),
    ...aspectTable(lexicon)
      .startingAt(words, from)
      .map(({ name, to }): Candidate => ({
        from,
        to,
        sense: { kind: 'aspect', attribute: name },
      })),
  ];
}

/** A well-known brand or title that starts here. Many hold a colour or a "no" that means nothing: "Old Navy". */
export function knownNameAt(
  words: readonly Word[],
  from: number,
  lexicon: Lexicon,
): PhraseMatch<'brand' | 'title'> | undefined {
  return nameTable(lexicon).longestAt(words, from);
}
