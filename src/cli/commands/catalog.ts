import { Command } from 'commander';
import { countOf, formatBytes } from '../../common/format.ts';
import { checkOutputFile, writeFileAtomically } from '../files.ts';
import { gzip } from '../gzip.ts';
import { CATALOG_HELP, type CommandOptions, withImportOptions } from '../options.ts';
import { print } from '../terminal.ts';

async function writeCatalog(catalog: string[], options: CommandOptions & { out: string }): Promise<void> {
  const { catalogBytes, sourceFor } = await import('../source/open.ts');
  const { out } = options;
  checkOutputFile(out, catalog);
  const { source, sqlite } = await sourceFor({ ...options, catalog });
  const bytes = await catalogBytes(sqlite, source);
  const stored = /\.gz$/i.test(out) ? gzip(bytes) : bytes;
  writeFileAtomically(out, stored);
  const productCount = source.runs.reduce((sum, run) => sum + run.count, 0);
  print(`Wrote ${out}: ${countOf(productCount, 'product')}, ${formatBytes(stored.length)}.`);
}

export function catalogCommand(): Command {
  const command = new Command('catalog')
    .description('build the SQLite catalog file')
    .argument('[catalog...]', `${CATALOG_HELP} (default: the demo shop)`)
    .requiredOption('--out <file>', 'gzipped if the name ends in .gz');
  return withImportOptions(command).action(writeCatalog);
}
