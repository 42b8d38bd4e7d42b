import { DialogueLog } from '../dialogue/log.ts';
import type { DialogueEvent, Patch } from '../dialogue/patch.ts';
import type { Answer, DialogueState } from '../dialogue/state.ts';
import { tapPatch } from '../dialogue/taps.ts';
import { validateChoice, validatePatch } from '../dialogue/validate.ts';
import { readPatch } from '../language/choice.ts';
import type { Inquiry, Scene } from '../language/questions/inquiry.ts';
import { recognize } from '../language/questions/recognize.ts';
import { checkLength, read } from '../language/read.ts';
import type { Reading } from '../language/reading.ts';
import { answer } from './answers/answer.ts';
import { sceneOf } from './answers/scene.ts';
import type { TurnSettings } from './decision.ts';
import type { Engine, Turn } from './engine.ts';
import { chosenAs, readWithErrand } from './errand/reading.ts';
import { stepPatch } from './errand/steps.ts';
import { withPinnedWords } from './pinned-words.ts';
import { publicState, type PublicState } from './public-state.ts';
import { composeReply, describeTurn } from './reply.ts';
import type { Input } from './view.ts';

/** "The third one" and "none of these" reach this far into the grid. */
const SHOWN = 10;

export interface Response {
  message: string;
  events: DialogueEvent[];
  turn: Turn;
}

const isTalk = ({ op }: DialogueEvent) => op === 'turn' || op === 'answered' || op === 'told';

/** What "it" meant as a log ends: the products last asked about, unless the request has changed since. */
function focusAfter(events: readonly DialogueEvent[], earlier: string[] = []): string[] {
  const last = events.findLast(
    (event) => !isTalk(event) || (event.op === 'told' && event.answer.about.length),
  );
  return last ? (last.op === 'told' ? last.answer.about : []) : earlier;
}

/** One shopper's log, and the turn that adds to it: input, patch, events, state, decision, reply. */
export class Conversation {
  readonly log: DialogueLog;
  /** The state that the last answer was decided on. The log's own also holds that answer. */
  private decidedOn: DialogueState;
  /** The products that "it" and "they" stand for. Opening a product sets it. */
  focus: string[];
  private asked: Inquiry | null = null;

  constructor(
    private readonly engine: Engine,
    public settings: TurnSettings,
    events: readonly DialogueEvent[] = [],
  ) {
    this.log = new DialogueLog(events);
    this.decidedOn = this.log.state;
    this.focus = focusAfter(this.log.events);
  }

  get turn(): Turn {
    return this.engine.decide(this.decidedOn, this.settings);
  }

  /** Null unless the last message was a question. */
  get answer(): Answer | null {
    const last = this.log.events.at(-1);
    return last?.op === 'told' ? last.answer : null;
  }

  get state(): PublicState {
    return publicState(this.turn, this.answer);
  }

  send(input: Input): Response {
    const start = this.log.events.length;
    const message = 'message' in input ? this.hear(input.message) : this.change(this.patchOf(input), null);
    const events = this.log.events.slice(start);
    this.focus = focusAfter(events, this.focus);
    return { message, events, turn: this.turn };
  }

  private get scene(): Scene {
    return sceneOf(
      this.engine.catalog,
      this.log.state,
      { focus: this.focus, asked: this.answer && this.asked },
      () => this.turn,
    );
  }

  private hear(message: string): string {
    checkLength(message);
    const { scene } = this;
    const asked = recognize(message, scene);
    const wish = (text: string) => readWithErrand(text, scene, this.engine.catalog, this.read);
    if (!asked) return this.follow(wish(message));
    const { inquiry, before, question, after } = asked;
    // Words after a question mostly give its reason. Only an exclusion or a new search is too grave to pass over.
    const isGrave =
      after &&
      wish(after).patch.some(
        (each) =>
          (each.op === 'add' && each.wish.polarity === 'avoid') ||
          (each.op === 'setCategory' && each.switched),
      );
    const beside = isGrave ? wish(`${before} ${after}`) : before ? wish(before) : null;
    if (!beside?.patch.some(({ op }) => op !== 'like' && op !== 'noPreference')) {
      this.log.append({ op: 'turn', heard: null, aside: true });
      return this.tell(inquiry);
    }
    // In "I need boots, are they waterproof?" and "a kettle, which is cheapest?", it is all one request.
    if (before && inquiry.asks !== 'policy' && !asked.isOfOne) return this.follow(wish(message));
    const [earlier, isAboutNew] = [this.log.state, before !== '' && asked.isPronoun];
    this.follow(beside);
    const changes = describeTurn(earlier, beside, this.turn);
    const again = isAboutNew ? recognize(question, { ...this.scene, focus: [] }) : undefined;
    return `${changes} ${this.tell(again?.inquiry ?? inquiry)}`.trim();
  }

  private tell(inquiry: Inquiry): string {
    this.asked = inquiry;
    const told = answer(this.turn, inquiry);
    this.log.append({ op: 'told', answer: told });
    return told.text;
  }

  private follow(reading: Reading): string {
    return this.change(reading.patch, reading);
  }

  private change(patch: Patch, reading: Reading | null): string {
    const { log, engine } = this;
    const before = log.state;
    log.append({ op: 'turn', heard: reading?.heard ?? null }, ...validatePatch(patch, before));
    this.decidedOn = log.state;
    const { turn } = this;
    const picks = turn.picks.map(engine.catalog.idOf);
    const shown = turn.showsOnlyPicks ? picks : turn.ranking.top(SHOWN).map(engine.catalog.idOf);
    log.append({ op: 'answered', question: turn.question, picks, shown });
    return composeReply(before, reading, turn);
  }

  private patchOf(input: Exclude<Input, { message: string }>): Patch {
    const { state } = this.log;
    const { catalog } = this.engine;
    if ('patch' in input) return readPatch(input.patch, state, catalog.lexicon);
    if ('choice' in input) return tapPatch(validateChoice(input.choice), state, catalog.lexicon);
    if ('take' in input)
      return stepPatch(
        { does: 'take', product: chosenAs(input.take, state.constraints, catalog) },
        state,
        catalog,
      );
    return stepPatch(input.errand, state, catalog);
  }

  private readonly read = (text: string, state: DialogueState): Reading => {
    const { catalog } = this.engine;
    const lookUp = (id: string) => {
      const row = catalog.rowOf(id);
      if (row < 0) return null;
      const price = catalog.offers().price[row];
      return { facts: catalog.facts(row), price: Number.isNaN(price) ? null : price };
    };
    const reading = read(text, {
      state,
      previous: this.log.previous,
      vocabulary: catalog.vocabulary,
      lookUp,
    });
    return withPinnedWords(reading, text, state, catalog);
  };
}
