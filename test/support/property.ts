import type { Parameters } from 'fast-check';

const QUICK_RUNS = 100;
const FIXED_SEED = 20260101;

function setting(name: string): number | undefined {
  const written = process.env[name];
  if (!written) return undefined;
  if (!/^\d+$/.test(written)) throw new Error(`${name} must be a whole number, not "${written}".`);
  return Number(written);
}

/** How many cases a property gets. `WINNOW_PROPERTY_SCALE=100` makes every property run 100 times as many. */
export function propertyRuns(quickRuns = QUICK_RUNS): number {
  return quickRuns * (setting('WINNOW_PROPERTY_SCALE') ?? 1);
}

/** The same cases on every run, unless `WINNOW_PROPERTY_SEED` names others. */
export const PROPERTY_SEED = setting('WINNOW_PROPERTY_SEED') ?? FIXED_SEED;

/** The second argument of `fc.assert`. */
export function propertyOptions(quickRuns?: number): Pick<Parameters, 'numRuns' | 'seed'> {
  return { numRuns: propertyRuns(quickRuns), seed: PROPERTY_SEED };
}
