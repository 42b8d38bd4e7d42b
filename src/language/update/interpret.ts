import type { Claim } from '../grammar/claim.ts';
import { adoptSet } from '../products/sets.ts';
import { narrowAlternatives } from './stances.ts';
import { markAllergies } from './allergies.ts';
import { isCue, spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { NEGATOR } from '../pieces/concepts.ts';
import { firstWord } from '../pieces/piece.ts';
import { adoptMentionedType } from '../products/adopt.ts';
import type { ReaderContext } from '../reading.ts';
import { isOneOf } from '../words/classes.ts';
import { applyClaim } from './claims.ts';
import { answerLastTurn, applyOverride, applySorts, latestPreferences, says } from './commands.ts';
import { hasWishes, startingPoint, startsOver } from './fresh-start.ts';
import { applyAudience } from './people.ts';
import { trustQuotations } from './quoted.ts';
import type { Session } from '../draft/session.ts';
import { reverseSwaps } from './swaps.ts';
import { setAsideTastes } from './tastes.ts';

/** Each is weighed against the whole message, so a bound on them keeps the cost linear in a script that has no spaces. */
const MAX_PLAIN_WISHES = 24;

function noteCorrection(session: Session, statement: Statement, at: number): void {
  const { draft } = session;
  const { tones, claims } = statement;
  const takesBack =
    says([statement], 'retract', 'override') ||
    (says([statement], 'refusal') && hasWishes(session.statements.slice(at + 1, at + 3)));
  const swaps = claims.some(
    ({ via, stance }) => via === 'swap' || via === 'better' || (via === 'than' && stance === 'shed'),
  );
  if (!takesBack && !swaps && !tones.has('corrects') && !tones.has('replaces') && !tones.has('reconsiders'))
    return;
  // "Red, scratch that": what this message has just said goes, unless something takes its place.
  if (says([statement], 'retract') && !hasWishes(session.statements.slice(at + 1)))
    draft.remove(
      draft.entries.filter((entry) => entry === session.latest),
      'removed',
    );
  draft.epoch++;
  session.corrects = true;
  session.replaces ||= tones.has('replaces') || says([statement], 'retract');
}

/** "Scratch that, with pockets" and "actually, that's fine" are about the last thing said, where nothing else gave way. */
function reviseLastTurn(session: Session): void {
  const { draft, statements, state } = session;
  if (says(statements, 'unban'))
    draft.remove(
      draft.exclusions.filter(({ held }) => held && !held.allergy),
      'removed',
    );
  if (draft.tookBack || draft.priceEpoch >= 0) return;
  const latest = latestPreferences(draft.entries, session.lexicon).filter(
    ({ held, epoch }) => held!.turn === state.turn && epoch < 0,
  );
  const ends = statements.flatMap(({ looseEnds }) => looseEnds);
  const relents =
    session.corrects &&
    ends.some(({ stance, pointsBack }) => isOneOf(stance, 'allow', 'tolerate') && pointsBack);
  const letsGo = ends.some(
    ({ stance, pointsBack }) =>
      isOneOf(stance, 'drop', 'waive', 'shed') &&
      pointsBack &&
      (session.corrects || !state.exchanges.at(-1)?.question),
  );
  if (relents)
    draft.remove(
      latest.filter(({ wish }) => wish.polarity === 'avoid'),
      'removed',
    );
  else if (
    (letsGo && !session.used.size) ||
    (says(statements.slice(0, 2), 'retract') && session.used.size && state.turn > 1)
  )
    draft.remove(latest, 'removed');
}

/** "Same goes for paisley", in the turn after something was ruled out, rules paisley out too. */
function echoLastTurn({ statements: [first], draft, state }: Session): void {
  const last = latestPreferences(draft.entries, draft.lexicon).at(-1)?.held;
  const words = first ? spokenWords(first.units) : [];
  const continues =
    first?.tones.has('echoes') || words[0] === 'or' || (words.at(-1) === 'either' && first.units.length < 4);
  if (!continues || last?.polarity !== 'avoid' || last.turn !== state.turn) return;
  // "No sleeves either" holds its own denial.
  for (const claim of first.claims)
    if (claim.via === null && !NEGATOR.test(firstWord(claim.phrase.items[0]))) claim.stance = 'avoid';
}

/** "Old preference out", "what I said at first doesn't hold any more". */
function dismissesEarlier(statements: readonly Statement[]): boolean {
  return (['earlier', 'wish', 'dismissal'] as const).every((gist) =>
    statements.some(({ gists }) => gists.has(gist)),
  );
}

/** Whether the message gives up an earlier preference without naming it. */
function isOverride(statements: readonly Statement[], quoting: boolean): boolean {
  if (says(statements, 'override')) return true;
  const claims = statements.flatMap((statement) => statement.claims);
  const restates =
    claims.length > 0 &&
    !claims.some(
      ({ phrase }) =>
        typeOf(phrase) || (phrase.items[0].kind === 'quote' && phrase.items[0].quote.of === 'category'),
    );
  const takesBack =
    says(statements, 'retract', 'undo') ||
    statements.some(startsOver) ||
    dismissesEarlier(statements) ||
    statements.some(
      ({ tones, looseEnds, units }) =>
        tones.has('reconsiders') ||
        (looseEnds.some(({ stance }) => stance === 'drop' || stance === 'shed') &&
          units.some((unit) => isCue(unit, 'forget', 'remove'))),
    );
  // One who quotes listings is after a single product throughout, however they word a change of mind.
  return quoting && restates && takesBack;
}

/** Applies the statements of a message to a draft of the state. */
export function interpret(
  all: readonly Statement[],
  context: ReaderContext & Pick<Session, 'inPack'>,
  quotes: boolean,
): Session {
  const overrides = isOverride(all, quotes) && context.state.turn > 0;
  const { draft, statements } = startingPoint(all, context, overrides);
  const session: Session = {
    ...context,
    lexicon: context.vocabulary.lexicon,
    draft,
    statements,
    quotes,
    overrides,
    corrects: false,
    replaces: false,
    used: new Set(),
    latest: null,
    chosen: new Set(),
    passed: null,
    understood: false,
  };
  markAllergies(session);
  // These revise the claims' stances by the message as a whole, so they come before any claim is applied.
  setAsideTastes(statements);
  reverseSwaps(session);
  echoLastTurn(session);
  if (overrides && quotes) applyOverride(session);
  if (quotes) trustQuotations(statements);
  else adoptSet(session);

  const isPlainWish = ({ stance, phrase }: Claim) =>
    stance === 'want' && phrase.items.every(({ kind }) => kind === 'word');
  const surplus = new Set(
    statements.flatMap(({ claims }) => claims.filter(isPlainWish)).slice(MAX_PLAIN_WISHES),
  );
  statements.forEach((statement, at) => {
    noteCorrection(session, statement, at);
    for (const claim of statement.claims) if (!surplus.has(claim)) applyClaim(session, claim, statement);
    applySorts(session, statement);
  });
  adoptMentionedType(session);
  narrowAlternatives(session);
  if (overrides && !quotes) applyOverride(session);
  if (!overrides) reviseLastTurn(session);
  session.understood = applyAudience(session) || session.understood;
  answerLastTurn(session);
  return session;
}
