import type { Preset } from '../../presets.ts';
import * as asking from './asking.ts';
import * as committing from './committing.ts';
import * as remembering from './remembering.ts';
import * as reranking from './reranking.ts';
import * as retrieving from './retrieving.ts';
import * as scoping from './scoping.ts';

export const threadline: Preset = {
  stages: [
    remembering.accumulation,
    remembering.overrideDetection,
    remembering.fillerDetection,
    remembering.profileSeeding,
    remembering.intentRouting,
    retrieving.bm25,
    reranking.coverageBoost,
    reranking.tfIdfReranker,
    reranking.longTermProfile,
    reranking.diversity,
    asking.openQuestion,
    asking.questionLadder,
  ],
  off: [remembering.profileSeeding, reranking.tfIdfReranker],
};

export const fable7: Preset = {
  stages: [
    remembering.accumulation,
    remembering.overrideDetection,
    scoping.categoryScope,
    retrieving.andRoute,
    retrieving.phraseRoute,
    retrieving.orRoute,
    retrieving.exactEvidence,
    retrieving.laneFusion,
    reranking.cardPrefix,
    reranking.pairwiseReranker,
    reranking.pickRotation,
    asking.clarification,
    committing.abstention,
  ],
};

export const constraintgraph: Preset = {
  stages: [
    remembering.accumulation,
    remembering.eventReplay,
    remembering.intentGenerations,
    remembering.intentRouting,
    retrieving.exactIntersection,
    retrieving.broadBrowsing,
    retrieving.resetBm25,
    retrieving.wordTfIdf,
    retrieving.characterTfIdf,
    retrieving.resetFusion,
    reranking.browsingProfile,
    reranking.diversity,
    asking.informationGainQuestion,
  ],
};

export const tenfold: Preset = {
  stages: [
    remembering.accumulation,
    remembering.selectiveInvalidation,
    scoping.categoryScope,
    scoping.strictFilter,
    scoping.relaxationLadder,
    retrieving.bm25,
    reranking.coverageReranker,
    committing.candidateSet,
    asking.clarification,
    committing.confidenceController,
  ],
};

export const narrow: Preset = {
  stages: [
    remembering.accumulation,
    remembering.constraintLifecycle,
    remembering.patchValidation,
    remembering.intentRouting,
    scoping.retrievalPolicy,
    retrieving.lexicalRoute,
    retrieving.denseRoute,
    retrieving.attributeRoute,
    retrieving.rankFusion(),
    scoping.threeStateEvidence,
    reranking.lambdaMart,
    reranking.softProfile,
    asking.informationGainQuestion,
  ],
};
