import type { Product } from '../../src/analysis/product.ts';
import type { ImportSettings } from '../import/options.ts';
import type { FileReport } from '../import/report.ts';

/** What every reader is given for one file. */
export interface Job {
  settings: ImportSettings;
  report: FileReport;
  /** The time by which a product has expired, or is not out yet. */
  now: number;
  /** Takes a finished product, with the number of the line or row where it starts. */
  keep(product: Product, at: number): void;
}
