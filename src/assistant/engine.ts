import type { DialogueState } from '../dialogue/state.ts';
import { leadWith } from '../search/ranking.ts';
import type { Catalog } from '../store/catalog.ts';
import type { Decide, Decision, Situation, TurnSettings } from './decision.ts';

export const DEFAULT_PRESET = 'winnow';

/** A decision, with what it was made on. */
export type Turn = Situation & Decision;

/** Decides turns on one catalog. Only the latest keeps its working data, so open conversations cost almost nothing. */
export class Engine {
  private latest: Turn | null = null;

  constructor(
    readonly catalog: Catalog,
    private readonly decideTurn: Decide,
    readonly preset = DEFAULT_PRESET,
  ) {}

  decide(state: DialogueState, settings: TurnSettings): Turn {
    const { latest } = this;
    if (latest?.state === state && latest.profile === settings.profile && latest.topK === settings.topK)
      return latest;
    const situation = { catalog: this.catalog, state, ...settings };
    const decision = this.decideTurn(situation);
    const picks = decision.picks.slice(0, settings.topK);
    const ranking = decision.showsOnlyPicks ? leadWith(picks, decision.ranking) : decision.ranking;
    return (this.latest = { ...situation, ...decision, picks, ranking });
  }
}
