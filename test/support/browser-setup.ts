import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findChromium, findFirefox } from '../../src/tools/bench/find-browser.ts';
import { NO_CHROMIUM, NO_FIREFOX } from './browser-missing.ts';

/** Vitest's global set-up: one folder for the sites of a run, and a last word on what was skipped. */
export default function setUp(project) {
  const folder = mkdtempSync(path.join(tmpdir(), 'winnow-sites-'));
  project.provide('siteFolder', folder);
  return () => {
    rmSync(folder, { recursive: true, force: true });
    if (!findChromium()) console.warn(NO_CHROMIUM);
    if (!findFirefox()) console.warn(NO_FIREFOX);
  };
}
