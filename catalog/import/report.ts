import { quoted } from './errors.ts';
import type { Format } from './options.ts';
import type { ColumnUse, FileSummary, Finding } from './summary.ts';

const MAX_EXAMPLES = 20;
const MAX_LISTED = 500;

/** What the replies of an API say of each other. */
export interface Pages {
  records: number;
  total: number;
  more?: boolean;
  last?: boolean;
  moreVariants?: boolean;
}

function record(findings: Map<string, Finding>, reason: string, place: string): void {
  const finding = findings.get(reason) ?? { reason, count: 0, examples: [] };
  findings.set(reason, finding);
  if (finding.count++ < MAX_EXAMPLES) finding.examples.push(place);
}

/** Gathers what the owner should know of one file while it is read. */
export class FileReport {
  format: Format = 'table';
  /** What a row's number counts. */
  unit: 'line' | 'row' | 'item' = 'line';
  kept = 0;
  columns: ColumnUse[] = [];
  /** The file has a price column, or is of a kind that always does. */
  expectsPrices = false;
  readonly pages: Pages = { records: 0, total: 0 };
  readonly unknownStatuses = new Set<string>();
  readonly form = new Set<string>();
  readonly notes = new Set<string>();
  readonly #leftOut = new Map<string, Finding>();
  readonly #warnings = new Map<string, Finding>();
  readonly #warned = new Set<string>();
  readonly #attributes = new Map<string, ColumnUse>();
  #heldTags: { column: string; tags: Set<string> } | undefined;

  place(at: number, value?: string): string {
    return `${this.unit} ${at}${value ? ` (${quoted(value)})` : ''}`;
  }

  leaveOut(at: number, reason: string, value?: string): void {
    record(this.#leftOut, reason, this.place(at, value));
  }

  warn(at: number, reason: string, value?: string): void {
    // A row may be read again for each of its variants.
    if (this.#warned.has(`${at} ${reason}`)) return;
    this.#warned.add(`${at} ${reason}`);
    record(this.#warnings, reason, this.place(at, value));
  }

  /** An attribute that is held back on any product is listed as held. */
  listAttribute(use: ColumnUse): void {
    const listed = this.#attributes.get(use.name);
    if (listed ? use.guessed === 'held' && listed.guessed !== 'held' : this.#attributes.size < MAX_LISTED)
      this.#attributes.set(use.name, use);
  }

  holdTag(column: string, tag: string): void {
    this.#heldTags ??= { column, tags: new Set() };
    if (this.#heldTags.tags.size < MAX_LISTED) this.#heldTags.tags.add(tag.slice(0, 80));
  }

  summary(name: string): FileSummary {
    return {
      name,
      format: this.format,
      form: [...this.form],
      kept: this.kept,
      leftOut: [...this.#leftOut.values()],
      warnings: [...this.#warnings.values()],
      notes: [...this.notes],
      columns: [...this.columns, ...this.#attributes.values()],
      unknownStatuses: [...this.unknownStatuses].slice(0, MAX_EXAMPLES),
      heldTags: this.#heldTags && { ...this.#heldTags, tags: [...this.#heldTags.tags] },
    };
  }
}
