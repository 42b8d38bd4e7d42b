import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { sha256 } from '../../src/cli/files.ts';
import { withLock } from '../../src/cli/package/lock.ts';
import { composeNotices } from '../../src/tools/package/notices.ts';
import { inPackage, NOTICES_FILE } from '../../src/cli/package/root.ts';
import { readJson, workspace } from './helpers.ts';

const WASM_SHA256 = '275da7e89f7f07a99cd191cd989d91eece595348f1b67d225c834f89f5f430a2';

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
