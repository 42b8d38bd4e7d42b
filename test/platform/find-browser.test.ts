import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findChromium } from '../../src/tools/bench/find-browser.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'winnow-browsers-'));
afterAll(() => rmSync(folder, { recursive: true }));
const [onPath, chosen, cached] = ['chromium', 'chosen', 'cached'].map((name) => {
  writeFileSync(path.join(folder, name), '', { mode: 0o755 });
  return path.join(folder, name);
});

test('Chromium is looked for in the setting, then on PATH, then in Playwright’s cache', () => {
  expect(findChromium({ WINNOW_CHROMIUM: chosen, PATH: folder }, [cached])).toBe(chosen);
  expect(findChromium({ PATH: folder }, [cached])).toBe(onPath);
  expect(findChromium({}, [cached])).toBe(cached);
  expect(findChromium({}, [path.join(folder, 'absent')])).toBeUndefined();
});

test('a setting that names no program is an error, not a reason to skip', () => {
  expect(() => findChromium({ WINNOW_CHROMIUM: folder })).toThrow(/not a program/);
});
