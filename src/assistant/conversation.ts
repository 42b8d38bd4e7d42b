import { DialogueLog } from '../dialogue/log.ts';
import type { DialogueEvent, Patch } from '../dialogue/patch.ts';
import type { DialogueState } from '../dialogue/state.ts';
import { tapPatch } from '../dialogue/taps.ts';
import { validateChoice, validatePatch } from '../dialogue/validate.ts';
import { readPatch } from '../language/choice.ts';
import { read } from '../language/read.ts';
import type { Reading } from '../language/reading.ts';
import type { TurnSettings } from './decision.ts';
import type { Engine, Turn } from './engine.ts';
import { publicState, type PublicState } from './public-state.ts';
import { composeReply } from './reply.ts';
import type { Input } from './view.ts';

/** "The third one" and "none of these" reach this far into the grid. */
const SHOWN = 10;

export interface Response {
  message: string;
  events: DialogueEvent[];
  turn: Turn;
}

/** One shopper's log, and the turn that adds to it: input, patch, events, state, decision, reply. */
export class Conversation {
  readonly log: DialogueLog;
  /** The state that the last answer was decided on. The log's own also holds that answer. */
  private decidedOn: DialogueState;

  constructor(
    private readonly engine: Engine,
    public settings: TurnSettings,
    events: readonly DialogueEvent[] = [],
  ) {
    this.log = new DialogueLog(events);
    this.decidedOn = this.log.state;
  }

  get turn(): Turn {
    return this.engine.decide(this.decidedOn, this.settings);
  }

  get state(): PublicState {
    return publicState(this.turn, null);
  }

  send(input: Input): Response {
    const { log, engine } = this;
    const before = log.state;
    const { patch, reading } = this.interpret(input);
    const events: DialogueEvent[] = [
      { op: 'turn', heard: reading?.heard ?? null },
      ...validatePatch(patch, before),
    ];
    log.append(...events);
    this.decidedOn = log.state;
    const { turn } = this;
    const picks = turn.picks.map(engine.catalog.idOf);
    const shown = turn.showsOnlyPicks ? picks : turn.ranking.top(SHOWN).map(engine.catalog.idOf);
    const answered: DialogueEvent = { op: 'answered', question: turn.question, picks, shown };
    log.append(answered);
    return { message: composeReply(before, reading, turn), events: [...events, answered], turn };
  }

  private interpret(input: Input): { patch: Patch; reading: Reading | null } {
    const { state, previous } = this.log;
    const { catalog } = this.engine;
    if ('patch' in input) return { patch: readPatch(input.patch, state, catalog.lexicon), reading: null };
    if ('choice' in input)
      return { patch: tapPatch(validateChoice(input.choice), state, catalog.lexicon), reading: null };
    const lookUp = (id: string) => {
      const row = catalog.rowOf(id);
      if (row < 0) return null;
      const price = catalog.offers().price[row];
      return { facts: catalog.facts(row), price: Number.isNaN(price) ? null : price };
    };
    const reading = read(input.message, { state, previous, vocabulary: catalog.vocabulary, lookUp });
    return { patch: reading.patch, reading };
  }
}
