import type { Choice } from '../../dialogue/state.ts';
import { isCue } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import type { Claim } from '../grammar/claim.ts';
import type { PieceOf } from '../pieces/piece.ts';
import { setCategory } from '../products/category.ts';
import { applyChoice } from './choices.ts';
import type { Session } from '../draft/session.ts';

export const nth = <Item>(items: readonly Item[], place: number): Item | undefined =>
  items.at(place > 0 ? place - 1 : -1);

export function likeProduct(session: Session, product: string): void {
  const { draft } = session;
  draft.closing.push({ op: 'like', product });
  const type = session.lookUp(product)?.facts.find(({ attribute }) => attribute === 'type');
  if (type && !draft.category) setCategory(draft, { value: type.value, concept: type.value });
}

/** "The second" is one of the answers just offered, or else one of the products shown. */
export function applyReference(
  session: Session,
  piece: PieceOf<'reference'>,
  claim: Claim,
  statement: Statement,
): void {
  const { draft } = session;
  const exchange = session.state.exchanges.at(-1);
  const compares =
    claim.via === 'than' ||
    claim.via === 'taste' ||
    statement.units.some(
      (unit) =>
        isCue(unit, 'similar', 'same', 'cheap', 'pricey', 'or') &&
        unit !== statement.units.at(-1) &&
        !claim.phrase.link,
    );
  const varies = session.statements.some(({ claims }) =>
    claims.some(({ phrase }) => phrase.preposition === 'in' || phrase.preposition === 'with'),
  );
  const choice: Choice | undefined =
    compares || varies ? undefined : nth(exchange?.question?.choices ?? [], piece.place);
  const product = nth(exchange?.shown ?? [], piece.place);
  // "The first one is polyester" remarks on it, and picks nothing.
  if (
    claim.via === null &&
    isCue(statement.units[statement.units.indexOf(claim.phrase) + 1], 'is') &&
    statement.claims.length > 1
  )
    return;
  if (session.statements.some(({ smallTalk }) => smallTalk.includes('saving'))) return;
  const positive = claim.stance === 'want' || claim.stance === 'allow';
  if (choice && positive) applyChoice(draft, choice, claim.phrase.link !== null);
  else if (!product) return;
  else if (claim.via === 'than') {
    const price = session.lookUp(product)?.price;
    const cheaper = statement.commands.some(({ name }) => name === 'cheap');
    if (price && cheaper)
      draft.price = { min: null, max: Math.max(0, Math.round(price * 100 - 1) / 100), around: null };
  } else if (positive) likeProduct(session, product);
  else if (claim.stance !== 'aside' && claim.stance !== 'tolerate')
    draft.closing.push({ op: 'reject', products: [product] });
  session.used.add(piece);
}
