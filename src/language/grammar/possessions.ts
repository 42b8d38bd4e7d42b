import { lastWord, natureOf } from '../pieces/piece.ts';
import { kindOf } from '../../analysis/english.ts';
import type { Claim } from './claim.ts';
import { typeOf, type Phrase } from './phrases.ts';

/** "My coat", "her feet": something that the shopper has already. */
export function isOwned(phrase: Phrase): boolean {
  const { determiner, items } = phrase;
  const head = items.at(-1)!;
  const thing = typeOf(phrase) !== undefined || head.kind === 'word' || kindOf(lastWord(head)) === 'body';
  return determiner === 'my' && thing && natureOf(items[0]) !== 'recipient';
}

/** In "my boots and jersey", the "my" covers both. */
export function isOwnedToo(
  { link, determiner, preposition, items }: Phrase,
  earlier: Claim | undefined,
): boolean {
  if (link !== 'and' || determiner || preposition || earlier?.stance !== 'aside' || !isOwned(earlier.phrase))
    return false;
  return items.at(-1)!.typeLike === true;
}
