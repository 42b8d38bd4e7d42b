import { QuestionMaker, settledAttributes, type QuestionValue } from '../../../assistant/questions.ts';
import type { DialogueState, Question } from '../../../dialogue/state.ts';
import { wantedConcepts } from '../../../search/facets/values.ts';
import { rounded, type Noted } from '../system.ts';
import type { Candidates } from './candidates.ts';
import { meets } from './clauses.ts';
import { rowsOf } from './hits.ts';
import { gainsByFacts, gainsByValues } from './information-gain.ts';

export interface Asked {
  question: Question | null;
  /** What each question was thought to be worth. */
  values: QuestionValue[];
}

export const NOT_ASKED: Asked = { question: null, values: [] };
export const OPEN: QuestionValue = { attribute: 'other', value: 1 };

/** One shrug may be about the wording. A second means it. */
const SHRUGS_ALLOWED = 1;

/** Whether the open question has run dry, going by the replies from turn `since` on. */
export function hasNothingToAdd({ exchanges }: DialogueState, since = 0): boolean {
  const passes = exchanges
    .filter(({ turn }, at) => turn >= since && exchanges[at - 1]?.question?.attribute === 'other')
    .flatMap(({ heard }) => heard?.passed ?? []);
  return passes.includes('exhausted') || passes.length > SHRUGS_ALLOWED;
}

/** Questions are about the shortlist alone: what pads the ranking is no candidate, and is slow to find. */
function makerFor({ query: { catalog, state, findings }, hits }: Candidates): QuestionMaker {
  return new QuestionMaker(
    catalog,
    state,
    findings,
    hits.map(({ row }) => ({ row, chance: 1 / hits.length })),
  );
}

/** Asks the first of these. */
export function ask(
  candidates: Candidates,
  values: QuestionValue[],
  notes: Noted<Asked>[1] = {},
): Noted<Asked> {
  const question = values.length ? makerFor(candidates).question(values[0].attribute) : null;
  return [
    { question, values },
    { ...notes, asks: question?.attribute ?? 'nothing' },
  ];
}

/** The candidates that meet the whole request, or all of them if that leaves none to tell apart. */
export function fittingPool({ query, hits }: Candidates): number[] {
  const fitting = rowsOf(hits).filter((row) => query.clauses.every((clause) => meets(clause, row)));
  return fitting.length > 1 ? fitting : rowsOf(hits);
}

export function clarify(candidates: Candidates): Noted<Asked> {
  return ask(candidates, hasNothingToAdd(candidates.query.state) ? makerFor(candidates).values() : [OPEN]);
}

export function askByInformationGain(candidates: Candidates): Noted<Asked> {
  const { catalog, state, quoting, entries, request } = candidates.query;
  const pool = fittingPool(candidates);
  const exchanges = state.exchanges.filter(({ turn }) => turn >= request.intentSince);
  const settled = settledAttributes({ ...state, exchanges }, catalog.lexicon);
  const isOpen = ({ attribute }: QuestionValue) =>
    attribute === 'other' ? !hasNothingToAdd(state, request.intentSince) : !settled.has(attribute);
  const gains = quoting
    ? gainsByValues(catalog, pool, new Set(entries.flatMap(({ ids }) => ids)))
    : gainsByFacts(catalog, pool, wantedConcepts(state));
  const values = gains.filter(isOpen);
  return ask(candidates, values, { pool: pool.length, bits: rounded(values[0]?.value ?? 0) });
}
