import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { listFiles, sha256 } from '../../src/cli/files.ts';
import { withLock } from '../../src/cli/package/lock.ts';
import { composeNotices } from '../../src/tools/package/notices.ts';
import { inPackage, NOTICES_FILE } from '../../src/cli/package/root.ts';
import { CATALOG, catalogOfSite, readJson, start, workspace } from './helpers.ts';

const WASM_SHA256 = '275da7e89f7f07a99cd191cd989d91eece595348f1b67d225c834f89f5f430a2';

async function succeed(program, args, cwd) {
  // npm passes its settings down to the scripts that it runs, and this checkout's are not a user's.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(include|local_prefix)$/.test(name)),
  );
  const { code, stdout, stderr } = await start(program, args, { cwd, env }).done;
  expect(code, stderr).toBe(0);
  return stdout;
}

test('the tarball, installed in an empty folder, builds and serves a shop with no build tools', async () => {
  const at = workspace({ 'shop/package.json': '{}', 'shop/a.jsonl': CATALOG });
  await succeed('npm', ['pack', '--pack-destination', at()], inPackage());
  const tarball = at(fs.readdirSync(at()).find((name) => name.endsWith('.tgz')));
  await succeed(
    'npm',
    ['install', '--prefer-offline', '--engine-strict', '--no-audit', '--no-fund', tarball],
    at('shop'),
  );

  const shipped = listFiles(at('shop/node_modules/winnow'));
  expect(shipped).toEqual(expect.arrayContaining(['LICENSE', NOTICES_FILE]));
  expect(shipped.filter((file) => /^(src|test)\/|\.ts$/.test(file))).toEqual([]);
  expect(fs.existsSync(at('shop/node_modules/vite'))).toBe(false);

  const command = at('shop/node_modules/.bin/winnow');
  await succeed(
    command,
    ['build', '--catalog', 'a.jsonl', '--out', 'site', '--name', 'Fenwick Lane'],
    at('shop'),
  );
  expect((await catalogOfSite(at('shop/site'))).size).toBe(3);
  expect(readJson(at('shop/site/manifest.webmanifest')).name).toBe('Fenwick Lane');
  const wasm = listFiles(at('shop/site')).filter((file) => file.endsWith('.wasm'));
  expect(wasm.map((file) => sha256(fs.readFileSync(at('shop/site', file))))).toEqual([WASM_SHA256]);

  const report = await succeed(command, ['eval', '--catalog', 'a.jsonl', '--json'], at('shop'));
  expect(JSON.parse(report).sample_count).toBe(200);
  const server = start(command, ['serve', '--port', '0'], { cwd: at('shop') });
  const [url] = /http:\S+/.exec(await server.nextLine())!;
  expect(await (await fetch(`${url}shop.json`)).json()).toMatchObject({ demo: true });
}, 600_000);

test("SQLite's WebAssembly is the build that was pinned", () => {
  expect(sha256(fs.readFileSync(inPackage('node_modules/sql.js/dist/sql-wasm.wasm')))).toBe(WASM_SHA256);
});

test('the notices cover all that a site holds (if not, run "npm run notices")', () => {
  const notices = fs.readFileSync(inPackage(NOTICES_FILE), 'utf8');
  expect(notices).toBe(composeNotices());
  for (const name of ['sql.js', 'svelte', 'comlink', '@lucide/svelte', '@fontsource-variable/figtree']) {
    expect(notices).toContain(name);
  }
});

test('the lock file names no registry', () => {
  const { packages } = readJson(inPackage('package-lock.json'));
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});

describe('the lock around building the page', () => {
  test('lets one piece of work run at a time, even after one has failed', async () => {
    const file = path.join(workspace()(), 'dist', 'lock');
    const steps: string[] = [];
    const work = async () => {
      steps.push('in');
      await sleep(20);
      steps.push('out');
      throw new Error('failed');
    };
    await Promise.allSettled([1, 2, 3].map(() => withLock(file, work)));
    expect(steps).toEqual(['in', 'out', 'in', 'out', 'in', 'out']);
  });

  test('is taken over from a process that died', async () => {
    const at = workspace();
    fs.mkdirSync(at('lock'));
    fs.utimesSync(at('lock'), 0, 0);
    expect(await withLock(at('lock'), async () => 'ran')).toBe('ran');
  });
});
