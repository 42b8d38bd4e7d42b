import { labOptions, type LabOptions } from '../../evaluation/options.ts';
import { planOf, type EvaluationRequest } from '../../evaluation/request.ts';
import { runStudy } from '../../evaluation/study.ts';
import { formatTable } from '../../evaluation/tables.ts';
import { countOf } from '../../common/format.ts';
import { readTextFile } from '../files.ts';
import { openCatalogSource } from '../source/open.ts';
import { note, print, printJson, progress } from '../terminal.ts';
import type { EvalOptions } from './eval.ts';
import { formatReplay } from './eval-replay.ts';

function formatChoices({ presets, shoppers }: LabOptions): string {
  const stageLines = presets.flatMap(({ name, stages }) => [
    `  ${name}`,
    ...stages.map((stage) => `    ${stage.name}${stage.on ? '' : ' (off)'}: ${stage.description}`),
  ]);
  const shopperLines = shoppers.map(({ name, description }) => `  ${name}: ${description}`);
  return ['Presets and their stages', ...stageLines, '', 'Shoppers', ...shopperLines].join('\n');
}

async function requestOf(options: EvalOptions): Promise<EvaluationRequest> {
  const { count, seed, sampling, preset, shopper, disable, enable, ablate, trace } = options;
  const [sessions, frames] = await Promise.all(
    [options.sessions, options.frames].map((file) => (file === undefined ? undefined : readTextFile(file))),
  );
  return { sessions, frames, count, seed, sampling, preset, shopper, disable, enable, ablate, trace };
}

export async function runEval(options: EvalOptions): Promise<void> {
  if (options.list) return options.json ? printJson(labOptions(), 2) : print(formatChoices(labOptions()));
  const request = await requestOf(options);
  // Indexing a large export takes a while, so a faulty request is refused first.
  await planOf(request);
  const { catalog, sqlite } = await openCatalogSource(options);
  const show = progress('Evaluating');
  const study = await runStudy(catalog, sqlite, request, {
    onProgress: ({ done, total }) => show(done, total),
  });
  study.notes.forEach((text) => note(text));
  if (options.json) return printJson(study.result, 2);
  if (study.replay) return print(formatReplay(study.replay, catalog.currency));
  const [{ label, report }, ...others] = study.runs;
  print(`${countOf(report.sample_count, 'session')} over ${countOf(catalog.size, 'product')}\n`);
  print(formatTable(study.table, others.length ? '' : label));
}
