import * as v from 'valibot';
import { WinnowError } from '../common/errors.ts';
import type { DialogueEvent, Patch } from './patch.ts';
import { choiceSchema, eventSchema, patchSchema } from './schema.ts';
import type { Choice, DialogueState } from './state.ts';

const logSchema = v.array(eventSchema);

function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, fault: string): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new WinnowError(`${fault}${path ? ` at ${path}` : ''}: ${issue.message.slice(0, 200)}.`);
}

/** Checks a patch against the state that it is about to change, and returns it without any unknown fields. */
export function validatePatch(patch: unknown, state: DialogueState): Patch {
  const operations = parse(patchSchema, patch, 'That change is not valid');
  const known = new Set([...state.constraints, ...state.superseded].map(({ id }) => id));
  for (const operation of operations) {
    // What follows an undo refers to an earlier state, which only the log has.
    if (operation.op === 'undo') break;
    if ('id' in operation && !known.has(operation.id)) {
      throw new WinnowError('That wish is no longer part of this conversation, so nothing was changed.');
    }
  }
  return operations;
}

export function validateChoice(choice: unknown): Choice {
  return parse(choiceSchema, choice, 'That choice is not valid');
}

export function validateEvents(events: unknown): DialogueEvent[] {
  return parse(logSchema, events, 'This conversation’s log is damaged');
}
