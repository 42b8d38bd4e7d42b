import { reduce } from '../../dialogue/reduce.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import { isCue, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import type { ReaderContext } from '../reading.ts';
import { applyClaim } from './claims.ts';
import { answerLastTurn, applyOverride, applySorts, latestPreferences, says } from './commands.ts';
import { Draft } from './draft.ts';
import { applyAudience } from './people.ts';
import { adoptMentionedType } from './products.ts';
import { applyReference } from './results.ts';
import type { Session } from './session.ts';

const hasWishes = (statements: readonly Statement[]) =>
  statements.some(({ claims }) =>
    claims.some(
      ({ phrase, stance }) =>
        stance !== 'aside' && phrase.items.some(({ kind }) => kind !== 'word' || statements.length < 4),
    ),
  );

const changedLastTurn = ({ state, previous }: ReaderContext) => !previous || previous.turn === state.turn - 1;

/** Where the message starts from: the state as it is, an earlier one, or nothing. What precedes a fresh start is void. */
function startingPoint(
  all: readonly Statement[],
  context: ReaderContext,
  overrides: boolean,
): { draft: Draft; statements: readonly Statement[] } {
  const { state, previous } = context;
  const reset = all.findLastIndex((statement) => says([statement], 'reset'));
  if (reset >= 0 && !overrides) {
    const after = all.slice(reset);
    const earlier = all
      .slice(0, reset)
      .filter(
        ({ claims }) =>
          claims.every(({ stance }) => stance === 'want') && claims.some(({ via }) => via !== null),
      );
    return {
      draft: new Draft(reduce(state, { op: 'reset' }), [{ op: 'reset' }]),
      statements:
        hasWishes(after) || !after[0].tones.size
          ? hasWishes(after)
            ? after
            : [...earlier, ...after]
          : after,
    };
  }
  const retracts = says(all, 'retract') && !hasWishes(all) && changedLastTurn(context);
  if (!overrides && (says(all, 'undo') || retracts)) {
    const restored: DialogueState = { ...(previous ?? { ...state, constraints: [] }), turn: state.turn };
    return { draft: new Draft(restored, [{ op: 'undo' }]), statements: all };
  }
  return { draft: new Draft(state), statements: all };
}

/** Tastes that the request goes on to set aside: "I love pink, but this is for my brother", "I usually wear black, but". */
function setAsideTastes(statements: readonly Statement[]): void {
  const contrast = statements.findLastIndex(({ units }) => isCue(units[0], 'but'));
  const forAnother = statements
    .slice(Math.max(0, contrast))
    .some(
      ({ subject, claims }) =>
        subject === 'she' ||
        claims.some(
          ({ phrase }) =>
            phrase.determiner === 'my' &&
            phrase.items.some((item) => item.kind === 'concept' && item.mentions[0].attribute === 'audience'),
        ),
    );
  const attributesAfter = new Set(
    statements
      .slice(Math.max(0, contrast))
      .flatMap(({ claims }) =>
        claims
          .filter(({ stance }) => stance === 'want')
          .flatMap(({ phrase }) =>
            phrase.items.map((item) => (item.kind === 'concept' ? item.mentions[0].attribute : '')),
          ),
      ),
  );
  for (const { claims, subject, tones } of statements.slice(0, Math.max(0, contrast))) {
    for (const claim of claims) {
      const outbid = claim.phrase.items.some(
        (item) =>
          item.kind === 'concept' &&
          item.mentions[0].attribute !== 'type' &&
          attributesAfter.has(item.mentions[0].attribute),
      );
      const habit =
        tones.has('habit') &&
        (outbid || claim.stance === 'want') &&
        claim.phrase.items.every((item) => item.kind !== 'concept' || item.mentions[0].attribute !== 'size');
      const taste =
        claim.via === 'taste' &&
        ((forAnother && subject === 'i') ||
          (outbid &&
            claim.stance === 'want' &&
            !statements[contrast].tones.has('adds') &&
            statements[contrast].claims.every(({ stance }) => stance !== 'allow')));
      if (habit || taste) claim.stance = 'aside';
    }
  }
}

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
  if (draft.tookBack || draft.priceEpoch >= 0) return;
  const latest = latestPreferences(draft.entries).filter(
    ({ held, epoch }) => held!.turn === state.turn && epoch < 0,
  );
  const ends = statements.flatMap(({ looseEnds }) => looseEnds);
  const relents =
    session.corrects &&
    ends.some(({ stance, pointsBack }) => /^(?:allow|tolerate)$/.test(stance) && pointsBack);
  const letsGo = ends.some(
    ({ stance, pointsBack }) =>
      /^(?:drop|waive|shed)$/.test(stance) &&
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
    says(statements, 'reset', 'retract', 'undo') ||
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
export function interpret(all: readonly Statement[], context: ReaderContext, quotes: boolean): Session {
  const overrides = isOverride(all, quotes) && context.state.turn > 0;
  const { draft, statements } = startingPoint(all, context, overrides);
  const session: Session = {
    ...context,
    draft,
    statements,
    quotes,
    overrides,
    corrects: false,
    replaces: false,
    used: new Set(),
    latest: null,
    passed: null,
    understood: false,
  };
  setAsideTastes(statements);
  if (overrides && quotes) applyOverride(session);
  statements.forEach((statement, at) => {
    noteCorrection(session, statement, at);
    for (const claim of statement.claims) {
      const [first] = claim.phrase.items;
      if (first.kind === 'reference') applyReference(session, first, claim, statement);
      else applyClaim(session, claim, statement);
    }
    applySorts(session, statement);
  });
  adoptMentionedType(session);
  if (overrides && !quotes) applyOverride(session);
  if (!overrides) reviseLastTurn(session);
  session.understood = applyAudience(draft, statements) || session.understood;
  answerLastTurn(session);
  return session;
}
