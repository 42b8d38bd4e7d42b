import { Command, Option } from 'commander';
import { type CommandOptions, wholeNumber, withCatalogOption } from '../options.ts';

export interface EvalOptions extends CommandOptions {
  sessions?: string;
  count?: number;
  seed?: number;
  sampling?: 'popular' | 'uniform';
  preset?: string[];
  shopper?: string[];
  frames?: string;
  disable?: string[];
  enable?: string[];
  ablate?: boolean;
  trace?: string;
  list?: boolean;
  json?: boolean;
}

export function evalCommand(): Command {
  const command = new Command('eval')
    .description("score presets against the contest's simulated shopper, or harsher ones")
    .option('--sessions <file>', 'JSON Lines, gzipped or not (default: sessions drawn from the catalog)')
    .option('--count <n>', "sessions to draw (default: 200), or to take from the file's head", wholeNumber(1))
    .option('--seed <n>', 'of the draw, the harsher shoppers and the intervals (default: 1)', wholeNumber(0))
    .addOption(
      new Option('--sampling <how>', 'draw targets by rating count (the default) or evenly').choices([
        'popular',
        'uniform',
      ]),
    )
    .option('--preset <names...>', 'one, several to compare, or "all" (default: winnow)')
    .option('--shopper <names...>', 'one, several to compare, or "all" (default: official)')
    .option('--frames <file>', 'your own sentences for the reworded shopper, as JSON')
    .option('--disable <stages...>', 'switch these stages off')
    .option('--enable <stages...>', 'switch these stages on')
    .option('--ablate', 'also run with each stage switched the other way, one at a time')
    .option('--trace <sample_id>', 'replay one session turn by turn, in place of a score')
    .option('--list', 'list the presets, their stages and the shoppers')
    .option('--json', "print JSON: the contest's report, or a list of runs that each have one");
  return withCatalogOption(command).action(async (options: EvalOptions) => {
    const { runEval } = await import('./eval-run.ts');
    await runEval(options);
  });
}
