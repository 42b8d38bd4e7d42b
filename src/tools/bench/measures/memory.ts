import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { heldBytes, inTab, residentBytes } from '../chromium.ts';
import type { Figures } from '../figures.ts';
import { type Trial, withWarmEngine } from '../rig.ts';

/** Freed pages go back to the system some time after a collection. */
const SETTLE_MS = 2000;

export async function memoryOf(page: Page): Promise<{ held: number; resident: number | undefined }> {
  const held = await heldBytes(page);
  await sleep(SETTLE_MS);
  return { held, resident: await residentBytes(page) };
}

export const over = (bytes?: number, idle?: number) => bytes && idle && bytes - idle;

/** After the warm-up, so that whatever an engine loads lazily is counted. */
export async function measureMemory(trial: Trial): Promise<Figures> {
  const idle = await inTab(trial.browser, trial.rig.url, memoryOf);
  const busy = await withWarmEngine(trial, memoryOf);
  return { memory: busy.held - idle.held, residentMemory: over(busy.resident, idle.resident) };
}
