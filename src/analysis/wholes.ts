import { listOf } from './lexicon/definitions.ts';
import type { Lexicon } from './lexicon/lexicon.ts';

export const typeNamed = (value: string) => ({ attribute: 'type', value });

export const isTypeOf = (kind: string, general: string, lexicon: Lexicon): boolean =>
  lexicon.isKindOf(typeNamed(kind), typeNamed(general));

/** Whether one type is a piece of another that is sold as several. */
export function hasPiece(whole: string, piece: string, lexicon: Lexicon): boolean {
  return [...lexicon.table('pieces')].some(
    ([owner, pieces]) =>
      isTypeOf(whole, owner, lexicon) && listOf(pieces).some((each) => isTypeOf(piece, each, lexicon)),
  );
}

/** The narrowest type that both are. */
export function commonType(one: string, other: string, lexicon: Lexicon): string | undefined {
  const line = [one, ...lexicon.ancestorsOf(typeNamed(one)).map(({ value }) => value)];
  return line.find((ancestor) => isTypeOf(other, ancestor, lexicon));
}

/** A type whose kinds can stand in for each other, as those of a whole department cannot. */
export const isFamily = (type: string | undefined, lexicon: Lexicon): boolean =>
  type !== undefined && !lexicon.isMarked(typeNamed(type), 'department');
