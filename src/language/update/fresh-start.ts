import { reduce } from '../../dialogue/reduce.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import { spokenWords } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import type { ReaderContext } from '../reading.ts';
import { isWordOf } from '../words/classes.ts';
import { says } from './commands.ts';
import { Draft } from '../draft/draft.ts';

/** Among this many clauses, plain words alone are taken for talk. */
const CHATTY = 4;

export const hasWishes = (statements: readonly Statement[]): boolean =>
  statements.some(({ claims }) =>
    claims.some(
      ({ phrase, stance }) =>
        stance !== 'aside' && phrase.items.some(({ kind }) => kind !== 'word' || statements.length < CHATTY),
    ),
  );

/** "Throw all that in the bin", "rewind to the beginning": a clause that names nothing, and wipes all or begins anew. */
export function startsOver(statement: Statement): boolean {
  const { gists, claims, subject, units, commands } = statement;
  if (says([statement], 'reset')) return true;
  const excepts = spokenWords(units).some((word) => isWordOf('limitOfReset', word));
  const specific = claims.some(({ phrase }) => phrase.items.some(({ kind }) => kind !== 'word'));
  if (specific || excepts || commands.length || subject === 'it' || subject === 'other' || subject === 'she')
    return false;
  const recalls = /\b(?:at|in) the (?:very )?(?:start|beginning)\b/.test(spokenWords(units).join(' '));
  return (
    (gists.has('wipe') && gists.has('everything')) || (gists.has('begin') && gists.has('anew') && !recalls)
  );
}

const changedLastTurn = ({ state, previous }: ReaderContext) => !previous || previous.turn === state.turn - 1;

/** Where the message starts from: the state as it is, an earlier one, or nothing. What precedes a fresh start is void. */
export function startingPoint(
  all: readonly Statement[],
  context: ReaderContext,
  overrides: boolean,
): { draft: Draft; statements: readonly Statement[] } {
  const { state, previous } = context;
  const { lexicon } = context.vocabulary;
  if (overrides) return { draft: new Draft(lexicon, state), statements: all };
  const reset = all.findLastIndex(startsOver);
  if (reset >= 0) {
    const after = [
      {
        ...all[reset],
        claims: all[reset].claims.filter(({ phrase }) => phrase.items.some(({ kind }) => kind !== 'word')),
      },
      ...all.slice(reset + 1),
    ];
    // "I want a hat instead, start over" puts the request first.
    const requests = all
      .slice(0, reset)
      .filter(
        ({ claims }) =>
          claims.every(({ stance }) => stance === 'want') && claims.some(({ via }) => via !== null),
      );
    return {
      draft: new Draft(lexicon, reduce(state, { op: 'reset' }), [{ op: 'reset' }]),
      statements: hasWishes(after) || after[0].tones.size ? after : [...requests, ...after],
    };
  }
  const retracts = says(all, 'retract') && !hasWishes(all) && changedLastTurn(context);
  if (!says(all, 'undo') && !retracts) return { draft: new Draft(lexicon, state), statements: all };
  const restored: DialogueState = { ...(previous ?? { ...state, constraints: [] }), turn: state.turn };
  return { draft: new Draft(lexicon, restored, [{ op: 'undo' }]), statements: all };
}
