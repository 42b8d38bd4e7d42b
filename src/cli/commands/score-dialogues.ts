import { agentFor } from '../../evaluation/agents.ts';
import { parseDialogues, scoreDialogues } from '../../evaluation/dialogues.ts';
import { readTextFile } from '../files.ts';
import { openCatalogSource } from '../source/open.ts';
import { printJson } from '../terminal.ts';
import type { ScoreOptions } from './score.ts';

export async function scoreDialoguesFile(file: string, options: ScoreOptions): Promise<void> {
  const cases = parseDialogues(readTextFile(file));
  const { catalog, sqlite } = await openCatalogSource(options);
  printJson(scoreDialogues(agentFor(catalog, sqlite, options), cases), 2);
}
