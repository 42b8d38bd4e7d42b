import type { Traits } from './traits.ts';

/** One concept as a data file writes it. Every field is a comma-separated list: see docs/lexicon.md. */
export interface Entry {
  is?: string;
  words?: string;
  lay?: string;
  has?: string;
  near?: string;
  servedBy?: string;
  not?: string;
  group?: string;
  for?: string;
  kindsOverlap?: boolean;
}

export interface AttributeFile {
  /** The group of the concepts that name none and inherit none. */
  group?: string;
  for?: string;
  /** It means the same of any goods, as colour does. A list keeps only those values, under their own names. */
  general?: boolean | string;
  /** Data files give `nature` and the like as plain strings. */
  traits?: { [Name in keyof Traits]?: Traits[Name] extends string | undefined ? string : Traits[Name] };
  concepts: Record<string, Entry>;
}

/** Lists of words, parted by spaces. */
export type WordList =
  /** A colour or material before one of these describes that part alone: "blue dial". */
  | 'parts'
  /** They describe goods, although their commonest sense is abstract or a verb. */
  | 'descriptive'
  /** Parts too common to be a wish by themselves. */
  | 'bareParts'
  /** Regional and slang names. A chip shows the concept's own name for these. */
  | 'regional'
  /** Other spellings that a typo may be mended to. */
  | 'spellings';

/** Tables from a word to a text. */
export type WordTable =
  /** A real word that is a slip before a type: "sued loafers". */
  'mistaken';

/** What a pack says of some concepts, and so of their kinds. `=` before a key leaves its kinds out. */
export type Mark =
  /** "All colors" and "every color" do not ask for it. */
  'assorted';

/** The vocabulary of one kind of goods. Only `attributes` is needed. */
export interface Pack {
  name: string;
  attributes: Record<string, AttributeFile>;
  phrasing?: {
    /** What `$name` stands for in a wording. */
    shorthands?: Record<string, string>;
    /** Words that may stand between a word and its head: "long(, wide raglan) sleeves". */
    adjectives?: string;
    /** Pairs of adjectives that cannot describe one head. */
    opposites?: string;
  };
  /** Well-known makers, whose names are read whole. */
  brands?: readonly string[];
  words?: Partial<Record<WordList, string>>;
  tables?: Partial<Record<WordTable, Record<string, string>>>;
  marks?: Partial<Record<Mark, string>>;
  sizes?: {
    /** A pattern for words that only announce a size. */
    labels: string;
    /** From the pattern of a family of numbered sizes to its usual spelling. */
    numbered: Record<string, string>;
  };
}
