import type { BrowserContext } from '@playwright/test';
import type { Report } from '../../evaluation/score.ts';
import type { Workload } from './workload.ts';

/** The site as `winnow build` writes it, in a browser of its own. */
export interface SiteTrial {
  url: string;
  browser: BrowserContext;
  workload: Workload;
}

declare global {
  /** As much of the page's devtools API as the benchmark uses. */
  const winnow: {
    ready: Promise<unknown>;
    offlineReady: Promise<unknown>;
    photosReady: Promise<unknown>;
    reset(id: string, profile: unknown): Promise<unknown>;
    respond(id: string, message: string, turn: number, topK: number): Promise<unknown>;
    evaluate(options: object): Promise<Report>;
  };
}
