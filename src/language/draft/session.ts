import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Heard } from '../../dialogue/state.ts';
import type { Statement } from '../grammar/statements.ts';
import type { Tone } from '../pieces/cues.ts';
import type { Piece } from '../pieces/piece.ts';
import type { ReaderContext } from '../reading.ts';
import type { Draft, Entry } from './draft.ts';

/** What is known while the statements of one message are applied, in order. */
export interface Session extends ReaderContext {
  lexicon: Lexicon;
  /** The message is about goods that a pack knows. */
  inPack: boolean;
  draft: Draft;
  statements: readonly Statement[];
  /** This message quotes a listing. */
  quotes: boolean;
  /** The shopper has corrected themselves, in this statement or an earlier one. */
  corrects: boolean;
  /** They said "instead", or the like. */
  replaces: boolean;
  /** They took back an earlier preference without naming it. */
  overrides: boolean;
  /** The pieces that became wishes, the category or the budget. */
  used: Set<Piece>;
  /** The wish made last, which an "or" offers an alternative to. */
  latest: Entry | null;
  /** The wishes of earlier turns that this message asks for again, and not as an addition. */
  chosen: Set<Entry>;
  passed: Heard['passed'];
  /** Something was understood, even if it changed nothing. */
  understood: boolean;
}

export const hasTone = ({ statements }: Session, tone: Tone): boolean =>
  statements.some(({ tones }) => tones.has(tone));
