import type { ContestAgent } from '../contest/protocol.ts';
import type { Catalog } from '../store/catalog.ts';
import type { Sqlite } from '../store/sqlite.ts';
import { labOptions } from './options.ts';
import { runStudy, type EvaluationRequest, type Progress } from './study.ts';

export type EvaluationService = ReturnType<typeof createEvaluationService>;

/** The evaluator as a worker offers it. Callbacks are arguments of their own, since only those can be proxied. */
export function createEvaluationService(catalog: Catalog, sqlite: Sqlite) {
  return {
    options: labOptions,
    evaluate: (
      request?: EvaluationRequest,
      onProgress?: (progress: Progress) => void,
      agent?: ContestAgent,
    ) => runStudy(catalog, sqlite, request, { onProgress, agent }),
  };
}
