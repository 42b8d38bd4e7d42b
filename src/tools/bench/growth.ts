import { countOf, formatCount } from '../../common/format.ts';
import { note } from '../../cli/terminal.ts';
import { ENGINES } from './page/engine.ts';
import { type Column, figureTable, verdictTable } from './report.ts';
import { type Outcome, type Plan, runInWorkers } from './run-parts.ts';
import { judgeGrowth } from './targets.ts';
import { growProducts } from './vary-products.ts';
import type { Workload } from './workload.ts';

export const GROWTH_PARTS = ['build', 'start', 'memory', 'searches'];

export interface Growth extends Outcome {
  products: number;
}

/** The same searches over the catalog itself, and over the catalog grown to each size. */
export async function runGrowth(workload: Workload, sizes: number[], plan: Plan): Promise<Growth[]> {
  const steps: Growth[] = [];
  for (const size of [workload.products.length, ...sizes]) {
    note(`At ${countOf(size, 'product')}`);
    const step: Growth = { products: size, results: {}, failures: [] };
    await runInWorkers({ ...workload, products: growProducts(workload.products, size) }, plan, step);
    steps.push(step);
  }
  return steps;
}

export function growthReport(steps: Growth[], { engines }: Plan): string[] {
  const columns = engines.flatMap((engine) =>
    steps.map(({ products, results }): Column => [
      `${ENGINES[engine]}, ${formatCount(products)}`,
      results[engine] ?? {},
    ]),
  );
  const [small, large] = [steps[0], steps.at(-1)!];
  const verdicts = judgeGrowth(
    small.results.winnow ?? {},
    large.results.winnow ?? {},
    large.products / small.products,
  );
  return [figureTable(columns), ...(verdicts.length ? [verdictTable(verdicts)] : [])];
}
