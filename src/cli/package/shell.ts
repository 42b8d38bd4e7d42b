import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { messageOf, WinnowError } from '../../common/errors.ts';
import { listFiles, sha256 } from '../files.ts';
import { note } from '../terminal.ts';
import { withLock } from './lock.ts';
import { inPackage, IS_CHECKOUT, PACKAGE_ROOT } from './root.ts';

/** The page, its workers and the service worker: all of a site that is the same for every shop. */
export type Shell = Map<string, Buffer>;

const SHELL = inPackage('dist', 'shell');
const STAMP = inPackage('dist', 'shell.stamp');
const LOCK = inPackage('dist', 'shell.lock');
const SOURCE_FOLDERS = ['src', 'catalog', 'workers', 'public'];
const SOURCE_FILES = [
  'index.html',
  'vite.config.ts',
  'src/tools/package/worker-build.ts',
  'svelte.config.js',
  'package.json',
];

/** By content, since a clone or a change of branch gives files new dates. */
function sourceHash(): string {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    listFiles(inPackage(folder)).map((file) => `${folder}/${file}`),
  ).filter((file) => !/^src\/(cli|tools)\//.test(file));
  return sha256(
    [...files, ...SOURCE_FILES].map((file) => file + sha256(fs.readFileSync(inPackage(file)))).join(),
  );
}

function isCurrent(hash: string): boolean {
  return fs.existsSync(SHELL) && fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === hash;
}

/** In a process of its own, so that a test runner's NODE_ENV cannot turn it into a development build. */
async function runVite(): Promise<void> {
  const vite = inPackage('node_modules', 'vite', 'bin', 'vite.js');
  const options = ['build', '--outDir', SHELL, '--emptyOutDir', '--logLevel', 'error'];
  const env = { ...process.env, NODE_ENV: 'production', NO_COLOR: '1' };
  try {
    await promisify(execFile)(process.execPath, [vite, ...options], { cwd: PACKAGE_ROOT, env });
  } catch (error) {
    throw new WinnowError(`The page did not build. Run "npm ci", or mend this:\n${messageOf(error)}`);
  }
}

function readShell(): Shell {
  return new Map(listFiles(SHELL).map((file) => [file, fs.readFileSync(path.join(SHELL, file))]));
}

/** The package ships it built. A checkout builds it when the sources have changed, one process at a time. */
export async function ensureShell(): Promise<Shell> {
  if (!IS_CHECKOUT) {
    if (fs.existsSync(SHELL)) return readShell();
    throw new WinnowError(
      'This copy of Winnow lacks its built page. Install it again, with scripts allowed.',
    );
  }
  // A checkout that is up to date need not be writable.
  if (isCurrent(sourceHash()) && !fs.existsSync(LOCK)) return readShell();
  return withLock(LOCK, async () => {
    const hash = sourceHash();
    if (!isCurrent(hash)) {
      note('Building the page from its sources…');
      fs.rmSync(STAMP, { force: true });
      await runVite();
      fs.writeFileSync(STAMP, hash);
    }
    return readShell();
  });
}
