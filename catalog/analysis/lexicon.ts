import { createLexicon } from '../../src/analysis/lexicon/lexicon.ts';
import { PACKS } from '../../src/plugins.ts';

export const {
  ancestorsOf,
  appliesTo,
  findMentions,
  impliedBy,
  isBuiltInAttribute,
  isKindOf,
  normalizeSize,
  relation,
} = createLexicon(PACKS);
