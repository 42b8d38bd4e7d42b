import { WinnowError } from '../../src/common/errors.ts';
import type { ImportSettings } from './options.ts';
import type { ColumnUse } from './summary.ts';

/** What the owner must settle before a file can be read. The page shows it as a control. */
export interface Doubt {
  problem: string;
  setting: keyof ImportSettings;
  /** The values to choose from, where they depend on the file. */
  choices?: string[];
  /** The place of the file among those given, and its columns as far as they were read. */
  file?: number;
  columns?: ColumnUse[];
}

export class AmbiguousFile extends WinnowError {
  readonly doubt: Doubt;

  /** `advice` names the command-line option. */
  constructor(doubt: Doubt, advice: string) {
    super(`${doubt.problem} ${advice}`);
    this.doubt = doubt;
  }
}

export function cutShort(where: string): WinnowError {
  return new WinnowError(`The file is cut short: ${where}. Export or download it again.`);
}

/** A value from a file, short and printable enough to stand in a message. */
export function quoted(value: string): string {
  const shown = value.slice(0, 60).replace(/[\p{Cc}\s]+/gu, ' ');
  return `"${shown}${value.length > 60 ? '…' : ''}"`;
}
