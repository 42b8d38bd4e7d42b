import type { Catalog } from '../../store/catalog.ts';
import { seededRandom, type Random } from '../../common/random.ts';
import { addAside, contradict, forgetOne, garble, reorder, type Scene } from './distortions.ts';
import { OFFICIAL_FRAMES, putIntoWords, REWORDED_FRAMES, type Frames, type Utterance } from './frames.ts';
import { intentOf, type Intent } from './intent.ts';
import type { Session } from './sessions.ts';
import { SimulatedShopper } from './simulator.ts';

interface Temperament {
  description: string;
  frames?: Frames;
  rethink?: (intent: Intent, scene: Scene) => Intent;
  speak?: typeof putIntoWords;
}

function speakPlainly(utterance: Utterance, frames: Frames, random: Random): string {
  return putIntoWords({ ...utterance, attribute: utterance.attribute?.replace('_', ' ') }, frames, random);
}

function speakNoisily(utterance: Utterance, frames: Frames, random: Random): string {
  const facts = utterance.facts?.map((fact) => garble(fact, random));
  return addAside(putIntoWords({ ...utterance, facts }, frames, random), random);
}

export const SHOPPERS = {
  official: { description: 'The contest’s shopper, word for word.' },
  reworded: {
    description: 'Quotes the same facts in other sentences.',
    frames: REWORDED_FRAMES,
    speak: speakPlainly,
  },
  reordered: { description: 'Discloses the same facts in another order.', rethink: reorder },
  noisy: {
    description: 'Forgets a fact, cuts others short, mistypes and chats.',
    rethink: forgetOne,
    speak: speakNoisily,
  },
  contradicting: {
    description: 'Opens an override session with a wish that the target goes against.',
    rethink: contradict,
  },
} satisfies Record<string, Temperament>;

export type ShopperName = keyof typeof SHOPPERS;
export const SHOPPER_NAMES = Object.keys(SHOPPERS) as ShopperName[];

export interface ShopperOptions {
  shopper?: ShopperName;
  /** Sentences for the `reworded` shopper, in place of its own. */
  frames?: Frames;
  seed?: number;
}

/** Each session has its own stream, so it plays the same alone as in a batch. */
function randomFor(sampleId: string, seed: number): Random {
  let hash = seed;
  for (const character of sampleId) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return seededRandom(hash);
}

export function shopperFor(
  catalog: Catalog,
  session: Session,
  options: ShopperOptions = {},
): SimulatedShopper {
  const { shopper = 'official', seed = 1 } = options;
  const temperament: Temperament = SHOPPERS[shopper];
  const { rethink, speak = putIntoWords } = temperament;
  const frames = temperament.frames ? (options.frames ?? temperament.frames) : OFFICIAL_FRAMES;
  const random = randomFor(session.sample_id, seed);
  const row = catalog.rowOf(session.ground_truth.parent_asin);
  const intent = intentOf(session, catalog.product(row));
  return new SimulatedShopper(rethink?.(intent, { random, catalog, row }) ?? intent, (utterance) =>
    speak(utterance, frames, random),
  );
}
