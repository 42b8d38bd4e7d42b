import type { Field, Format } from './options.ts';

export interface ColumnUse {
  name: string;
  /** `cost` is a column kept out because the catalog is public. */
  field: Field | 'cost';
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
