import type { Profile } from '../../assistant/view.ts';
import type { DialogueEvent } from '../../dialogue/patch.ts';
import type { Concept } from '../../analysis/concept.ts';
import type { Memory } from './memory.svelte.ts';
import { NO_PROFILE, type StoredProfile } from './records.ts';
import { withTaste, withTastesStated, withoutTaste, type Side } from './tastes.ts';

/** The shopper's lasting tastes. Nothing is learned until they turn it on. */
export class ShopperProfile {
  readonly #memory: Memory;
  readonly #editListeners: (() => void)[] = [];

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  get enabled(): boolean {
    return this.#memory.held.profile.enabled;
  }

  get likes(): Concept[] {
    return this.#memory.held.profile.likes;
  }

  get dislikes(): Concept[] {
    return this.#memory.held.profile.dislikes;
  }

  /** What the engine is told. */
  get hint(): Profile | undefined {
    return this.enabled ? { likes: this.likes, dislikes: this.dislikes } : undefined;
  }

  /** Turning it off forgets it. */
  setEnabled(enabled: boolean): Promise<void> {
    return this.#edit((profile) => (enabled ? { ...profile, enabled } : NO_PROFILE));
  }

  add(side: Side, concept: Concept): Promise<void> {
    return this.#edit((profile) => withTaste(profile, side, concept));
  }

  remove(concept: Concept): Promise<void> {
    return this.#edit((profile) => withoutTaste(profile, concept));
  }

  async learn(events: readonly DialogueEvent[]): Promise<void> {
    if (this.enabled) await this.#memory.changeProfile((profile) => withTastesStated(profile, events));
  }

  /** The listener is called when the shopper edits the profile, not when it learns. */
  onEdit(listener: () => void): void {
    this.#editListeners.push(listener);
  }

  #edit(change: (profile: StoredProfile) => StoredProfile): Promise<void> {
    const stored = this.#memory.changeProfile(change);
    for (const listener of this.#editListeners) listener();
    return stored;
  }
}
