import type { Question } from '../dialogue/state.ts';
import type { Candidate } from '../search/facets/values.ts';
import { hasRow } from '../search/rows.ts';
import { scoreOf } from '../search/score/score.ts';
import { search, type Search } from '../search/search.ts';
import { whichQuantity } from './clarify.ts';
import type { Advisor, Decide, Decision, Explanation, Situation } from './decision.ts';
import { QuestionMaker, type QuestionValue } from './questions.ts';

const CANDIDATES = 200;
/** With so few left, a person would rather look than answer. */
const FEW_ENOUGH = 4;
/** A pick must be at least this share as likely as the first, or it only crowds the list. */
const LEAST_SHARE = 0.03;
/** The candidates still in the running are the likeliest ones that together hold this much of the belief. */
const RUNNING_SHARE = 0.95;

/** The head of the ranking that could be bought, each with its chance of being the one. While anything matches, only matches are. */
function candidatesOf({ ranking, matches, findings, score }: Search): Candidate[] {
  const isBuyable = (row: number) =>
    matches.length ? hasRow(matches, row) : !findings.offers.soldOut[findings.offerOf(row)];
  const rows = ranking.top(Math.min(CANDIDATES, matches.length || CANDIDATES)).filter(isBuyable);
  const highest = Math.max(...rows.map((row) => score[row]));
  const total = rows.reduce((sum, row) => sum + Math.exp(score[row] - highest), 0);
  return rows.map((row) => ({ row, chance: Math.exp(score[row] - highest) / total }));
}

/** The best question that has answers to choose between. One that a tap elsewhere left unanswered stands. */
function pointedQuestion(
  maker: QuestionMaker,
  values: readonly QuestionValue[],
  { state, catalog }: Situation,
): Question | null {
  const standing = state.exchanges.at(-1)?.heard ? null : state.exchanges.at(-2)?.question;
  const attributes = values.map(({ attribute }) => attribute);
  if (standing && attributes.includes(standing.attribute)) attributes.unshift(standing.attribute);
  for (const attribute of attributes) {
    const question = maker.question(attribute);
    if (question.choices.length > (catalog.attributes.flags.includes(attribute) ? 0 : 1))
      return attribute === standing?.attribute ? { ...question, text: standing.text } : question;
  }
  return null;
}

/** The search's own part of an explanation. */
export function explainSearch({
  scoring,
  parts,
  score,
  matches,
  relaxed,
  listed,
}: Search): Pick<Explanation, 'stages' | 'routes' | 'signalsOf'> {
  const { findings, words, pool } = scoring;
  const byPart = parts.map((part) => [part, scoreOf(scoring, [part])] as const);
  return {
    stages: [
      {
        stage: 'lexical',
        notes: { terms: words.sought.map(({ term }) => term).join(' '), found: words.rows.length },
      },
      {
        stage: 'constraints',
        notes: { criteria: findings.evidence.length, pool: pool.length, matches: matches.length },
      },
      {
        stage: 'relaxation',
        notes: {
          relaxed: relaxed.map(({ criterion }) => criterion.label).join(', ') || 'nothing',
          listed: listed.length,
        },
      },
    ],
    routes: new Map([
      ['category', findings.kind?.rows ?? pool],
      ['lexical', words.rows],
      ['constraints', matches],
    ]),
    signalsOf(row) {
      const signals = byPart.map(([part, values]) => [part, values[row]] as const);
      const relaxation = score[row] - signals.reduce((sum, [, value]) => sum + value, 0);
      return Object.fromEntries(
        [...signals, ['relaxation', relaxation] as const].filter(([, value]) => Math.abs(value) > 1e-4),
      );
    },
  };
}

/** Picks and a question for a shopper who speaks in their own words, and may leave at any turn. */
function decideOn(situation: Situation, found: Search, off: readonly string[]): Decision {
  const { catalog, state, topK } = situation;
  const candidates = candidatesOf(found);
  const asks = state.turn > 0 && !off.includes('question');
  const maker =
    asks && found.matches.length > FEW_ENOUGH
      ? new QuestionMaker(catalog, state, found.findings, candidates)
      : null;
  const values = maker?.values() ?? [];
  const question =
    (asks && whichQuantity(situation, found.findings)) ||
    (maker && pointedQuestion(maker, values, situation));
  const least =
    state.sort === 'relevance' && !off.includes('list-length') ? LEAST_SHARE * candidates[0]?.chance : 0;
  const picks = candidates.slice(0, topK).flatMap(({ row, chance }) => (chance >= least ? [row] : []));
  function explain(): Explanation {
    const searched = explainSearch(found);
    let held = 0;
    const stages: Explanation['stages'] = [
      { stage: 'question', notes: { asks: question?.attribute ?? 'nothing' } },
      { stage: 'list-length', notes: { picks: picks.length } },
    ];
    return {
      ...searched,
      stages: [...searched.stages, ...stages],
      probabilityOf: (row) => candidates.find((candidate) => candidate.row === row)?.chance ?? 0,
      questions: values,
      candidates:
        candidates.findIndex(({ chance }) => (held += chance) >= RUNNING_SHARE) + 1 || candidates.length,
    };
  }
  const { findings, matches, relaxed, ranking, pinned } = found;
  return { findings, matches, relaxed, ranking, pinned, picks, question, explain };
}

/** The default preset: search, then let a plug-in that knows this shopper decide, or else decide for anyone. */
export function decider(advisors: readonly Advisor[], off: readonly string[] = []): Decide {
  return (situation) => {
    const found = search(situation.catalog, situation.state, situation.profile, off);
    for (const advisor of advisors) {
      const advised = advisor.advise(situation, found, off);
      if (advised) return advised;
    }
    return decideOn(situation, found, off);
  };
}
