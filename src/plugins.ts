import type { Pack } from './analysis/pack.ts';
import { apparel } from './apparel/index.ts';
import type { Advisor } from './assistant/decision.ts';
import { cardAdvisor } from './contest/cards/advisor.ts';

export const PACKS: readonly Pack[] = [apparel];
export const ADVISORS: readonly Advisor[] = [cardAdvisor];
