import { Command } from 'commander';
import { type CommandOptions, wholeNumber, withCatalogOption, withSiteOptions } from '../options.ts';

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve the shop on this machine and print its address')
    .option('--port <number>', '0 for any free one (default: 4173, or the next free)', wholeNumber(0, 65535));
  return withSiteOptions(withCatalogOption(command)).action(
    async (options: CommandOptions & { port?: number }) => {
      const { resolveSettings } = await import('../settings/resolve.ts');
      const { serveShop } = await import('../serve/serve-shop.ts');
      await serveShop(resolveSettings(options), options.port);
    },
  );
}
