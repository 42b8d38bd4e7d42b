import { quoted } from './errors.ts';
import type { Format } from './options.ts';
import type { ColumnUse, FileSummary, Finding } from './summary.ts';

const MAX_EXAMPLES = 20;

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
  readonly form = new Set<string>();
  readonly notes = new Set<string>();
  readonly #leftOut = new Map<string, Finding>();
  readonly #warnings = new Map<string, Finding>();

  place(at: number, value?: string): string {
    return `${this.unit} ${at}${value ? ` (${quoted(value)})` : ''}`;
  }

  leaveOut(at: number, reason: string, value?: string): void {
    record(this.#leftOut, reason, this.place(at, value));
  }

  warn(at: number, reason: string, value?: string): void {
    record(this.#warnings, reason, this.place(at, value));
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
      columns: this.columns,
    };
  }
}
