import { Command } from 'commander';
import { type CommandOptions, withCatalogOption } from '../options.ts';
import { note, printJson, untilDrained } from '../terminal.ts';

async function runAgent(options: CommandOptions & { preset: string }): Promise<void> {
  const { openCatalogSource } = await import('../source/open.ts');
  const { agentFor } = await import('../../evaluation/agents.ts');
  const { repliesTo } = await import('../agent/requests.ts');
  const { catalog, sqlite } = await openCatalogSource(options);
  const agent = agentFor(catalog, sqlite, { preset: options.preset });
  if (process.stdin.isTTY) note('Ready. Begin with {"op": "reset", "session_id": "s"}, and end with Ctrl+D.');
  for await (const reply of repliesTo(process.stdin, agent)) {
    printJson(reply);
    await untilDrained();
  }
}

export function agentCommand(): Command {
  const command = new Command('agent')
    .description('answer requests on standard input, a line of JSON for each line of JSON')
    .option(
      '--preset <name>',
      'winnow, starter, threadline, fable7, constraintgraph, tenfold or narrow',
      'winnow',
    );
  return withCatalogOption(command).action(runAgent);
}
