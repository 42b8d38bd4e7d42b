import { gainsByFacts, gainsByValues } from '../asking/information-gain.ts';
import { reorderedLadder } from '../asking/ladder.ts';
import { hasNothingToAdd } from '../asking/open-question.ts';
import { QuestionMaker, settledAttributes, type QuestionValue } from '../../../assistant/questions.ts';
import { wantedConcepts } from '../../../search/facets/values.ts';
import { meets } from '../request/clauses.ts';
import { rowsOf } from '../routes/hits.ts';
import type { Turn } from '../turn.ts';
import { funnelStage, rounded, type Funnel } from './funnel.ts';

const OPEN: QuestionValue = { attribute: 'other', value: 1 };

/** Questions are about the shortlist alone: what pads the ranking is no candidate, and is slow to find. */
function questionMakerFor(funnel: Funnel, turn: Turn): QuestionMaker {
  const candidates = funnel.shortlist.map(({ row }, _, { length }) => ({ row, chance: 1 / length }));
  return new QuestionMaker(turn.catalog, turn.state, turn.findings(), candidates);
}

/** Asks the first of these. */
function ask(funnel: Funnel, turn: Turn, values: QuestionValue[]): { asks: string } {
  turn.questionValues = values;
  if (values.length) turn.question = questionMakerFor(funnel, turn).question(values[0].attribute);
  return { asks: turn.question?.attribute ?? 'nothing' };
}

/** The candidates that meet the whole request, or all of them if that leaves none to tell apart. */
function poolOf(funnel: Funnel): number[] {
  const rows = rowsOf(funnel.shortlist);
  const fitting = rows.filter((row) => funnel.query().clauses.every((clause) => meets(clause, row)));
  return fitting.length > 1 ? fitting : rows;
}

export const openQuestion = funnelStage(
  'open-question',
  'Leads with an open question, which any product has an answer to, until the shopper has nothing to add.',
  (funnel, turn) => ask(funnel, turn, funnel.isSpent ? [] : [OPEN]),
);

export const questionLadder = funnelStage(
  'question-ladder',
  'Falls back on a ladder of attributes, reordered by which of them the pool has answers about.',
  (funnel, turn) =>
    turn.question
      ? { ran: false }
      : {
          ran: true,
          ...ask(
            funnel,
            turn,
            reorderedLadder(
              turn.catalog,
              poolOf(funnel),
              settledAttributes(turn.state, turn.catalog.lexicon),
            ),
          ),
        },
);

export const clarification = funnelStage(
  'clarification',
  'Asks what else matters and, once nothing does, about an attribute on which the candidates differ.',
  (funnel, turn) => {
    funnel.isSpent = hasNothingToAdd(turn.state);
    return ask(funnel, turn, funnel.isSpent ? questionMakerFor(funnel, turn).values() : [OPEN]);
  },
);

export const informationGainQuestion = funnelStage(
  'information-gain',
  'Asks about the unanswered attribute whose answer is expected to shrink the pool most.',
  (funnel, turn) => {
    const { catalog, state } = turn;
    const { quoting, entries } = funnel.query();
    const { intentSince } = funnel.request;
    const pool = poolOf(funnel);
    const exchanges = state.exchanges.filter((exchange) => exchange.turn >= intentSince);
    const settled = settledAttributes({ ...state, exchanges }, catalog.lexicon);
    const isOpen = ({ attribute }: QuestionValue) =>
      attribute === 'other' ? !hasNothingToAdd(state, intentSince) : !settled.has(attribute);
    const gains = quoting
      ? gainsByValues(catalog, pool, new Set(entries.flatMap(({ ids }) => ids)))
      : gainsByFacts(catalog, pool, wantedConcepts(state));
    const values = gains.filter(isOpen);
    return { pool: pool.length, bits: rounded(values[0]?.value ?? 0), ...ask(funnel, turn, values) };
  },
);
