// npm runs this after `npm ci`, before it packs the package, and when it installs it from git.
// It is plain JavaScript with no dependencies, since in the last two cases none may be installed yet.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const { npm_execpath: npm, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: fromGit } = process.env;

function node(...args) {
  // Standard output is left to npm, which prints the tarball's name there.
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

/** In a global install from git, npm links the package to its temporary clone, unpacks there, and deletes that. */
function replaceLinkToClone() {
  const link = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'winnow');
  if (!fs.existsSync(link) || fs.realpathSync(link) !== fs.realpathSync('.')) return;
  fs.unlinkSync(link);
  fs.mkdirSync(link);
}

if (!fs.existsSync('node_modules/tsx')) {
  const here = ['--global=false', '--location=project', '--prefix', '.', '--dry-run=false'];
  node(npm, 'ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}
node('--import', 'tsx', 'src/tools/package/bundle.ts');
if (fromGit && process.env.npm_config_global === 'true') replaceLinkToClone();
