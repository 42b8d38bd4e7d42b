import { LONGEST_LIST } from '../policy/reward.ts';
import { askAttributeOf } from '../contest/ask.ts';
import { WinnowError } from '../common/errors.ts';
import type { Agent } from './api.ts';
import { Conversation } from './conversation.ts';
import type { Engine } from './engine.ts';
import { readProfile } from './profile.ts';
import { traceTurn } from './tracing.ts';

const RANKING_LENGTH = 100;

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
    state(id) {
      const { log, turn } = session(id);
      const { category, constraints, price } = log.state;
      return {
        category: category?.value ?? null,
        constraints: constraints.map(({ attribute, value, polarity, strength }) => ({
          attribute,
          value,
          polarity,
          strength,
        })),
        price: { ...price },
        ranking: turn.ranking.top(RANKING_LENGTH).map(catalog.idOf),
      };
    },
    traces(id) {
      const { log, settings } = session(id);
      return Array.from({ length: log.state.turn }, (_, at) =>
        traceTurn(engine, log.events, at + 1, settings),
      );
    },
    forget: (id) => void sessions.delete(id),
  };
}
