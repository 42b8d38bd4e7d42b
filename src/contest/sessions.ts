import { LONGEST_LIST } from './reward.ts';
import { askAttributeOf } from './ask.ts';
import { WinnowError } from '../common/errors.ts';
import type { Agent } from './protocol.ts';
import { Conversation } from '../assistant/conversation.ts';
import type { Engine } from '../assistant/engine.ts';
import { readProfile } from '../assistant/profile.ts';
import { traceTurn } from '../assistant/tracing.ts';

const MAX_TOP_K = 200;

/** An engine behind the contest's interface. */
export function agentOf(engine: Engine): Agent {
  const { catalog } = engine;
  const sessions = new Map<string, Conversation>();
  function session(id: string): Conversation {
    const conversation = sessions.get(id);
    if (!conversation)
      throw new WinnowError(`There is no session ${JSON.stringify(id)}. Start it with reset first.`);
    return conversation;
  }
  return {
    reset(id, profile) {
      sessions.set(id, new Conversation(engine, { profile: readProfile(profile), topK: LONGEST_LIST }));
    },
    respond(id, message, _turn, topK = LONGEST_LIST) {
      if (typeof message !== 'string') throw new WinnowError('The message must be text.');
      if (!Number.isInteger(topK) || topK < 0) throw new WinnowError('top_k must be a whole number.');
      if (topK > MAX_TOP_K) throw new WinnowError(`top_k can be at most ${MAX_TOP_K}.`);
      const conversation = session(id);
      conversation.settings = { ...conversation.settings, topK };
      const answer = conversation.send({ message });
      const { question, picks } = answer.turn;
      return {
        message: answer.message,
        ask_attribute: question && askAttributeOf(question.attribute),
        recommendations: picks.map((row) => ({ parent_asin: catalog.idOf(row) })),
      };
    },
    state: (id) => session(id).state,
    traces(id) {
      const { log, settings } = session(id);
      return Array.from({ length: log.state.turn }, (_, at) =>
        traceTurn(engine, log.events, at + 1, settings),
      );
    },
    forget: (id) => void sessions.delete(id),
  };
}
