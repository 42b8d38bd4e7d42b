import { once } from 'node:events';
import { formatCount } from '../common/format.ts';

/** Control characters and those that reorder a line: a catalog could use them to drive or deceive a terminal. */
const UNSAFE = /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const CLEAR_LINE = '\r\x1b[K';
const REDRAW_MS = 100;
const LOG_EVERY_MS = 3000;

let progressShown = false;

/** Writes each unsafe character as `\u001b`, which JSON reads back as the same character. */
export function neutralise(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function clearProgress(): void {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  progressShown = false;
}

/** A result, on standard output. */
export function print(text: string): void {
  clearProgress();
  process.stdout.write(`${neutralise(text)}\n`);
}

export function printJson(value: unknown, indent?: number): void {
  print(JSON.stringify(value, null, indent));
}

/** Waits for a slow reader, so that a long output does not pile up in memory. */
export async function untilDrained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

/** A warning or a word on progress, on standard error. */
export function note(text: string): void {
  clearProgress();
  process.stderr.write(`${neutralise(text)}\n`);
}

/** On a terminal, one line that redraws itself. In a log, a line every few seconds and one at the end. */
export function progress(label: string): (done: number, total: number) => void {
  const redraws = process.stderr.isTTY;
  let lastShown = redraws ? 0 : Date.now();
  let finished = false;
  return (done, total) => {
    if (finished) return;
    finished = done >= total;
    if (!finished && Date.now() - lastShown < (redraws ? REDRAW_MS : LOG_EVERY_MS)) return;
    lastShown = Date.now();
    const line = `${label}: ${finished ? 100 : Math.floor((100 * done) / total)}%`;
    if (finished || !redraws) return note(line);
    process.stderr.write(CLEAR_LINE + neutralise(line));
    progressShown = true;
  };
}

/** The first few of a long list, a line each. */
export function shortList(items: readonly string[], most = 10): string {
  const more = items.length > most ? [`and ${formatCount(items.length - most)} more`] : [];
  return [...items.slice(0, most), ...more].map((item) => `  ${item.replaceAll('\n', ' ')}`).join('\n');
}
