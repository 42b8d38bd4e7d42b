import type { DBSchema } from 'idb';
import type { EvaluationRequest, Study } from '../../evaluation/study.ts';
import { Database } from './database.ts';

/** A finished study, with what it was run on. */
export interface Outcome {
  study: Study;
  request: EvaluationRequest;
  catalog: { name: string; sha256: string; productCount: number };
  finishedAt: number;
}

interface Schema extends DBSchema {
  outcomes: { key: 'last'; value: Outcome };
}

/** The lab's last results. */
export class LabStore extends Database<Schema> {
  constructor(name: string) {
    super(name, [(database) => void database.createObjectStore('outcomes')]);
  }

  last(): Promise<Outcome | undefined> {
    return this.read((transaction) => transaction.objectStore('outcomes').get('last'));
  }

  async keep(outcome: Outcome): Promise<void> {
    await this.write((transaction) => transaction.objectStore('outcomes').put(outcome, 'last'));
  }

  erase(): Promise<void> {
    return this.write((transaction) => transaction.objectStore('outcomes').clear());
  }
}
