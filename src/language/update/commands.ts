import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Sort } from '../../dialogue/state.ts';
import type { Statement } from '../grammar/statements.ts';
import { isCue } from '../grammar/phrases.ts';
import type { Command } from '../pieces/cues.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { applyChoice } from './choices.ts';
import type { Entry } from '../draft/draft.ts';
import { likeProduct } from './results.ts';
import type { Session } from '../draft/session.ts';

const SORTS: Partial<Record<Command, Sort>> = {
  cheap: 'price_low',
  pricey: 'price_low',
  price_high: 'price_high',
  rating: 'rating',
  popular: 'popular',
  relevance: 'relevance',
};

export const says = (statements: readonly Statement[], ...names: Command[]): boolean =>
  statements.some(({ commands }) => commands.some(({ name }) => names.includes(name)));

export function applySorts(session: Session, { commands }: Statement): void {
  const { draft } = session;
  for (const { name, stance } of commands) {
    const sort = SORTS[name];
    if (!sort) continue;
    const asked =
      stance === 'want' ||
      stance === 'aside' ||
      (name === 'pricey' && stance !== 'tolerate' && stance !== 'allow');
    if (asked) draft.sort = sort;
    else if (draft.sort === sort) draft.sort = 'relevance';
    session.understood = true;
  }
}

const isPreference = ({ wish, held }: Entry, lexicon: Lexicon) =>
  held !== undefined && !wish.allergy && !isOneOf(lexicon.traits(wish.attribute).nature, 'recipient', 'type');

/** The preferences that the last turn to state any put forward. */
export function latestPreferences(entries: readonly Entry[], lexicon: Lexicon): Entry[] {
  const held = entries.filter((each) => isPreference(each, lexicon));
  const turn = Math.max(...held.map((entry) => entry.held!.turn));
  return held.filter((entry) => entry.held!.turn === turn);
}

/** "Ignore my earlier preference" means the one that the shopper began with. What they have said since is progress. */
export function applyOverride(session: Session): void {
  const { draft, state } = session;
  const preferences = draft.entries.filter(
    (entry) => isPreference(entry, session.lexicon) && entry.epoch < 0,
  );
  const opened = Math.min(
    ...state.constraints
      .filter(({ attribute }) => draft.lexicon.traits(attribute).nature !== 'recipient')
      .map(({ turn }) => turn),
  );
  const sinceOpening = session.quotes && state.exchanges[0] !== undefined && opened > state.exchanges[0].turn;
  if (!draft.tookBack && !sinceOpening)
    draft.remove(
      preferences.filter(({ held }) => held!.turn === opened),
      'overridden',
    );
  // They were turned down under a preference that no longer holds.
  if (state.rejected.length) draft.closing.push({ op: 'unreject', products: state.rejected });
}

function answerQuestion(session: Session): void {
  const { draft, statements, state } = session;
  const question = state.exchanges.at(-1)?.question;
  const ends = statements.flatMap(({ looseEnds }) => looseEnds);
  const anything = statements.some(
    ({ units }) =>
      units.every(
        (unit) =>
          unit.kind === 'filler' || isCue(unit, 'any', 'something', 'adds', 'approve', 'is', 'should'),
      ) && units.some((unit) => unit.kind === 'cue' && isWordOf('openAnswer', unit.words[0].word)),
  );
  const indifferent =
    anything ||
    says(statements, 'declined', 'unsure') ||
    ends.some(({ stance }) => isOneOf(stance, 'drop', 'tolerate', 'waive'));
  const silent =
    !session.used.size && !draft.changes().length && !says(statements, 'reject', 'displeased', 'more');
  const saysNo =
    says(statements, 'refusal') || ends.some(({ stance, pointsBack }) => stance === 'avoid' && !pointsBack);
  const refuses = silent && saysNo;
  if (says(statements, 'exhausted') || (refuses && question?.attribute === 'other'))
    session.passed = 'exhausted';
  else if (silent && (indifferent || (refuses && question))) session.passed ??= 'declined';
  session.understood ||= session.passed !== null || says(statements, 'yes', 'refusal') || ends.length > 0;
  if (!question || (!silent && session.passed !== 'exhausted')) return;
  const named = draft.closing.some(({ op }) => op === 'noPreference');
  if (session.passed && (!named || session.quotes)) draft.markNoPreference(question.attribute);
  else if (question.choices.length === 1 && says(statements, 'yes'))
    applyChoice(draft, question.choices[0], false);
}

function answerResults(session: Session): void {
  const { draft, statements, state } = session;
  const { shown = [], picks = [] } = state.exchanges.at(-1) ?? {};
  const referred = draft.closing.some(({ op }) => op === 'like' || op === 'reject');
  const spurned = statements.some(({ looseEnds }) =>
    looseEnds.some(({ stance, pointsBack }) => stance === 'avoid' && pointsBack),
  );
  const turnedDown = says(statements, 'reject')
    ? shown
    : says(statements, 'displeased') || (spurned && !session.used.size)
      ? picks
      : [];
  const unchanged = !draft.changes().length;
  if (turnedDown.length && !session.overrides) draft.closing.push({ op: 'reject', products: turnedDown });
  else if (says(statements, 'more') && unchanged && !referred && !session.passed && shown.length)
    draft.closing.push({ op: 'skip', products: shown });
  const resembles = statements.some(
    ({ commands, claims }) => !claims.length && commands.some(({ name }) => name === 'similar'),
  );
  if (resembles && !referred && shown.length) likeProduct(session, picks[0] ?? shown[0]);
  session.understood ||= says(
    statements,
    'reject',
    'displeased',
    'more',
    'undo',
    'reset',
    'retract',
    'override',
  );
}

/** Applies what the message as a whole says to the question and the products of the last turn. */
export function answerLastTurn(session: Session): void {
  answerQuestion(session);
  answerResults(session);
}
