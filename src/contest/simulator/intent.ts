import { cardOf, coarseCategory, splitCard } from '../card.ts';
import type { Product } from '../../analysis/product.ts';
import { pythonChoice } from './python-random.ts';
import type { Scenario, Session } from './sessions.ts';

export interface Override {
  turn: number;
  /** Said in the opener. */
  oldValue: string;
  newValue: string;
  /** The session's own words for the change of mind. */
  message?: string;
}

/** All that a simulated shopper has in mind. */
export interface Intent {
  scenario: Scenario;
  category: string;
  hard: string[];
  soft: string[];
  override: Override | null;
}

export function overrideTurn({ sample_id, scenario_type }: Session): number {
  return pythonChoice(`${sample_id}\0${scenario_type}`, [3, 4]);
}

function changeOfMind(turn: number, { hard, soft }: Pick<Intent, 'hard' | 'soft'>): Override {
  const entries = [...hard, ...soft];
  return { turn, oldValue: entries.at(-1) ?? '', newValue: entries[0] ?? '' };
}

export function intentOf(session: Session, target: Product): Intent {
  const { intent_card: ownCard, behavior, scenario_type: scenario } = session;
  const isScripted = ownCard && behavior;
  const card = isScripted
    ? { hard: ownCard.hard_constraints, soft: ownCard.soft_preferences }
    : splitCard(cardOf(target));
  const intent = { scenario, category: coarseCategory(target.categories), ...card };
  if (scenario !== 'intent_override') return { ...intent, override: null };
  if (!isScripted || !behavior.override) {
    return { ...intent, override: changeOfMind(overrideTurn(session), card) };
  }
  const { turn, old_value: oldValue, new_value: newValue, message } = behavior.override;
  return { ...intent, override: { turn, oldValue, newValue, message } };
}

/** The distinct entries of an intent, in the order that they are disclosed. */
export function entriesOf({ hard, soft }: Intent): string[] {
  return [...new Set([...hard, ...soft])];
}

/** The same shopper with another card in mind. */
export function withEntries(intent: Intent, entries: string[]): Intent {
  const card = splitCard(entries);
  return { ...intent, ...card, override: intent.override && changeOfMind(intent.override.turn, card) };
}
