import { Command } from 'commander';
import { CATALOG_HELP, type CommandOptions, withImportOptions } from '../options.ts';
import { productRow } from '../source/product-row.ts';
import { printJson, untilDrained } from '../terminal.ts';

async function printProducts(catalog: string[], options: CommandOptions): Promise<void> {
  const { sourceFor } = await import('../source/open.ts');
  const { source } = await sourceFor({ ...options, catalog });
  const now = Date.now();
  for (const product of source.products()) {
    printJson(productRow(product, source.currency, now));
    await untilDrained();
  }
}

export function productsCommand(): Command {
  const command = new Command('products')
    .description('print the products as Winnow understood them, as JSON Lines')
    .argument('[catalog...]', `${CATALOG_HELP} (default: the demo shop)`);
  return withImportOptions(command).action(printProducts);
}
