import type { Scenario } from '../contest/simulator/sessions.ts';

export const MAX_TURNS = 10;
export const TOP_K = 10;
const MISS_TURN = MAX_TURNS + 1;

export interface SessionResult {
  sample_id: string;
  scenario_type: Scenario;
  hit: boolean;
  first_hit_turn: number | null;
  best_rank: number | null;
  reciprocal_rank: number;
}

export interface Metrics {
  sample_count: number;
  hit_rate_at_10: number;
  mrr: number;
  mttc: number;
}

/** The contest's report, under its own names. */
export interface Report extends Metrics {
  efficiency: number;
  recommended_technical_score: number;
  reported_token_usage: { prompt_tokens: number; completion_tokens: number; total_tokens: number };
  scenario_metrics: Partial<Record<Scenario, Metrics>>;
  sessions: SessionResult[];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function sixDecimals(value: number): number {
  return Number(value.toFixed(6));
}

function metricsOf(results: readonly SessionResult[]): Metrics {
  return {
    sample_count: results.length,
    hit_rate_at_10: sixDecimals(mean(results.map((result) => Number(result.hit)))),
    mrr: sixDecimals(mean(results.map((result) => result.reciprocal_rank))),
    mttc: sixDecimals(mean(results.map((result) => result.first_hit_turn ?? MISS_TURN))),
  };
}

function efficiencyOf(mttc: number): number {
  return Math.min(1, Math.max(0, (MISS_TURN - mttc) / MAX_TURNS));
}

export function technicalScore({ hit_rate_at_10, mrr, mttc }: Metrics): number {
  return 0.5 * hit_rate_at_10 + 0.3 * mrr + 0.2 * efficiencyOf(mttc);
}

/** The score is linear, so a report's is the mean of these. */
export function sessionScore(result: SessionResult): number {
  return technicalScore(metricsOf([result]));
}

export function reportOf(results: SessionResult[], promptTokens = 0, completionTokens = 0): Report {
  const metrics = metricsOf(results);
  const scenarios = [...new Set(results.map((result) => result.scenario_type))].sort();
  return {
    ...metrics,
    efficiency: sixDecimals(efficiencyOf(metrics.mttc)),
    recommended_technical_score: sixDecimals(technicalScore(metrics)),
    reported_token_usage: {
      prompt_tokens: promptTokens,
      completion_tokens: completionTokens,
      total_tokens: promptTokens + completionTokens,
    },
    scenario_metrics: Object.fromEntries(
      scenarios.map((name) => [name, metricsOf(results.filter((result) => result.scenario_type === name))]),
    ),
    sessions: results,
  };
}
