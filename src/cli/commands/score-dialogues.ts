import { agentFor, checkStages } from '../../evaluation/agents.ts';
import { parseDialogues, scoreDialogues, type DialogueReport } from '../../evaluation/dialogues.ts';
import { formatTable } from '../../evaluation/tables.ts';
import { readTextFile } from '../files.ts';
import { openCatalogSource } from '../source/open.ts';
import { print, printJson } from '../terminal.ts';
import type { ScoreOptions } from './score.ts';

function formatFailure({ id, kind, turns, faults, state }: DialogueReport['failures'][number]): string {
  const wishes = (state?.constraints ?? []).map(({ polarity, value }) => `${polarity} ${value}`);
  return [
    `${id} (${kind}): ${faults.join('; ')}`,
    ...turns.map((turn) => `  > ${turn}`),
    `  state  ${[state?.category ?? 'no category', ...wishes].join('; ')}\n`,
  ].join('\n');
}

export async function scoreDialoguesFile(file: string, options: ScoreOptions): Promise<void> {
  const dialogues = parseDialogues(await readTextFile(file));
  checkStages([options.preset], options);
  const { catalog, sqlite } = await openCatalogSource(options);
  const report = scoreDialogues(agentFor(catalog, sqlite, options), dialogues);
  if (options.json) return printJson(report, 2);
  if (options.misses) report.failures.forEach((failure) => print(formatFailure(failure)));
  const rows = [...Object.entries(report.kinds), ['all', report] as const].map(
    ([kind, { count, passed, accuracy }]) =>
      [kind, { dialogues: count, passed, share: accuracy.toFixed(3) }] as const,
  );
  print(formatTable(Object.fromEntries(rows), options.preset));
}
