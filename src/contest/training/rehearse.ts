import { runSystem } from '../systems/system.ts';
import { Conversation } from '../../assistant/conversation.ts';
import { Engine, type Turn } from '../../assistant/engine.ts';
import { switchedOff, systemNamed } from '../presets.ts';
import { readProfile } from '../../assistant/profile.ts';
import type { Candidates } from '../systems/parts/candidates.ts';
import type { Session } from '../simulator/sessions.ts';
import { shopperFor, type ShopperName } from '../simulator/shoppers.ts';
import { LONGEST_LIST } from '../reward.ts';
import type { Catalog } from '../../store/catalog.ts';
import { askAttributeOf } from '../ask.ts';
import { seededRandom } from '../../common/random.ts';
import { describe } from './describer.ts';

/** By this turn every shopper has said all that they know. */
export const REHEARSED_TURNS = 4;

export interface Rehearsal {
  session: Session;
  shopper: ShopperName | 'describer';
  seed: number;
}

/** Takes an example from the candidates that the stage in training would be given. */
export type Sampler<Example> = (candidates: Candidates, target: number, turn: number) => Example | null;

function speakerOf(catalog: Catalog, { session, shopper, seed }: Rehearsal, target: number) {
  if (shopper !== 'describer') {
    const simulated = shopperFor(catalog, session, { shopper, seed });
    return {
      say: simulated.say.bind(simulated),
      accepts: simulated.accepts.bind(simulated),
      stopsAtHit: true,
    };
  }
  const messages = describe(catalog, target, seededRandom(seed));
  return { say: (turn: number) => messages.at(turn - 1), accepts: () => true, stopsAtHit: false };
}

/** Plays sessions against a preset, and samples each turn on which the shopper would take the target. */
export function rehearse<Example>(
  catalog: Catalog,
  { preset, stage }: { preset: string; stage: string },
  rehearsals: readonly Rehearsal[],
  sample: Sampler<Example>,
  onProgress?: (done: number, total: number) => void,
): Example[] {
  let watch: (candidates: Candidates) => void;
  // The stage in training is off, so that its old weights have no part in the new ones.
  const decide = runSystem(systemNamed(preset), switchedOff({ preset, disable: [stage] }), (name, input) => {
    if (name === stage) watch(input as Candidates);
  });
  const engine = new Engine(catalog, decide, preset);
  const examples: Example[] = [];
  rehearsals.forEach((rehearsal, index) => {
    const { ground_truth: truth, user_profile: profile } = rehearsal.session;
    const target = catalog.rowOf(truth.parent_asin);
    const speaker = speakerOf(catalog, rehearsal, target);
    const conversation = new Conversation(engine, { profile: readProfile(profile), topK: LONGEST_LIST });
    let asked: string | null = null;
    for (let number = 1; number <= REHEARSED_TURNS; number++) {
      const message: string | undefined = speaker.say(number, asked);
      if (message === undefined) break;
      const counts = speaker.accepts(number);
      watch = (candidates) => {
        const example = counts ? sample(candidates, target, number) : null;
        if (example !== null) examples.push(example);
      };
      const { question, picks }: Turn = conversation.send({ message }).turn;
      if (speaker.stopsAtHit && counts && picks.includes(target)) break;
      asked = question && askAttributeOf(question.attribute);
    }
    onProgress?.(index + 1, rehearsals.length);
  });
  return examples;
}
