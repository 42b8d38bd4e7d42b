import type { StageTrace } from '../assistant/trace.ts';
import type { Estimate } from './bootstrap.ts';
import type { SessionResult } from './score.ts';

export function formatScore(value: number): string {
  return value.toFixed(4);
}

export function formatChange(value: number): string {
  return (value < 0 ? '−' : '+') + formatScore(Math.abs(value));
}

export function formatInterval({ low, high }: Estimate, format = formatScore): string {
  return `${format(low)} to ${format(high)}`;
}

/** A figure of unknown size, to three significant digits and at most four decimals, unless it is whole. */
export function formatFigure(value: number): string {
  return String(Number.isInteger(value) ? value : Number(Number(value.toPrecision(3)).toFixed(4))).replace(
    /^-/,
    '−',
  );
}

export function describeOutcome({ hit, first_hit_turn, best_rank }: SessionResult): string {
  return hit ? `Hit on turn ${first_hit_turn} at rank ${best_rank}` : 'Missed';
}

export function describeNotes(notes: StageTrace['notes']): string {
  const told = (value: string | number | boolean) =>
    typeof value === 'number' ? formatFigure(value) : value;
  return Object.entries(notes)
    .map(([name, value]) => `${name}: ${told(value)}`)
    .join(', ');
}
