import type { DialogueEvent } from '../../dialogue/patch.ts';
import { conceptKey, type Concept } from '../../analysis/concept.ts';
import type { StoredProfile } from './records.ts';

export type Side = 'likes' | 'dislikes';

const MAX_TASTES = 30;
/** What tends to hold from one purchase to the next. The kind of item, its occasion and who it is for do not. */
const LASTING = new Set(['color', 'material', 'pattern', 'fit', 'style', 'brand', 'size']);

export function withoutTaste(profile: StoredProfile, concept: Concept): StoredProfile {
  const differs = (other: Concept) => conceptKey(other) !== conceptKey(concept);
  return { ...profile, likes: profile.likes.filter(differs), dislikes: profile.dislikes.filter(differs) };
}

/** The newest taste comes last, and pushes out the oldest. A profile that is off takes none. */
export function withTaste(profile: StoredProfile, side: Side, { attribute, value }: Concept): StoredProfile {
  if (!profile.enabled) return profile;
  const rest = withoutTaste(profile, { attribute, value });
  return { ...rest, [side]: [...rest[side], { attribute, value }].slice(-MAX_TASTES) };
}

export function withTastesStated(profile: StoredProfile, events: readonly DialogueEvent[]): StoredProfile {
  return events.reduce((learned, event) => {
    if (event.op !== 'add') return learned;
    const { attribute, concept, polarity } = event.wish;
    if (!concept || !LASTING.has(attribute)) return learned;
    return withTaste(learned, polarity === 'want' ? 'likes' : 'dislikes', { attribute, value: concept });
  }, profile);
}

/** Where the two disagree, `current` wins. */
export function mergeProfiles(current: StoredProfile, other: StoredProfile): StoredProfile {
  if (!other.enabled) return current;
  const liked = current.likes.reduce((merged, concept) => withTaste(merged, 'likes', concept), other);
  return current.dislikes.reduce((merged, concept) => withTaste(merged, 'dislikes', concept), liked);
}
