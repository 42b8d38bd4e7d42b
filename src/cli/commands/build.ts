import { Command } from 'commander';
import { WinnowError } from '../../common/errors.ts';
import { countOf, formatBytes } from '../../common/format.ts';
import { type CommandOptions, withCatalogOption, withSiteOptions } from '../options.ts';
import { print } from '../terminal.ts';

async function build(options: CommandOptions): Promise<void> {
  const { resolveSettings } = await import('../settings/resolve.ts');
  const { out, ...settings } = resolveSettings(options);
  if (out === undefined) throw new WinnowError('No folder is named for the site. Add one, as in --out site.');
  const { buildSite } = await import('../site/build-site.ts');
  const { name, catalog } = await buildSite({ ...settings, out });
  const download = catalog.parts.reduce((sum, part) => sum + part.bytes, 0);
  print(
    `Built ${name} in ${out}: ${countOf(catalog.productCount, 'product')}, a catalog of ${formatBytes(download)}.`,
  );
}

export function buildCommand(): Command {
  const command = new Command('build')
    .description('write the whole static site, ready for any host')
    .option('--out <folder>', 'a new or empty folder, or an earlier build (required)');
  return withSiteOptions(withCatalogOption(command)).action(build);
}
