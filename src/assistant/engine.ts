import type { DialogueState } from '../dialogue/state.ts';
import { leadWith } from '../ranking/ranking.ts';
import { Lookups } from '../retrieval/lookups.ts';
import type { Catalog } from '../store/catalog.ts';
import { DEFAULT_PRESET, DEFAULT_STAGES } from './default-preset.ts';
import type { StageTrace } from './trace.ts';
import { Turn, type Stage, type TurnSettings } from './turn.ts';

export type DecidedTurn = Turn & { picks: number[] };
export type StageObserver = (stage: StageTrace, turn: Turn) => void;

/** Runs a preset's stages on a state. Only the conversation in hand keeps working data, so open ones cost almost nothing. */
export class Engine {
  private latest: { owner: object; lookups: Lookups; state: DialogueState; turn: DecidedTurn } | null = null;

  constructor(
    readonly catalog: Catalog,
    readonly preset = DEFAULT_PRESET,
    private readonly stages: readonly Stage[] = DEFAULT_STAGES,
  ) {}

  decide(owner: object, state: DialogueState, settings: TurnSettings, observe?: StageObserver): DecidedTurn {
    const lookups = this.latest?.owner === owner ? this.latest.lookups : new Lookups(this.catalog);
    lookups.nextTurn();
    const open = new Turn(lookups, state, settings);
    for (const stage of this.stages) {
      const notes = stage.run(open);
      observe?.({ stage: stage.name, notes }, open);
    }
    const turn = Object.assign(open, {
      picks: (open.picks ?? open.ranking.top(settings.topK)).slice(0, settings.topK),
    });
    turn.ranking = leadWith(turn.picks, turn.ranking);
    this.latest = { owner, lookups, state, turn };
    return turn;
  }

  /** The decision on a state, worked out again only if another has been made since. */
  recall(owner: object, state: DialogueState, settings: TurnSettings): DecidedTurn {
    const { latest } = this;
    return latest?.owner === owner && latest.state === state
      ? latest.turn
      : this.decide(owner, state, settings);
  }
}
