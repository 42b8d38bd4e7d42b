import type { Pack } from './analysis/pack.ts';
import { apparel } from './apparel/index.ts';

export const PACKS: readonly Pack[] = [apparel];
