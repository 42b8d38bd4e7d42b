import type { Command } from 'commander';
import { messageOf, WinnowError } from '../common/errors.ts';
import { codeOf } from './files.ts';
import { neutralise, note } from './terminal.ts';

function explain(error: unknown): string {
  if (process.env.WINNOW_DEBUG && error instanceof Error) return error.stack ?? error.message;
  if (error instanceof WinnowError) return error.message;
  return `${messageOf(error)}\nWinnow did not expect this. Run again with WINNOW_DEBUG=1, and report what it prints.`;
}

function fail(error: unknown): never {
  note(`error: ${explain(error)}`);
  process.exit(1);
}

/** npm starts a script in the package's folder, but the user's paths are relative to where they stand. */
function returnToCallersFolder(): void {
  const { INIT_CWD, npm_lifecycle_script: script = '' } = process.env;
  if (INIT_CWD && /\bsrc\/(?:cli|tools)\//.test(script)) process.chdir(INIT_CWD);
}

function withPlainUsageErrors(command: Command, name = command.name()): Command {
  for (const inner of command.commands) withPlainUsageErrors(inner, `${name} ${inner.name()}`);
  return command
    .showHelpAfterError(`Run "${name} --help" to see what it takes.`)
    .configureOutput({ outputError: (text, write) => write(neutralise(text)) });
}

/** Runs a program so that any failure ends in a plain message and exit code 1, and a closed pipe in silence. */
export async function run(program: Command): Promise<void> {
  process.stdout.on('error', (error) =>
    codeOf(error) === 'EPIPE'
      ? process.exit(0)
      : fail(new WinnowError(`Cannot write the output: ${error.message}`)),
  );
  // Nobody reading the progress is no reason to stop the work.
  process.stderr.on('error', () => {});
  process.on('uncaughtException', fail);
  returnToCallersFolder();
  await withPlainUsageErrors(program).parseAsync().catch(fail);
}
