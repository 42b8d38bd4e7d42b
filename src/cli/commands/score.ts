import { Command } from 'commander';
import { CATALOG_HELP, type CommandOptions, withCatalogOption, withImportOptions } from '../options.ts';

export interface ScoreOptions extends CommandOptions {
  preset: string;
  disable?: string[];
  enable?: string[];
  misses?: boolean;
  json?: boolean;
}

function scoring(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('<file>', 'JSON Lines, gzipped or not')
    .option('--preset <name>', 'the preset to score', 'winnow')
    .option('--disable <stages...>', 'switch these stages off')
    .option('--enable <stages...>', 'switch these stages on')
    .option('--misses', 'also list each case that fails')
    .option('--json', 'print JSON, in place of the table');
}

function searchesCommand(): Command {
  const command = scoring('searches', 'hit@10 and MRR on searches for known products, beside BM25').option(
    '--catalog <name=file>',
    `for the rows that name it: ${CATALOG_HELP}; may be repeated; a file alone serves all other rows`,
    (value: string, earlier: string[] = []) => [...earlier, value],
  );
  return withImportOptions(command).action(async (file: string, options: ScoreOptions) => {
    const { scoreSearchesFile } = await import('./score-searches.ts');
    await scoreSearchesFile(file, options);
  });
}

function dialoguesCommand(): Command {
  const command = scoring('dialogues', 'how often a conversation ends in the expected state');
  return withCatalogOption(command).action(async (file: string, options: ScoreOptions) => {
    const { scoreDialoguesFile } = await import('./score-dialogues.ts');
    await scoreDialoguesFile(file, options);
  });
}

function judgedCommand(): Command {
  const command = scoring('judged', "nDCG@10 on searches whose results people judged, beside FTS5's BM25");
  return withCatalogOption(command).action(async (file: string, options: ScoreOptions) => {
    const { scoreJudgedFile } = await import('./score-judged.ts');
    await scoreJudgedFile(file, options);
  });
}

export function scoreCommand(): Command {
  return new Command('score')
    .description("score a preset on conversations in shoppers' own words")
    .addCommand(dialoguesCommand())
    .addCommand(judgedCommand())
    .addCommand(searchesCommand());
}
