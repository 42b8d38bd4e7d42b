import type { ListingReader } from './listing.ts';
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
  | 'spellings'
  /** In a listing, a colour or material before one of these, or after an opener, is not the product's. */
  | 'trimmings'
  | 'trimmingOpeners'
  /** A detail whose key has one of these is trusted least, or a little less. */
  | 'minorKeys'
  | 'secondaryKeys'
  /** A number after one of the first, or before one of the second, is a size. */
  | 'sizeLabels'
  | 'afterSize'
  /** A number beside one of these measures it, and is no price. */
  | 'measured'
  /** Names of types that give way to any other in their phrase. */
  | 'vagueTypes'
  /** Each is a colour or a material, by what is being bought. */
  | 'metals'
  /** After "my" or "her", these lead to a wish and name no possession. */
  | 'personal'
  /** They show that two types are pieces of one product. */
  | 'signsOfSet'
  /** Values of an `extra` attribute that can stand before a noun. */
  | 'adjectives';

/** Tables from a word to a text. */
export type WordTable =
  /** From a purpose to its wording in an example request: "for a wedding". */
  | 'examplePurposes'
  /** A real word that is a slip before a type: "sued loafers". */
  | 'mistaken'
  /** From an attribute to the words that show a detail's key to hold it. The first that fits has the key. */
  | 'detailKeys'
  /** From a type that is sold as several pieces to their types. */
  | 'pieces'
  /** From a type to the names of other types that can be parts of it. */
  | 'attachments'
  /** From chat's spelling to the usual one. */
  | 'respellings'
  /** From a word to the rival techniques beside which it means only itself. */
  | 'techniques'
  /** From a purpose to its wording after "for". */
  | 'purposes'
  /** The recipients that `female`, `male` and `child` stand for, and what each becomes at another age. */
  | 'people'
  | 'grownUp'
  | 'young'
  | 'infant';

/** What a pack says of some concepts, and so of their kinds. `=` before a key leaves its kinds out. */
export type Mark =
  /** "All colors" and "every color" do not ask for it. */
  | 'assorted'
  /** A type too wide for its kinds to stand in for each other. */
  | 'department'
  /** A type that says what goods of many types are used for. */
  | 'use'
  /** A type that is sold as several pieces, and so comes close to each of them. */
  | 'bundle'
  /** Shoppers who want it nearly always say so, as they do when it is for a child. */
  | 'saidIfWanted'
  /** A type that the opening screen leaves out while it has others to show. */
  | 'discreet'
  /** What a title such as "3 pack" gives. */
  | 'multipack'
  /** Types on which a colour's name may be a metal or a stone. */
  | 'precious'
  /** It qualifies a colour and replaces none. */
  | 'tone'
  /** A parent of colours that is no colour family. */
  | 'tinge'
  /** A shade that is a colour on any goods, although its name lacks its family's. */
  | 'everyday'
  /** In prose its name mostly means something else. */
  | 'notInProse'
  /** Types that come in sizes, and those whose sizes are small numbers. */
  | 'sized'
  | 'numbered'
  /** A size whose name, before a numbered type, tells its height. */
  | 'alsoHeight'
  /** Types that stand in for each other, although only a department holds them all. */
  | 'interchangeable'
  /** What two of its pieces that are asked for together make. */
  | 'ensemble'
  /** A type whose name is an everyday word. */
  | 'everydayName'
  /** It is set in a metal, and does not replace it. */
  | 'stone'
  /** What "with a pattern" asks for. */
  | 'anyMotif'
  /** A motif that is no animal or thing, and so is never part of a story. */
  | 'plainMotif'
  /** Said of the shopper, it is a wish for the product. */
  | 'conviction'
  /** Its ambiguous wordings count only beside the attribute's name. */
  | 'neverGuessed';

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
  /** Only the builder of a catalog needs it. */
  listings?: ListingReader;
  sizes?: {
    /** A pattern for words that only announce a size. */
    labels: string;
    /** From the pattern of a family of numbered sizes to its usual spelling. */
    numbered: Record<string, string>;
  };
}
