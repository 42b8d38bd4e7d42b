import type { DialogueState } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import settings from '../data/relevance.json';
import weights from '../data/weights.json';
import type { Findings } from '../evidence/evidence.ts';
import { placeOf } from '../rows.ts';
import { lookCloser, type CloserLook } from './closer-look.ts';
import type { SoughtWord } from './query.ts';
import { scoreRelevance, type Relevance } from './relevance.ts';
import { soughtWords } from './request.ts';

export interface WordSearch extends Relevance {
  sought: SoughtWord[];
  /** The grades of the kind to which known words were kept, if any. */
  within: Uint8Array | null;
  /** Turns relevance, which is per word, into nats for the whole request. */
  scale: number;
}

const CLOSER_FEATURES = Object.entries(settings.closerFeatures) as [keyof CloserLook, number][];

/** Scores every listing on the shopper's own words. */
export function searchWords(catalog: Catalog, state: DialogueState, { inPack, kind }: Findings): WordSearch {
  const sought = soughtWords(catalog, state, inPack);
  const within = kind?.inPack && kind.isFound ? kind.grades : null;
  const { rows, scores } = scoreRelevance(catalog, sought, settings.features, within);
  // A pack's facts already say what the best results have in common.
  for (const look of inPack ? [] : lookCloser(catalog, sought, { rows, scores }))
    for (const [name, worth] of CLOSER_FEATURES) scores[placeOf(rows, look.row)] += worth * look[name];
  return {
    rows,
    scores,
    sought,
    within,
    scale: weights.words.scale * sought.reduce((sum, { weight }) => sum + weight, 0),
  };
}
