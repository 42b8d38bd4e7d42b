import { Command, Option } from 'commander';
import { type CommandOptions, wholeNumber, withCatalogOption } from '../options.ts';

const MODELS = ['pairwise', 'lambdamart', 'candidate-set'] as const;

export interface TrainOptions extends CommandOptions {
  exclude?: string[];
  model: (typeof MODELS)[number][];
  count: number;
  seed: number;
  out?: string;
}

export function trainCommand(): Command {
  const command = new Command('train')
    .description('train the learned models of the fable7, narrow and tenfold presets')
    .option('--exclude <files...>', 'sessions, transcripts or searches whose targets must not be trained on')
    .addOption(new Option('--model <names...>', 'the models to train').choices(MODELS).default(MODELS, 'all'))
    .option('--count <n>', 'sessions to play for each model', wholeNumber(1, 100_000), 640)
    .option('--seed <n>', 'of the sessions', wholeNumber(0, 2 ** 31), 11)
    .option('--out <folder>', "for the weight files (default: in place of the checkout's own)");
  return withCatalogOption(command).action(async (options: TrainOptions) => {
    const { runTraining } = await import('./train-run.ts');
    await runTraining(options);
  });
}
