import type { Piece } from '../pieces/piece.ts';
import { lastList } from './claim.ts';
import { startsSentence } from './clauses.ts';
import { isCue } from './phrases.ts';
import type { Statement } from './statements.ts';

/** "Ideally" and "definitely" bear on what follows them in their clause, or else on the list just before. */
export function markTone({ units, claims }: Statement, tone: 'hedged' | 'stressed'): void {
  const cue = units.find((unit) => isCue(unit, tone) || (tone === 'hedged' && isCue(unit, 'unsure'))) as
    Piece | undefined;
  if (!cue) return;
  const following = claims.filter(({ phrase }) => phrase.items[0].words[0].start > cue.words[0].start);
  for (const claim of following.length ? following : lastList(claims)) claim[tone] = true;
}

/** A clause that is only "ideally" or "too" belongs to its neighbour. */
export function lendTones(statements: readonly Statement[], at: number): void {
  const [previous, statement, next] = [statements[at - 1], statements[at], statements.at(at + 1)];
  if (statement.claims.length) return;
  const lastClaiming = statements.slice(Math.max(0, at - 2), at).findLast(({ claims }) => claims.length);
  const forwards =
    next?.claims.length && !startsSentence(next) && (!previous?.claims.length || startsSentence(statement));
  const owner = forwards ? next : previous;
  for (const tone of ['hedged', 'stressed'] as const) {
    if (statement.tones.has(tone))
      for (const claim of forwards ? next.claims : lastList(previous?.claims ?? [])) claim[tone] = true;
  }
  if (statement.tones.has('adds')) (owner?.claims.length ? owner : lastClaiming)?.tones.add('adds');
  if (statement.units.length === 1 && isCue(statement.units[0], 'or')) next?.tones.add('adds');
}
