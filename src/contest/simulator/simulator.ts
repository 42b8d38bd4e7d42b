import { ASK_ATTRIBUTES, entryKind } from '../card.ts';
import type { Utterance } from './frames.ts';
import type { Intent } from './intent.ts';

const FACTS_PER_REPLY = 2;

/** One session's shopper, under the contest's rules. `voice` puts what they mean into words. */
export class SimulatedShopper {
  readonly intent: Intent;
  readonly #voice: (utterance: Utterance) => string;
  readonly #disclosed = new Set<string>();
  #hasDeclined = false;

  constructor(intent: Intent, voice: (utterance: Utterance) => string) {
    this.intent = intent;
    this.#voice = voice;
  }

  /** The message of a turn, given what the agent asked on the turn before. */
  say(turn: number, asked: string | null): string {
    const { override } = this.intent;
    if (turn === 1) return this.#voice(this.#open());
    if (turn !== override?.turn) return this.#voice(this.#answer(asked));
    this.#disclosed.add(override.newValue);
    return override.message ?? this.#voice({ move: 'override', facts: [override.newValue] });
  }

  /** A shopper who is going to change their mind takes nothing until they have. */
  accepts(turn: number): boolean {
    return turn >= (this.intent.override?.turn ?? 1);
  }

  #open(): Utterance {
    const { scenario, category, hard, override } = this.intent;
    if (override) return { move: 'tentative', category, facts: [override.oldValue] };
    if (scenario !== 'buying' || !hard.length) return { move: 'browsing', category };
    this.#disclosed.add(hard[0]);
    return { move: 'buying', category, facts: [hard[0]] };
  }

  #answer(asked: string | null): Utterance {
    const { scenario, hard, soft } = this.intent;
    if (!asked) return { move: 'unasked' };
    if (scenario === 'boundary' && !this.#hasDeclined) {
      this.#hasDeclined = true;
      return { move: 'declined', attribute: asked };
    }
    const attribute = ASK_ATTRIBUTES.find((known) => known === asked) ?? 'other';
    const facts = [...hard, ...soft]
      .filter((entry) => !this.#disclosed.has(entry))
      .filter((entry) => attribute === 'other' || entryKind(entry) === attribute)
      .slice(0, FACTS_PER_REPLY);
    for (const fact of facts) this.#disclosed.add(fact);
    return { move: facts.length ? 'disclosing' : 'exhausted', attribute, facts };
  }
}
