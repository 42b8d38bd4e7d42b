import * as v from 'valibot';
import type { Catalog } from '../../store/catalog.ts';
import { WinnowError } from '../../common/errors.ts';
import { parseRows } from '../../common/checked.ts';

export const SCENARIOS = ['buying', 'browsing', 'intent_override', 'boundary'] as const;
export type Scenario = (typeof SCENARIOS)[number];

export const idSchema = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const entries = v.nullish(v.array(v.string()), []);

const sessionSchema = v.object({
  sample_id: idSchema,
  scenario_type: v.picklist(SCENARIOS),
  ground_truth: v.object({ parent_asin: idSchema }),
  user_profile: v.nullish(v.record(v.string(), v.unknown()), {}),
  intent_card: v.nullish(v.object({ hard_constraints: entries, soft_preferences: entries })),
  behavior: v.nullish(
    v.object({
      override: v.nullish(
        v.object({
          turn: v.pipe(v.number(), v.integer('must be a whole number')),
          old_value: v.string(),
          new_value: v.string(),
          message: v.optional(v.string()),
        }),
      ),
    }),
  ),
});

export type Session = v.InferOutput<typeof sessionSchema>;

export function parseSessions(source: string | readonly unknown[]): Session[] {
  return parseRows(source, sessionSchema, 'sessions');
}

/** A target that the catalog lacks could never be hit, and would pass for a poor score. */
export function checkTargets(catalog: Catalog, cases: { id: string; target: string }[], what: string): void {
  const lost = cases.filter(({ target }) => catalog.rowOf(target) < 0);
  if (!lost.length) return;
  const [{ id, target }] = lost;
  throw new WinnowError(
    `${lost.length} of the ${cases.length} ${what} look for a product that is not in this catalog ` +
      `(the first is ${id}, for "${target}"). Use the catalog that they were made for.`,
  );
}
