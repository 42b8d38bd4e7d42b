import { DialogueLog } from '../dialogue/log.ts';
import type { DialogueEvent, Patch } from '../dialogue/patch.ts';
import type { DialogueState } from '../dialogue/state.ts';
import { validatePatch } from '../dialogue/validate.ts';
import { readChoice, readPatch } from '../language/choice.ts';
import { read } from '../language/read.ts';
import type { Reading } from '../language/reading.ts';
import type { DecidedTurn, Engine } from './engine.ts';
import { composeReply } from './reply.ts';
import { isQuoting } from './stages/deciding.ts';
import type { TurnSettings } from './turn.ts';
import type { Input } from './view.ts';

/** "The third one" and "none of these" reach this far into the grid. */
const SHOWN = 10;

export interface Answer {
  message: string;
  events: DialogueEvent[];
  turn: DecidedTurn;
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

  get turn(): DecidedTurn {
    return this.engine.recall(this, this.decidedOn, this.settings);
  }

  send(input: Input): Answer {
    const { log, engine } = this;
    const before = log.state;
    const { patch, reading } = this.interpret(input);
    const events: DialogueEvent[] = [
      { op: 'turn', heard: reading?.heard ?? null },
      ...validatePatch(patch, before),
    ];
    log.append(...events);
    this.decidedOn = log.state;
    const turn = engine.decide(this, log.state, this.settings);
    const picks = turn.picks.map(engine.catalog.idOf);
    // A shopper who quotes listings may be a script, which sees only the picks.
    const shown = isQuoting(turn) ? picks : turn.ranking.top(SHOWN).map(engine.catalog.idOf);
    const answered: DialogueEvent = { op: 'answered', question: turn.question, picks, shown };
    log.append(answered);
    return { message: composeReply(before, reading, turn), events: [...events, answered], turn };
  }

  private interpret(input: Input): { patch: Patch; reading: Reading | null } {
    const { state, previous } = this.log;
    if ('patch' in input)
      return { patch: readPatch(input.patch, state, this.engine.catalog.lexicon), reading: null };
    if ('choice' in input)
      return { patch: readChoice(input.choice, state, this.engine.catalog.lexicon), reading: null };
    const { catalog } = this.engine;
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
