import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import type { DialogueEvent, Patch } from './patch.ts';
import type { Sort } from './state.ts';

const text = v.pipe(v.string(), v.maxLength(LIMITS.textLength));
const name = v.pipe(text, v.nonEmpty());
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const flag = v.optional(v.literal(true));
const amount = v.nullable(v.pipe(v.number(), v.finite(), v.minValue(0)));
const productId = v.string();
const products = v.array(productId);
const strength = v.picklist(['must', 'prefer']);

const price = v.pipe(
  v.object({ min: amount, max: amount, around: amount, currency: v.optional(name) }),
  v.check(
    ({ min, max }) => min === null || max === null || min <= max,
    'The lowest price is above the highest',
  ),
);

const range = v.pipe(
  v.object({ min: amount, max: amount, unit: name, open: flag }),
  v.check(
    ({ min, max }) => min === null || max === null || min <= max,
    'The lowest value is above the highest',
  ),
);

const sort = v.union([
  v.picklist(['relevance', 'price_low', 'price_high', 'rating', 'popular']),
  v.custom<Sort>((given) => v.is(name, given) && /^(?:least|most):./.test(given)),
]);

const category = v.object({ value: name, concept: v.optional(name), said: v.optional(name), tapped: flag });

const wish = v.object({
  attribute: name,
  value: name,
  polarity: v.picklist(['want', 'avoid']),
  strength,
  concept: v.optional(name),
  said: v.optional(name),
  quoted: flag,
  allergy: flag,
  range: v.optional(range),
  group: v.optional(name),
});

export const choiceSchema = v.object({
  attribute: name,
  value: text,
  count: v.number(),
  label: v.optional(text),
  price: v.optional(price),
  replaces: v.optional(whole),
  range: v.optional(range),
});

const question = v.object({ attribute: name, text, choices: v.array(choiceSchema) });

const item = v.object({
  label: name,
  count: v.pipe(whole, v.minValue(1), v.maxValue(LIMITS.itemCount)),
  category: v.nullable(category),
  wishes: v.pipe(v.array(wish), v.maxLength(LIMITS.constraints)),
  wording: v.pipe(v.array(name), v.maxLength(LIMITS.wordings)),
  price,
  product: v.optional(v.object({ id: productId, options: v.record(text, text) })),
});

const errand = v.pipe(
  v.object({ items: v.pipe(v.array(item), v.maxLength(LIMITS.items)), at: whole, total: amount }),
  v.check(({ items, at }) => at < items.length, 'The list has no such item'),
);

const answer = v.object({
  products,
  verdict: v.nullable(v.picklist(['yes', 'no', 'unknown'])),
  text: v.string(),
  about: products,
  compared: flag,
  choices: v.optional(v.array(choiceSchema)),
  link: v.optional(v.object({ url: v.string(), label: name })),
});

const heard = v.object({
  quotes: v.array(
    v.object({ of: v.picklist(['entry', 'category']), from: whole, to: whole, text, verbatim: v.boolean() }),
  ),
  ownWords: whole,
  stressed: v.boolean(),
  corrected: v.boolean(),
  passed: v.nullable(v.picklist(['declined', 'exhausted'])),
});

const operations = [
  v.object({ op: v.literal('setCategory'), category: v.nullable(category), switched: flag }),
  v.object({ op: v.literal('add'), wish }),
  v.object({
    op: v.literal('remove'),
    id: whole,
    reason: v.picklist(['replaced', 'removed', 'overridden', 'switched']),
  }),
  v.object({ op: v.literal('restore'), id: whole }),
  v.object({ op: v.literal('setStrength'), id: whole, strength }),
  v.object({ op: v.literal('setGroup'), id: whole, group: name }),
  v.object({ op: v.literal('word'), wording: name }),
  v.object({ op: v.literal('setPrice'), price }),
  v.object({
    op: v.literal('setSort'),
    sort,
  }),
  v.object({ op: v.literal('setErrand'), errand: v.nullable(errand) }),
  v.object({ op: v.literal('noPreference'), attribute: name }),
  v.object({ op: v.literal('reject'), products }),
  v.object({ op: v.literal('unreject'), products }),
  v.object({ op: v.literal('skip'), products }),
  v.object({ op: v.literal('like'), product: v.nullable(productId) }),
  v.object({ op: v.literal('undo') }),
  v.object({ op: v.literal('reset') }),
] as const;

/** The operation that sets a field of the state whole: `{ op: 'setX', x }` for `x`. Links carry every such field. */
export function setterOf(field: string): string | undefined {
  const op = `set${field.charAt(0).toUpperCase()}${field.slice(1)}`;
  return operations.some(({ entries }) => entries.op.literal === op && field in entries) ? op : undefined;
}

export const patchSchema: v.GenericSchema<unknown, Patch> = v.pipe(
  v.array(v.variant('op', operations)),
  v.maxLength(LIMITS.operationsPerPatch),
);

export const eventSchema: v.GenericSchema<unknown, DialogueEvent> = v.variant('op', [
  v.object({ op: v.literal('turn'), heard: v.nullable(heard), aside: flag }),
  v.object({ op: v.literal('told'), answer }),
  ...operations,
  v.object({ op: v.literal('answered'), question: v.nullable(question), picks: products, shown: products }),
]);
