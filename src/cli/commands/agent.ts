import { Command } from 'commander';
import type { AgentOptions } from '../../contest/protocol.ts';
import { type CommandOptions, withCatalogOption } from '../options.ts';
import { note, printJson, untilDrained } from '../terminal.ts';

async function runAgent(options: CommandOptions & AgentOptions): Promise<void> {
  const { openCatalogSource } = await import('../source/open.ts');
  const { agentFor, switchesOf } = await import('../../evaluation/agents.ts');
  const { repliesTo } = await import('../agent/requests.ts');
  // Throws for a misspelt preset now, not after a large catalog has been indexed.
  if (options.preset !== undefined) switchesOf(options.preset);
  const { catalog, sqlite } = await openCatalogSource(options);
  const agent = agentFor(catalog, sqlite, options);
  if (process.stdin.isTTY) note('Ready. Begin with {"op": "reset", "session_id": "s"}, and end with Ctrl+D.');
  for await (const reply of repliesTo(process.stdin, agent)) {
    printJson(reply);
    await untilDrained();
  }
}

export function agentCommand(): Command {
  const command = new Command('agent')
    .description('answer requests on standard input, a line of JSON for each line of JSON')
    .option('--preset <name>', 'one of those that "winnow eval --list" shows (default: winnow)')
    .option('--disable <stages...>', 'switch these stages off')
    .option('--enable <stages...>', 'switch these stages on');
  return withCatalogOption(command).action(runAgent);
}
