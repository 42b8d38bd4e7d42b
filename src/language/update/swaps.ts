import { sameSubject } from '../../dialogue/constraints.ts';
import type { Claim } from '../grammar/claim.ts';
import { isAspectAlone } from '../grammar/phrases.ts';
import { namesIn } from '../draft/naming.ts';
import type { Session } from '../draft/session.ts';

/** "Substitute blue for red" names the new one first, where "swap red for blue" names the old. */
export function reverseSwaps({ lexicon, statements, state }: Session): void {
  const isHeld = ({ phrase }: Claim) =>
    namesIn(phrase.items, lexicon).some(({ wish }) =>
      state.constraints.some((held) => held.polarity === 'want' && sameSubject(held, wish)),
    );
  for (const { claims } of statements) {
    const [from, to] = claims.filter(({ via }) => via === 'swap');
    if (
      to &&
      from.stance === 'drop' &&
      to.stance === 'want' &&
      !isHeld(from) &&
      isHeld(to) &&
      !isAspectAlone(from.phrase)
    )
      [from.stance, to.stance] = ['want', 'drop'];
  }
}
