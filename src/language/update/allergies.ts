import { firstWord } from '../pieces/piece.ts';
import { lastList, type Claim } from '../grammar/claim.ts';
import { isSetting, piecesOf, spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import type { Session } from '../draft/session.ts';
import { avoid } from '../draft/wishes.ts';

const isThing = ({ phrase }: Claim) =>
  !typeOf(phrase) && !isSetting(phrase) && phrase.items[0].kind !== 'amount';
const refusalsIn = (statement: Statement | undefined) =>
  statement?.claims.filter(({ stance }) => stance === 'avoid') ?? [];

/** "Not allergic" and "no allergies" deny it, where "no wool due to allergies" denies the wool. */
function isDenied({ units }: Statement): boolean {
  return /\b(?:not|no|never|\w+nt|longer)(?: (?:really|actually|have|an?|any|that|so))*(?: an? \w+)? (?:allerg|intoleran)/.test(
    spokenWords(units).join(' '),
  );
}

const ILLNESS = /^(?:allerg(?:y|ies)|intoleran(?:t|ce))$/;

/** "Nut allergy", "lactose intolerant": the list just before the word for the illness. */
function modifiersIn({ units, claims }: Statement): Claim[] {
  const at = claims.findIndex(({ phrase }) => {
    const following = units.slice(units.indexOf(phrase) + 1).flatMap(piecesOf)[0];
    return [phrase.items.at(-1), following].some((piece) => ILLNESS.test(firstWord(piece)));
  });
  return at < 0 ? [] : lastList(claims.slice(0, at + 1)).filter(isThing);
}

/** In "a severe peanut allergy", only the peanut is to be avoided. */
function markAllergen(claim: Claim): void {
  const items = claim.phrase.items.filter((item) => !ILLNESS.test(firstWord(item)));
  const named = items.filter(
    (item, at) => at === items.length - 1 || item.kind !== 'word' || item.names !== 'quality',
  );
  if (!named.length) return;
  claim.phrase.items = named;
  Object.assign(claim, { stance: 'avoid', allergy: true, hedged: false });
}

/** Marks what the message says makes the shopper ill. A bare "I'm allergic" is about the exclusion beside it. */
export function markAllergies({ statements, draft, state }: Session): void {
  statements.forEach((statement, at) => {
    if (!statement.gists.has('allergy') || isDenied(statement)) return;
    const own = [...refusalsIn(statement), ...modifiersIn(statement)];
    const beside = [statements[at - 1], statements[at + 1], statements[at - 2]]
      .map(refusalsIn)
      .find(({ length }) => length);
    (own.length ? own : (beside ?? [])).forEach(markAllergen);
    if (statements.some(({ claims }) => claims.length)) return;
    statement.looseEnds = [];
    for (const { wish } of draft.exclusions.filter(({ held }) => held?.turn === state.turn)) {
      const { attribute, value, concept, said } = wish;
      avoid(draft, { attribute, value, concept, said, polarity: 'avoid', strength: 'must', allergy: true });
    }
  });
}
