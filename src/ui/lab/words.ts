import type { Report } from '../../evaluation/score.ts';
import type { Scenario } from '../../contest/simulator/sessions.ts';

export const SCENARIO_LABELS: Record<Scenario, string> = {
  buying: 'Buying',
  browsing: 'Browsing',
  intent_override: 'Change of mind',
  boundary: 'No preference',
};

export function scenariosOf(report: Report): Scenario[] {
  return (Object.keys(SCENARIO_LABELS) as Scenario[]).filter((name) => name in report.scenario_metrics);
}

export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}
