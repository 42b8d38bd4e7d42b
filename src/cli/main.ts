import { Command } from 'commander';
import { description, version } from '../../package.json';
import { agentCommand } from './commands/agent.ts';
import { buildCommand } from './commands/build.ts';
import { catalogCommand } from './commands/catalog.ts';
import { evalCommand } from './commands/eval.ts';
import { productsCommand } from './commands/products.ts';
import { scoreCommand } from './commands/score.ts';
import { serveCommand } from './commands/serve.ts';
import { trainCommand } from './commands/train.ts';
import { run } from './run.ts';

await run(
  new Command('winnow')
    .description(description)
    .version(version)
    .addCommand(serveCommand())
    .addCommand(buildCommand())
    .addCommand(catalogCommand())
    .addCommand(productsCommand())
    .addCommand(agentCommand())
    .addCommand(evalCommand())
    .addCommand(scoreCommand())
    .addCommand(trainCommand()),
);
