import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Claim } from '../grammar/claim.ts';
import { isAspectAlone, spokenWords, typeOf } from '../grammar/phrases.ts';
import { OF_ABSENCE, type Stance } from '../grammar/predicates.ts';
import type { Statement } from '../grammar/statements.ts';
import { isType, type Piece, type PieceOf, natureOf } from '../pieces/piece.ts';
import { adopt } from '../products/adopt.ts';
import { applyType } from '../products/apply-type.ts';
import type { Topic } from '../products/category.ts';
import { unknownProduct } from '../products/unknown.ts';
import { isWordOf } from '../words/classes.ts';
import { textOf } from '../words/words.ts';
import { applyAspect } from './aspects.ts';
import { isWorthKeeping } from './descriptors.ts';
import { IN_PASSING } from '../draft/draft.ts';
import { narrowExclusion } from './exclusions.ts';
import { namesIn, otherWish, type Named } from '../draft/naming.ts';
import { applyPrice } from './price.ts';
import { applyQuote } from './quoted.ts';
import { applyReference } from './results.ts';
import { secondThought } from './second-thoughts.ts';
import type { Session } from '../draft/session.ts';
import { applyStance, mannerOf } from './stances.ts';
import { isAboutAnother, isPast, isStory, outlivesAside, setAsideRest } from '../draft/stories.ts';
import { meantBy, type Manner } from '../draft/wishes.ts';

const MAX_PART_ITEMS = 3;

function applyAmount(session: Session, amount: PieceOf<'amount'>, claim: Claim, statement: Statement): void {
  const { claims, units } = statement;
  const spent =
    claim.stance === 'aside' &&
    (claims.some((each) => typeOf(each.phrase) && each.stance === 'aside') ||
      spokenWords(units).some((word) => isWordOf('pastSpending', word)));
  if (amount.of !== 'price' || spent) return;
  // "She'll kill me if I spend over 200" sets a limit.
  const warns = claim.via === 'condemn' && claim.stance === 'aside';
  // "Cut the budget to 180" names the new one.
  const moves = claim.phrase.preposition === 'to' && (claim.stance === 'shed' || claim.stance === 'drop');
  applyPrice(session.draft, amount, warns ? 'avoid' : moves ? 'want' : claim.stance);
  session.used.add(amount);
}

function namesFor(topic: Topic, items: readonly Piece[], lexicon: Lexicon): Named[] {
  if (topic === 'elsewhere') return [];
  if (topic === 'part')
    return [otherWish(items.filter((item) => item.kind !== 'aspect').slice(-MAX_PART_ITEMS))];
  return topic === 'piece'
    ? [...namesIn(items, lexicon), otherWish([items.findLast(isType)!])]
    : namesIn(items, lexicon);
}

function stanceOn(session: Session, named: Named, claim: Claim, statement: Statement): Stance {
  if (session.lexicon.traits(named.wish.attribute).nature === 'purpose' && isPast(claim, statement))
    return 'aside';
  if (claim.allergy) return 'avoid';
  if (named.absent) return OF_ABSENCE[claim.stance];
  if (claim.stance === 'aside' && outlivesAside(named, claim, session.lexicon)) return 'want';
  return secondThought(session, named.wish, claim, statement) ?? claim.stance;
}

function applyName(session: Session, named: Named, claim: Claim, statement: Statement, manner: Manner): void {
  const stance = stanceOn(session, named, claim, statement);
  if (stance === 'aside') return;
  const removes =
    stance !== 'want' &&
    stance !== 'avoid' &&
    meantBy(named.wish, session.draft.entries, session.lexicon).length > 0;
  const plain = named.wish.attribute === 'other' && !named.pieces.some(isType);
  if (plain && !removes && !claim.allergy && !isWorthKeeping(named, claim, statement, session)) return;
  applyStance(session, named.wish, stance, claim, statement, manner);
  // What is said in passing gives way to what the message goes on to ask for.
  const inPassing =
    stance === 'want' && isStory(claim, statement) && statement.subject !== 'it' && !manner.keeps;
  if (inPassing && session.latest && !session.latest.held) session.latest.epoch -= IN_PASSING;
  session.understood = true;
  if (stance === 'want' || stance === 'allow' || stance === 'avoid') session.used.add(named.pieces[0]);
}

function applyDescription(session: Session, claim: Claim, statement: Statement): void {
  const { phrase } = claim;
  const product = unknownProduct(session, claim, statement);
  if (product.length) {
    adopt(session, { value: textOf(product.flatMap(({ words }) => words)) }, statement);
    session.used.add(product[0]);
  }
  const topic = typeOf(phrase) ? applyType(session, claim, statement) : 'product';
  if (topic === 'elsewhere') setAsideRest(claim, statement);
  if (!session.overrides && !session.quotes && isAboutAnother(claim, statement, session.lexicon))
    claim.stance = 'aside';
  const names = namesFor(
    topic,
    phrase.items.filter((item) => !product.includes(item) && natureOf(item) !== 'recipient'),
    session.lexicon,
  );
  const manner = mannerOf(session, claim, statement);
  if (topic === 'piece') {
    // What holds of one piece need not hold of the other.
    claim.hedged = true;
    manner.accompanies = !session.corrects;
  }
  for (const named of claim.stance === 'avoid' && !claim.allergy
    ? narrowExclusion(names, claim, statement, session)
    : names)
    applyName(session, named, claim, statement, manner);
}

/** Applies one claim to the draft. */
export function applyClaim(session: Session, claim: Claim, statement: Statement): void {
  const [first] = claim.phrase.items;
  if (first.kind === 'reference') applyReference(session, first, claim, statement);
  else if (first.kind === 'quote') applyQuote(session, first, claim, statement);
  else if (first.kind === 'amount') applyAmount(session, first, claim, statement);
  else if (first.kind === 'aspect' && isAspectAlone(claim.phrase))
    applyAspect(session, first, claim, statement);
  else applyDescription(session, claim, statement);
}
