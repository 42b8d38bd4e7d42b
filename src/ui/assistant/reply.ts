import type { Answer } from '../../dialogue/state.ts';
import { safeAddress } from '../product/address.ts';
import type { Turn } from '../storage/records.ts';

/** A reply's closing question, apart from the news before it. Either may be empty. */
export function splitReply({ reply, events }: Pick<Turn, 'reply' | 'events'>): {
  news: string;
  question: string;
} {
  const answer = events.at(-1);
  const question = (answer?.op === 'answered' && answer.question?.text) || '';
  // A goodbye, or an answer about a product, leaves the turn's question unsaid.
  if (!reply.endsWith(question)) return { news: reply, question: '' };
  return { news: reply.slice(0, reply.length - question.length), question };
}

export function linkOf({ events }: Pick<Turn, 'events'>): Answer['link'] {
  const last = events.at(-1);
  return last?.op === 'told' && safeAddress(last.answer.link?.url) ? last.answer.link : undefined;
}
