import type { Catalog } from '../../store/catalog.ts';
import { WinnowError } from '../../common/errors.ts';
import { pick, seededRandom, shuffled, type Random } from '../../common/random.ts';
import profiles from './data/profiles.json';
import type { Scenario, Session } from './sessions.ts';

export const SAMPLINGS = ['popular', 'uniform'] as const;
export const DEFAULT_DRAW = { count: 200, seed: 1, sampling: 'popular' } as const;

export interface DrawOptions {
  count?: number;
  seed?: number;
  /** `popular` draws targets in proportion to their rating count, as the contest does. */
  sampling?: (typeof SAMPLINGS)[number];
  /** Ids that must not be targets, so that training never sees those of an evaluation file. */
  exclude?: Iterable<string>;
}

const MIX: [Scenario, number][] = [
  ['buying', 0.4],
  ['browsing', 0.8],
  ['intent_override', 0.95],
  ['boundary', 1],
];

interface Lot {
  id: string;
  /** The weights of this product and of all before it, summed. */
  upTo: number;
}

function drawTarget(random: Random, pool: Lot[]): string {
  const point = random() * pool.at(-1)!.upTo;
  let low = 0;
  let high = pool.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (point < pool[middle].upTo) high = middle;
    else low = middle + 1;
  }
  return pool[low].id;
}

function drawScenarios(random: Random, count: number): Scenario[] {
  const scenarios = Array.from({ length: count }, (_, index) => {
    return MIX.find(([, runningShare]) => (index + 0.5) / count < runningShare)![0];
  });
  return shuffled(random, scenarios);
}

/** A profile has the contest's shape, and says nothing about the target. */
function drawProfile(random: Random): Session['user_profile'] {
  const tags = shuffled(random, profiles.tags).slice(0, 3);
  const rater = pick(random, profiles.raters);
  return {
    ...rater,
    preference_tags: tags,
    purchase_frequency: '3-4 prior purchases',
    summary: `Prior purchases emphasize ${tags.join(', ')}; ratings are ${rater.rating_style}.`,
  };
}

/** Sessions in the contest's mix of scenarios; a target can recur. The same catalog and options give the same sessions. */
export function drawSessions(catalog: Catalog, options: DrawOptions = {}): Session[] {
  const { count = DEFAULT_DRAW.count, seed = DEFAULT_DRAW.seed, sampling = DEFAULT_DRAW.sampling } = options;
  const excluded = new Set(options.exclude);
  const pool: Lot[] = [];
  let upTo = 0;
  for (const { parent_asin: id, rating_number: ratings } of catalog.products()) {
    if (excluded.has(id)) continue;
    // An unrated product counts as rated once, since many shops export no ratings.
    upTo += sampling === 'uniform' ? 1 : ratings || 1;
    pool.push({ id, upTo });
  }
  if (!pool.length) throw new WinnowError('The catalog has no products left to draw sessions from.');
  const random = seededRandom(seed);
  return drawScenarios(random, count).map((scenario, index) => ({
    sample_id: `drawn_${String(index + 1).padStart(4, '0')}`,
    scenario_type: scenario,
    ground_truth: { parent_asin: drawTarget(random, pool) },
    user_profile: drawProfile(random),
  }));
}
