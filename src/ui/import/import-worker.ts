import type { ImportWorker } from '../../../workers/import.ts';
import { connect, type Connection } from '../../../workers/connection.ts';

export function startImportWorker(): Connection<ImportWorker> {
  return connect(new Worker(new URL('../../../workers/import.ts', import.meta.url), { type: 'module' }));
}
