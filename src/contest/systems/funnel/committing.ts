import { candidateSetSize, readCalibration, thresholdAt } from '../committing/candidate-set.ts';
import { confidenceIn } from '../committing/confidence.ts';
import { LAST_TURN } from '../../reward.ts';
import calibrationFile from '../learned/models/candidate-set.generated.json';
import { lazy } from '../../../common/lazy.ts';
import { funnelStage, rounded } from './funnel.ts';
import settings from './settings.json';

export const abstention = funnelStage(
  'abstention',
  'Offers one product while several cards still fit, and the full list once one does or on the last turn.',
  (funnel, turn) => {
    const alike = [...(funnel.cardMatches ?? [])].filter((row) => !funnel.passedOver().has(row)).length;
    const abstains = alike > 1 && turn.state.exchanges.length < LAST_TURN;
    if (abstains) turn.picks = turn.ranking.top(1);
    return { stillFitting: alike, abstains };
  },
);

export const confidenceController = funnelStage(
  'confidence-controller',
  'Holds the recommendations back while no product stands out and another reply may settle it.',
  (funnel, turn) => {
    const { temperature, enough, lastTurnToHold } = settings.confidence;
    const confidence = confidenceIn(funnel.shortlist, temperature);
    const mayWait =
      turn.question !== null && !funnel.isSpent && turn.state.exchanges.length <= lastTurnToHold;
    const holds = mayWait && confidence < enough;
    if (holds) turn.picks = [];
    return { confidence: rounded(confidence), decision: holds ? 'hold' : 'recommend' };
  },
);

const calibration = lazy(() => readCalibration('candidate set', calibrationFile));

export const candidateSet = funnelStage(
  'candidate-set',
  'Reports how many products it takes to hold the target nine times in ten, as calibrated on held-out sessions.',
  (funnel, turn) => {
    const threshold = thresholdAt(calibration(), turn.state.exchanges.length);
    turn.running = candidateSetSize(funnel.shortlist, threshold, funnel.scope.rows.length);
    return { size: turn.running, coverage: calibration().coverage, threshold };
  },
);
