import type { Field, Format } from './options.ts';

export interface ColumnUse {
  name: string;
  /** How a correction names it: by its place, or by its name where it is an attribute inside other columns. */
  ref: string;
  /** The catalog is public, so a `cost` stays out, and a `held` column does until the owner publishes it. */
  field: Field | 'cost' | 'held';
  /** What it is read as when the owner says nothing. */
  guessed: ColumnUse['field'];
  /** The first filled cell. Empty for a cost column. */
  example: string;
}

/** Rows of which the same thing is true. */
export interface Finding {
  reason: string;
  count: number;
  /** The first few, each with its place: `line 12 ("Blue shirt")`. */
  examples: string[];
}

export interface FileSummary {
  name: string;
  format: Format;
  /** How it was stored: `gzip`, `Windows-1252`, `CSV with semicolons`. */
  form: string[];
  /** Products come in the order of the files, so these counts tell which file gave which. */
  kept: number;
  leftOut: Finding[];
  /** Rows that were kept, but not wholly as written. */
  warnings: Finding[];
  /** A command-line option stands in brackets, so that the page can leave it out. */
  notes: string[];
  columns: ColumnUse[];
  /** Their rows were left out. */
  unknownStatuses: string[];
  /** The first tags that were held back, and the column that holds them. */
  heldTags?: { column: string; tags: string[] };
}

export interface ImportSummary {
  files: FileSummary[];
  products: number;
  variants: number;
  /** Rows. */
  leftOut: number;
  currency: string | null;
  withPrice: number;
  withPhoto: number;
  withCategory: number;
  withLink: number;
}
