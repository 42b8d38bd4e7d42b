import { proxy } from 'comlink';
import { loadCatalog } from '../catalog/load.ts';
import { createEvaluationService } from '../src/evaluation/service.ts';
import { readInflated } from './catalog-bytes.ts';
import { serve } from './serve.ts';
import { loadBrowserSqlite } from './sqlite.ts';

const api = {
  async open(file: Blob) {
    const [sqlite, bytes] = await Promise.all([loadBrowserSqlite(), readInflated(file)]);
    return proxy(createEvaluationService(loadCatalog(sqlite, bytes), sqlite));
  },
};

export type EvaluatorWorker = typeof api;

serve(api);
