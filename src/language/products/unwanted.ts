import { isFamily } from '../../analysis/wholes.ts';
import type { Category, Wish } from '../../dialogue/state.ts';
import { terms } from '../../analysis/normalize.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { lastWord } from '../pieces/piece.ts';
import type { Draft } from '../draft/draft.ts';
import { plainWish } from '../draft/naming.ts';
import type { Session } from '../draft/session.ts';
import { avoid, meantBy } from '../draft/wishes.ts';
import { isOneOf } from '../words/classes.ts';
import { adopt } from './adopt.ts';
import {
  categoryIn,
  isAttachment,
  kinship,
  setCategory,
  switchCategory,
  typeConcept,
  type Topic,
} from './category.ts';
import { isRequested } from './mentions.ts';

const typeWishes = (draft: Draft) => draft.wants.filter(({ wish }) => wish.attribute === 'type');

/** Takes one of "sneakers or loafers" away. Says whether it was one. */
function dropAlternative(draft: Draft, wish: Wish): boolean {
  const alternatives = meantBy(wish, typeWishes(draft), draft.lexicon);
  if (!alternatives.length) return false;
  draft.remove(alternatives, 'removed');
  const left = typeWishes(draft).map((entry) => entry.wish);
  if (left.length === 1) setCategory(draft, { value: left[0].value, concept: left[0].concept });
  else if (left.length && draft.category)
    draft.category = { ...draft.category, value: left.map(({ value }) => value).join(' or ') };
  return true;
}

/** "No leather boots" and "no dresses with ruffles" turn down only some of the kind. */
function isQualified(claim: Claim, { claims, units }: Statement): boolean {
  const following = claims[claims.indexOf(claim) + 1];
  return (
    claim.phrase.items.some((item) => item !== typeOf(claim.phrase) && item.kind !== 'aspect') ||
    (following?.stance === claim.stance && !following.phrase.link) ||
    isCue(units[units.indexOf(claim.phrase) - 1], 'harm')
  );
}

/** "Not a tank, I want long sleeves" is still after a top. With nothing further asked, the search is over. */
function giveUp({ draft, statements }: Session, held: Category): void {
  const [parent] = draft.lexicon.ancestorsOf(typeConcept(held));
  const goesOn = statements.some(({ claims }) =>
    claims.some(
      ({ stance, phrase }) => stance === 'want' && phrase.items.some(({ kind }) => kind === 'concept'),
    ),
  );
  if (goesOn && parent && isFamily(parent.value, draft.lexicon))
    setCategory(draft, { value: parent.value, concept: parent.value });
  else switchCategory(draft, null, 'personal');
}

/** Of "ankle boots", only "ankle" sets them apart from the boots that are wanted. */
function exclude(draft: Draft, wish: Wish, firm: boolean): void {
  const shared = terms(draft.category?.value ?? '');
  const own = wish.value.split(' ').filter((word) => !shared.includes(terms(word)[0]));
  avoid(draft, {
    ...wish,
    value: own.join(' ') || wish.value,
    polarity: 'avoid',
    strength: firm ? 'must' : 'prefer',
  });
}

/** Applies a claim that turns a type down, or lets it go. */
export function unwantType(session: Session, named: Category, claim: Claim, statement: Statement): Topic {
  const { draft } = session;
  const held = draft.category;
  const wish = { ...plainWish('type', named.value), concept: named.concept };
  if (dropAlternative(draft, wish)) return 'elsewhere';
  const isOrWas = (category: Category | null) =>
    isOneOf(category && kinship(named, category, session.lexicon), 'same', 'broader');
  const replaced = session.statements.some((other) =>
    other.claims.some(
      (each) =>
        isRequested(each, other) &&
        isOneOf(
          kinship(categoryIn(each.phrase.items, session.lexicon)!, named, session.lexicon),
          'other',
          'broader',
        ),
    ),
  );
  const avoids = claim.stance === 'avoid';
  const type = typeOf(claim.phrase)!;
  const attachment =
    held !== null &&
    kinship(named, held, session.lexicon) === 'other' &&
    isAttachment(type, held, session.lexicon);
  const qualified = isQualified(claim, statement);

  if (replaced && (isOrWas(held) || isOrWas(draft.base.category)))
    return qualified && !avoids ? 'product' : 'elsewhere';
  // "I have no swimsuit" tells what is missing.
  if (
    !held &&
    claim.via === 'negation' &&
    /\b(?:(?:ive|i have|i own)(?: got)? no|i dont own) /.test(spokenWords(statement.units).join(' '))
  ) {
    adopt(session, named, statement);
    return 'elsewhere';
  }
  if (qualified) {
    if (!held && !replaced && avoids) adopt(session, named, statement);
    if (!held || kinship(named, held, session.lexicon) !== 'other' || !avoids) return 'product';
    return attachment ? 'part' : 'elsewhere';
  }
  if (held && isOrWas(held)) {
    const shown = claim.phrase.determiner === 'the' && avoids;
    if (!shown && draft.categoryEpoch < draft.epoch) giveUp(session, held);
    return 'elsewhere';
  }
  if (!avoids && !(claim.stance === 'shed' && claim.via === 'remove')) return 'part';
  if (attachment && !lastWord(type).endsWith('s')) return 'part';
  // With no product yet, what is turned down may be a kind that takes in what is wanted: "he won't wear a coat".
  exclude(
    draft,
    wish,
    !claim.hedged && (held !== null || statement.subject === null || statement.subject === 'i'),
  );
  return 'elsewhere';
}
