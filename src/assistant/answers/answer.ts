import type { Answer } from '../../dialogue/state.ts';
import type { Inquiry } from '../../language/questions/inquiry.ts';
import { hasRow, rowsOfIds } from '../../search/rows.ts';
import type { Turn } from '../engine.ts';
import { describeErrand } from '../errand/news.ts';
import { claimLabel, judge } from './judge.ts';
import { listedAt, sentence, type Listed } from './listed.ts';
import { answerCount, answerGoods, answerPolicy, answerRange, plainAnswer } from './of-the-shop.ts';
import { answerDifference, answerOrder, answerPick, answerValues, answerWhich } from './several.ts';
import { valueOf } from './values.ts';

/** Each listing is read for a question about "these", so it reaches as far as the first page. */
const MOST_READ = 24;

/** What "these" are: the matches, or what is shown in their place. */
export const resultsOf = ({ matches, ranking }: Turn): ArrayLike<number> =>
  matches.length > 1 ? matches : ranking.top(10);

function answerWhether(
  listed: Listed,
  { claim, subject, isChoice }: Extract<Inquiry, { asks: 'whether' }>,
): Answer {
  const base = { products: [listed.id], about: [listed.id] };
  const { verdict, why } = judge(listed, claim);
  if (isChoice && verdict === 'yes') return { ...base, verdict: null, text: sentence(listed.name, why) };
  if (verdict !== 'unknown')
    return { ...base, verdict, text: `${verdict === 'yes' ? 'Yes' : 'No'}. ${sentence(listed.name, why)}` };
  // "Is it heavy?" has no yes or no, but it has a weight.
  const nearest = why || (subject.aspect || subject.words.length ? valueOf(listed, subject) : '');
  const label = claimLabel(listed, claim);
  const silence = `The listing of ${listed.name} doesn't say${label && !nearest ? ` anything about “${label}”` : ''}.`;
  return {
    ...base,
    verdict,
    text: nearest
      ? `${silence} ${sentence(null, nearest).replace('Its listing says', 'It only says')}`
      : silence,
  };
}

function answerFromListings(turn: Turn, inquiry: Inquiry): Answer {
  const named = 'products' in inquiry && inquiry.products ? rowsOfIds(turn.catalog, inquiry.products) : null;
  const listed = () => {
    const head = turn.ranking
      .top(MOST_READ)
      .filter((row) => turn.matches.length < 2 || hasRow(turn.matches, row));
    return Array.from(named ?? head, (row) => listedAt(turn, row));
  };
  if ('products' in inquiry && !(named ?? turn.ranking.top(1)).length)
    return plainAnswer('There is no product here to ask about.');
  switch (inquiry.asks) {
    case 'whether': {
      const some = listed();
      if (some.length === 1) return answerWhether(some[0], inquiry);
      const answer = answerWhich(some, inquiry.claim, inquiry.subject, named !== null, inquiry.isAny);
      return named ? { ...answer, products: answer.about } : answer;
    }
    case 'which':
      return { ...answerWhich(listed(), inquiry.claim, inquiry.subject, named !== null), verdict: null };
    case 'value':
      return answerValues(listed(), inquiry.subject);
    case 'order':
      return answerOrder(turn, named ?? resultsOf(turn), inquiry.sort, inquiry.isClaim);
    case 'difference':
      return answerDifference(turn, listed());
    case 'pick':
      return answerPick(turn, listed(), inquiry.claim);
    case 'range':
      return answerRange(turn, inquiry.aspect);
    case 'goods':
      return answerGoods(turn);
    case 'errand':
      return plainAnswer(describeErrand(turn.state.errand!, turn.catalog));
    case 'count':
      return answerCount(turn);
    case 'policy':
      return answerPolicy(turn, inquiry.policy!);
    case 'missing':
      return plainAnswer(
        turn.state.exchanges.length
          ? "I can't tell which product you mean. Give its place in the list, or its name."
          : 'Tell me what you are looking for first, and then ask about any of it.',
      );
  }
}

/** A product's own listing comes first. Where that is silent on a matter of the shop's, such as a warranty, the owner speaks. */
export function answer(turn: Turn, inquiry: Inquiry): Answer {
  const { policy } = inquiry;
  const own = answerFromListings(turn, inquiry);
  if (!policy || inquiry.asks === 'policy' || own.verdict === 'yes' || own.verdict === 'no') return own;
  const ofTheShop = answerPolicy(turn, policy);
  if (inquiry.asks === 'whether' && /sizing|warranty/.test(policy.topic ?? ''))
    return policy.answer
      ? { ...ofTheShop, ...own, text: `${own.text} The shop says: ${ofTheShop.text}` }
      : own;
  return policy.topic === 'warranty' && own.text.includes('“') ? own : ofTheShop;
}
