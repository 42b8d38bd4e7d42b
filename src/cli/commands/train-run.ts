import path from 'node:path';
import { lazy } from '../../common/lazy.ts';
import { WinnowError } from '../../common/errors.ts';
import { countOf } from '../../common/format.ts';
import type { TrainOptions } from './train.ts';
import { checkOutputFile, writeFileAtomically } from '../files.ts';
import { inPackage, IS_CHECKOUT } from '../package/root.ts';
import { openCatalogSource } from '../source/open.ts';
import { note, print, progress } from '../terminal.ts';
import { readTargets } from './train-exclusions.ts';
import { TRAINERS } from '../../contest/training/train.ts';

export async function runTraining(options: TrainOptions): Promise<void> {
  const { exclude = [], model: names, count, seed, out } = options;
  if (out === undefined && !IS_CHECKOUT)
    throw new WinnowError(
      'An installed Winnow has its weights built in. Train in a checkout, or give --out a folder.',
    );
  const fileOf = (name: string) =>
    path.join(out ?? inPackage('src/contest/systems/models'), `${name}.generated.json`);
  for (const name of names) checkOutputFile(fileOf(name), exclude);
  const excluded = [...new Set((await Promise.all(exclude.map(readTargets))).flat())];
  const { catalog: opened } = await openCatalogSource(options);
  // Each draw of sessions reads every product.
  const catalog = { ...opened, products: lazy(opened.products) };
  const held = excluded.filter((id) => catalog.rowOf(id) >= 0).length;
  note(
    held
      ? `Keeping ${countOf(held, 'product')} out of training.`
      : 'No product is kept out of training: see --exclude.',
  );
  const trained = names.map((name) => ({
    name,
    ...TRAINERS[name]({ catalog, excluded, count, seed, onProgress: progress(`Training ${name}`) }),
  }));
  // Nothing is written until all are trained, so a failure leaves the old set whole.
  for (const { name, model, check } of trained) {
    writeFileAtomically(fileOf(name), `${JSON.stringify(model)}\n`);
    print(`Wrote ${path.relative('', fileOf(name))}: ${check}.`);
  }
}
