import { belief, cards, relaxation, rotation } from './stages/believing.ts';
import { bestListLength, bestProducts, bestQuestion } from './stages/deciding.ts';
import { constraintEvidence, lexical, likeness, popularity, specificity, tastes } from './stages/scoring.ts';
import type { Stage } from './turn.ts';

export const DEFAULT_PRESET = 'winnow';

/** Apart from the other presets, so that the page's worker loads none of their models. */
export const DEFAULT_STAGES: Stage[] = [
  constraintEvidence,
  lexical,
  specificity,
  likeness,
  popularity,
  tastes,
  relaxation,
  cards,
  rotation,
  belief,
  bestQuestion,
  bestListLength,
  bestProducts,
];
