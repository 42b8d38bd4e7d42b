import type { Nature } from '../../analysis/traits.ts';
import type { Mention } from '../../analysis/concept.ts';
import type { Quote } from '../../analysis/vocabulary.ts';
import type { WordKind } from '../../analysis/inflection.ts';
import type { Word } from '../words/words.ts';
import type { Role } from './cues.ts';

export type Bound = 'max' | 'min' | 'around' | 'range' | 'raise' | 'lower' | 'times';

export interface Amount {
  /** One number, or the two ends of a range. */
  values: number[];
  bound: Bound | null;
  /** Null until the words around a bare number settle it. */
  of: 'price' | 'age' | null;
}

/** What a run of words is to the grammar. */
export type Sense =
  | { kind: 'cue'; role: Role }
  /** The concepts that the words may name, the likeliest first. */
  | { kind: 'concept'; mentions: Mention[]; absent?: true }
  /** The name of an attribute: "colour", "budget". */
  | { kind: 'aspect'; attribute: string }
  | ({ kind: 'amount' } & Amount)
  | { kind: 'quote'; quote: Quote }
  /** A place in the results, from 1, or -1 for the last. */
  | { kind: 'reference'; place: number }
  /** A word of no known attribute. `name` is one that English lacks, and `measure` a number with its unit, which is searched as `spelled`. */
  | {
      kind: 'word';
      names: WordKind | 'name' | 'place' | 'measure';
      absent?: true;
      spelled?: string;
      /** It is a word of a search, whatever part of speech it is. */
      literal?: true;
      /** No title has it straight after the word before it. */
      apart?: true;
    }
  | { kind: 'filler' };

/** What the lexicon says of a piece, noted once its sense is settled, so that the grammar needs no lexicon. */
interface Notes {
  /** That of the attribute that it names, or names a value of. */
  nature?: Nature;
  /** Its last word can name a part of a product. */
  part?: boolean;
  /** Its words can name a type, whatever they do here. */
  typeLike?: boolean;
  /** It is a person's in the way that a size is, and so leads to a wish. */
  personal?: boolean;
}

export type Piece = Sense & Notes & { words: Word[] };
export type PieceOf<Kind extends Piece['kind']> = Extract<Piece, { kind: Kind }>;

/** One way to read the words from `from` up to `to`. */
export interface Candidate {
  from: number;
  to: number;
  sense: Sense;
}

export function hasRole(piece: Piece | undefined, ...roles: Role[]): boolean {
  return piece?.kind === 'cue' && roles.includes(piece.role);
}

export function attributeOf(piece: Piece | undefined): string | undefined {
  return piece?.kind === 'concept' ? piece.mentions[0].attribute : undefined;
}

/** The nature of the value that a piece names. */
export const natureOf = (piece: Piece | undefined): Nature | undefined =>
  piece?.kind === 'concept' ? piece.nature : undefined;
export const isType = (piece: Piece | undefined): boolean => attributeOf(piece) === 'type';
export const firstWord = (piece: Piece | undefined): string => piece?.words[0].word ?? '';
export const lastWord = (piece: Piece | undefined): string => piece?.words.at(-1)!.word ?? '';
export const afterPause = (piece: Piece | undefined): boolean => !piece || piece.words[0].afterPause;
