import * as v from 'valibot';
import type { Agent } from '../../contest/protocol.ts';
import { messageOf, WinnowError } from '../../common/errors.ts';
import { linesOf } from './lines.ts';

const MAX_REQUEST_BYTES = 4 * 2 ** 20;

const text = v.string('must be a string');
const wholeNumber = v.nullish(
  v.pipe(
    v.number('must be a number'),
    v.integer('must be a whole number'),
    v.minValue(0, 'cannot be negative'),
  ),
);
const request = <Op extends string, Fields extends v.ObjectEntries>(op: Op, fields: Fields) =>
  v.object({ op: v.literal(op), session_id: text, ...fields }, 'is missing');

const requestSchema = v.variant(
  'op',
  [
    request('reset', { user_profile: v.optional(v.unknown()) }),
    request('respond', { user_message: text, turn: wholeNumber, top_k: wholeNumber }),
    request('state', {}),
    request('forget', {}),
  ],
  'must be "reset", "respond", "state" or "forget"',
);

function parseRequest(line: string | null): v.InferOutput<typeof requestSchema> {
  if (line === null) throw new WinnowError('The request is over 4 MiB. Send a shorter one.');
  let written: unknown;
  try {
    written = JSON.parse(line);
  } catch {
    throw new WinnowError('The request is not valid JSON. Send one JSON object on each line.');
  }
  const result = v.safeParse(requestSchema, written, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new WinnowError(`The request's "${v.getDotPath(issue) ?? 'op'}" ${issue.message}.`);
}

function answer(agent: Agent, line: string | null): object {
  const request = parseRequest(line);
  const id = request.session_id;
  switch (request.op) {
    case 'reset':
      agent.reset(id, request.user_profile);
      return { ok: true };
    case 'respond':
      return agent.respond(id, request.user_message, request.turn ?? undefined, request.top_k ?? undefined);
    case 'state':
      return agent.state(id);
    case 'forget':
      agent.forget(id);
      return { ok: true };
  }
}

/** One reply for every line, whatever is on it, so that a harness which waits for each never hangs. */
export async function* repliesTo(input: AsyncIterable<Buffer>, agent: Agent): AsyncGenerator<object> {
  for await (const line of linesOf(input, MAX_REQUEST_BYTES)) {
    let reply: object;
    try {
      reply = answer(agent, line);
    } catch (error) {
      reply = { error: messageOf(error) };
    }
    yield reply;
  }
}
