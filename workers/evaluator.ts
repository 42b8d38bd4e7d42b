import { proxy } from 'comlink';
import { createEvaluationService } from '../src/evaluation/service.ts';
import { openShop } from '../src/index.ts';
import { readInflated } from './catalog-file.ts';
import { serve } from './serve.ts';
import { loadBrowserSqlite } from './sqlite.ts';

const api = {
  async open(file: Blob) {
    const [sqlite, bytes] = await Promise.all([loadBrowserSqlite(), readInflated(file)]);
    const { catalog } = await openShop(bytes, { sqlite });
    return proxy(createEvaluationService(catalog, sqlite));
  },
};

export type EvaluatorWorker = typeof api;

serve(api);
