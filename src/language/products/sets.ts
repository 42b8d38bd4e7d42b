import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Category } from '../../dialogue/state.ts';
import { tokenize } from '../../analysis/normalize.ts';
import data from '../data/parts.json';
import type { Claim } from '../grammar/claim.ts';
import { spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { lastWord } from '../pieces/piece.ts';
import { hasTone, type Session } from '../update/session.ts';
import { wordSet } from '../words/lists.ts';
import { categoryIn, kinship, setCategory, switchCategory, typeConcept } from './category.ts';
import { REQUESTS } from './mentions.ts';

const type = (value: string) => ({ attribute: 'type', value });
const isA = (lexicon: Lexicon, category: Category, ...values: string[]) =>
  values.some((value) => lexicon.isKindOf(typeConcept(category), type(value)));

const PIECES = Object.entries(data.pieces).map(([owner, pieces]) => ({ owner, pieces: pieces.split(', ') }));
const SIGNS_OF_SET = wordSet(data.signsOfSet);

const hasPiece = (held: Category, named: Category, lexicon: Lexicon) =>
  PIECES.some(({ owner, pieces }) => isA(lexicon, held, owner) && isA(lexicon, named, ...pieces));

/** The wishes already name the pieces, so a correction is about one of them. */
function isDescribedByPiece({ draft }: Session, held: Category): boolean {
  const text = [
    held.value,
    ...draft.base.constraints.map(({ attribute, value }) => (attribute === 'other' ? value : '')),
  ];
  return draft.lexicon
    .findMentions(tokenize(text.join(' ')))
    .some(({ attribute, value }) => attribute === 'type' && hasPiece(held, { value }, draft.lexicon));
}

/** Whether a type is one piece of the product in hand: the pants of pajamas, the blouse of a saree. */
export function isPiece(session: Session, named: Category, claim: Claim): boolean {
  const held = session.draft.category;
  if (!held || !hasPiece(held, named, session.lexicon) || hasTone(session, 'errand')) return false;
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
  if (givenUp || determiner === 'only') return false;
  return !(asked || session.corrects) || isDescribedByPiece(session, held);
}

function namesTopAndBottom({ claims }: Statement, signalled: boolean, lexicon: Lexicon): boolean {
  const garments = claims.filter(({ phrase, stance }) => stance === 'want' && typeOf(phrase));
  return garments.some(({ phrase }, at) => {
    const next = garments[at + 1]?.phrase;
    if (
      !next ||
      !isA(lexicon, categoryIn(phrase.items, lexicon)!, 'top') ||
      !isA(lexicon, categoryIn(next.items, lexicon)!, 'bottoms')
    )
      return false;
    if (signalled) return next.link === 'and' || next.preposition === 'with';
    return (
      next.link === 'and' && !phrase.determiner && !next.determiner && !lastWord(typeOf(phrase)).endsWith('s')
    );
  });
}

/** "A tee and shorts that match" is one product, a set, of which each is a piece. */
export function adoptSet(session: Session): void {
  const { draft, statements } = session;
  const held = draft.category;
  const outfit = held?.concept === 'clothing';
  const signalled =
    outfit || statements.some(({ units }) => spokenWords(units).some((word) => SIGNS_OF_SET.has(word)));
  const whole = (category: Category) => PIECES.some(({ owner }) => isA(session.lexicon, category, owner));
  const named = statements.some(({ claims }) =>
    claims.some(({ phrase }) => typeOf(phrase) && whole(categoryIn(phrase.items, session.lexicon)!)),
  );
  if (named || (held && (whole(held) || !signalled))) return;
  if (!statements.some((statement) => namesTopAndBottom(statement, signalled, session.lexicon))) return;
  const set = { value: 'set', concept: 'set' };
  if (held && !outfit) switchCategory(draft, set, 'alike');
  else setCategory(draft, set);
}
