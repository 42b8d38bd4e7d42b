import * as v from 'valibot';
import type { Agent } from '../contest/protocol.ts';
import type { PublicState } from '../assistant/public-state.ts';
import { messageOf } from '../common/errors.ts';
import { parseRows } from '../common/checked.ts';

type Wishes = Pick<PublicState, 'category' | 'constraints' | 'price'>;

const stems = v.optional(v.array(v.string()), []);
const amount = v.nullish(v.number(), null);

const dialogueSchema = v.object({
  id: v.optional(v.string()),
  kind: v.optional(v.string(), 'unlabelled'),
  turns: v.pipe(v.array(v.string()), v.nonEmpty('must hold a message')),
  wants: stems,
  avoids: stems,
  absent: stems,
  allowed: stems,
  min: amount,
  max: amount,
  around: amount,
});

/** A conversation, and what must be true of the state at its end. */
export type Dialogue = v.InferOutput<typeof dialogueSchema>;

export interface DialogueTally {
  count: number;
  passed: number;
  accuracy: number;
}

export interface DialogueReport extends DialogueTally {
  kinds: Record<string, DialogueTally>;
  failures: {
    id: string;
    kind: string;
    turns: string[];
    faults: string[];
    state: Wishes | null;
  }[];
}

const FILLER_WORDS = ['i', 'im', 'want', 'need', 'looking', 'please', 'pls'];

export function parseDialogues(source: string | readonly unknown[]): Dialogue[] {
  return parseRows(source, dialogueSchema, 'dialogues');
}

const wordsOf = (values: string[]) => values.flatMap((value) => value.split(/[^\p{L}\p{N}]+/u));

/** How a final state falls short of its dialogue's labels. Empty when it passes. */
function faultsOf(dialogue: Dialogue, state: Wishes): string[] {
  const valuesThat = (polarity: string) =>
    state.constraints.filter((each) => each.polarity === polarity).map(({ value }) => value.toLowerCase());
  const wanted = [...(state.category === null ? [] : [state.category.toLowerCase()]), ...valuesThat('want')];
  const avoided = valuesThat('avoid');
  const missing = (expected: string[], values: string[]) =>
    expected.filter((stem) => !values.some((value) => value.includes(stem)));
  const present = (unexpected: string[], values: string[]) =>
    unexpected.filter((stem) => wordsOf(values).some((word) => word.startsWith(stem)));
  const bounds = dialogue.around === null ? (['min', 'max'] as const) : (['around'] as const);
  return [
    ...missing(dialogue.wants, wanted).map((stem) => `does not want "${stem}"`),
    ...missing(dialogue.avoids, avoided).map((stem) => `does not avoid "${stem}"`),
    ...present(dialogue.absent, wanted).map((stem) => `wants "${stem}"`),
    ...present([...new Set([...dialogue.allowed, ...dialogue.wants])], avoided).map(
      (stem) => `avoids "${stem}"`,
    ),
    ...FILLER_WORDS.filter((word) => wordsOf([...wanted, ...avoided]).includes(word)).map(
      (word) => `holds the filler "${word}"`,
    ),
    ...bounds
      .filter((bound) => state.price[bound] !== dialogue[bound])
      .map((bound) => `has ${bound} ${state.price[bound]}, not ${dialogue[bound]}`),
  ];
}

type DialogueAgent = Pick<Agent, 'reset' | 'respond' | 'state' | 'forget'>;

function play(agent: DialogueAgent, dialogue: Dialogue, id: string): DialogueReport['failures'][number] {
  const { kind, turns } = dialogue;
  try {
    agent.reset(id, {});
    turns.forEach((message, at) => agent.respond(id, message, at + 1, 10));
    const { category, constraints, price } = agent.state(id);
    const state = { category, constraints, price };
    return { id, kind, turns, faults: faultsOf(dialogue, state), state };
  } catch (error) {
    return { id, kind, turns, faults: [`failed: ${messageOf(error)}`], state: null };
  } finally {
    agent.forget(id);
  }
}

function tally(results: readonly { faults: string[] }[]): DialogueTally {
  const passed = results.filter(({ faults }) => !faults.length).length;
  return { count: results.length, passed, accuracy: results.length ? passed / results.length : 0 };
}

/** Sends each dialogue's turns to the agent, and checks the state that it ends in. */
export function scoreDialogues(agent: DialogueAgent, dialogues: readonly Dialogue[]): DialogueReport {
  const results = dialogues.map((dialogue, at) => play(agent, dialogue, dialogue.id ?? `dialogue-${at + 1}`));
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  return {
    ...tally(results),
    kinds: Object.fromEntries(
      kinds.map((kind) => [kind, tally(results.filter((result) => result.kind === kind))]),
    ),
    failures: results.filter(({ faults }) => faults.length),
  };
}
