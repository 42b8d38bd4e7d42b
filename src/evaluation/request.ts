import * as v from 'valibot';
import { DEFAULT_PRESET } from '../contest/presets.ts';
import { WinnowError } from '../common/errors.ts';
import { ALL_PRESETS, checkStages } from './agents.ts';
import { DEFAULT_DRAW, SAMPLINGS } from '../contest/simulator/draw.ts';
import { parseFrames } from '../contest/simulator/frames.ts';
import { checked, isFileLike, textOf, type FileLike } from '../common/checked.ts';
import { parseSessions } from '../contest/simulator/sessions.ts';
import { SHOPPER_NAMES, type ShopperName } from '../contest/simulator/shoppers.ts';

const MAX_COUNT = 100_000;

/** One name, several with commas between them, or a list. */
const names = v.optional(
  v.pipe(
    v.union([v.string(), v.array(v.string())], 'must be a name or a list of names'),
    v.transform((given) => [given].flat().flatMap((each) => each.split(','))),
    v.transform((list) => [...new Set(list.map((name) => name.trim()).filter(Boolean))]),
  ),
  [],
);
const whole = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
};

const requestSchema = v.strictObject({
  sessions: v.optional(
    v.union(
      [v.string(), v.array(v.unknown()), v.custom<FileLike>(isFileLike)],
      'must be an array, a File or JSON Lines text',
    ),
  ),
  /** How many sessions to draw, or to take from the head of those given. */
  count: v.optional(whole(1, MAX_COUNT)),
  seed: v.optional(whole(0, 2 ** 32 - 1), DEFAULT_DRAW.seed),
  sampling: v.optional(v.picklist(SAMPLINGS), DEFAULT_DRAW.sampling),
  /** `all` stands for every preset. */
  preset: names,
  /** `all` stands for every shopper. */
  shopper: names,
  /** Sentences for the reworded shopper: an object, a File or JSON text. */
  frames: v.optional(v.unknown()),
  disable: names,
  enable: names,
  /** Also runs each preset with each of its stages switched the other way. */
  ablate: v.optional(v.boolean(), false),
  /** The `sample_id` of one session to replay, in place of a score. */
  trace: v.optional(v.string()),
});

/** The options of `winnow.evaluate` and `winnow eval`. */
export type EvaluationRequest = v.InferInput<typeof requestSchema>;
export type Plan = Awaited<ReturnType<typeof planOf>>;

async function contentOf<Other>(source: Other | FileLike, what: string): Promise<Other | string> {
  return isFileLike(source) ? textOf(new Uint8Array(await source.arrayBuffer()), what) : source;
}

function expand(given: string[], all: readonly string[], fallback: string): string[] {
  const chosen = given.flatMap((name) => (name === 'all' ? all : name));
  return chosen.length ? [...new Set(chosen)] : [fallback];
}

function shopperNamed(name: string): ShopperName {
  const shopper = SHOPPER_NAMES.find((known) => known === name);
  if (shopper) return shopper;
  throw new WinnowError(`There is no shopper "${name}". Choose from ${SHOPPER_NAMES.join(', ')}.`);
}

/** Checks a request, reads its files and fills in its defaults. It needs no catalog, so faults show early. */
export async function planOf(request: EvaluationRequest) {
  const { preset, shopper, ...given } = checked(requestSchema, request, 'The evaluation’s options');
  const hasFrames = given.frames !== undefined;
  const presets = expand(preset, ALL_PRESETS, DEFAULT_PRESET);
  const shoppers = expand(shopper, SHOPPER_NAMES, hasFrames ? 'reworded' : 'official').map(shopperNamed);
  checkStages(presets, given);
  const torn = given.disable.find((stage) => given.enable.includes(stage));
  if (torn) throw new WinnowError(`The stage "${torn}" cannot be both disabled and enabled. Choose one.`);
  if (hasFrames && !shoppers.includes('reworded')) {
    throw new WinnowError('Frames are for the reworded shopper. Choose it, or leave the frames out.');
  }
  return {
    ...given,
    presets,
    shoppers,
    sessions:
      given.sessions === undefined ? null : parseSessions(await contentOf(given.sessions, 'sessions')),
    frames: hasFrames ? parseFrames(await contentOf(given.frames, 'frames')) : undefined,
  };
}
