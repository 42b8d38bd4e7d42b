import { hasPiece, isFamily } from '../../analysis/wholes.ts';
import type { Category } from '../../dialogue/state.ts';
import type { Claim } from '../grammar/claim.ts';
import { typeOf, spokenWords } from '../grammar/phrases.ts';
import { hasTone, type Session } from '../draft/session.ts';
import { categoryIn, kinship, setCategory, typeConcept } from './category.ts';
import { REQUESTS } from './mentions.ts';

/** Whether a type is one piece of the product in hand: the pants of pajamas, the blouse of a saree. */
export function isPiece(session: Session, named: Category, claim: Claim): boolean {
  const held = session.draft.category;
  if (
    !held ||
    !hasPiece(typeConcept(held).value, typeConcept(named).value, session.lexicon) ||
    hasTone(session, 'errand')
  )
    return false;
  if (session.draft.categoryEpoch === session.draft.epoch) return true;
  const givenUp = session.statements.some(({ claims }) =>
    claims.some(
      ({ phrase, stance }) =>
        stance !== 'want' &&
        stance !== 'aside' &&
        typeOf(phrase) &&
        kinship(categoryIn(phrase.items, session.lexicon)!, held, session.lexicon) === 'same',
    ),
  );
  const { determiner, items } = claim.phrase;
  const asked =
    REQUESTS.has(claim.via) &&
    claim.via !== 'demand' &&
    determiner !== 'the' &&
    (items.length === 1 || determiner === 'a');
  return !givenUp && determiner !== 'only' && !asked && !session.corrects;
}

/** Two pieces that are asked for as matching are one product. */
export function adoptSet({ draft, statements, lexicon }: Session): void {
  const [set] = lexicon.marked('ensemble');
  const signalled = statements.some(({ units }) =>
    spokenWords(units).some((word) => lexicon.words('signsOfSet').has(word)),
  );
  const asked = statements.flatMap(({ claims }) =>
    claims.filter(({ phrase, stance }) => stance === 'want' && typeOf(phrase)),
  );
  const types = asked.map(({ phrase }) => typeConcept(categoryIn(phrase.items, lexicon)!).value);
  const held = draft.category;
  const open =
    !held || !isFamily(held.concept, lexicon) || hasPiece(set?.value, typeConcept(held).value, lexicon);
  if (!set || !signalled || !open || asked[1]?.phrase.link !== 'and') return;
  if (types.every((type) => hasPiece(set.value, type, lexicon)))
    setCategory(draft, { value: set.value, concept: set.value });
}
