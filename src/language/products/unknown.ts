import type { Claim } from '../grammar/claim.ts';
import { isCue, isPart, spokenWords, typeOf, type Phrase } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import type { Piece } from '../pieces/piece.ts';
import { isStory } from '../draft/stories.ts';
import type { Session } from '../draft/session.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';

/** "Lawn mower" is one name, where "red mower" is a name and a wish. */
function nameIn({ items }: Phrase): Piece[] {
  const modifier = items.at(-2);
  const compound = modifier?.kind === 'word' && isOneOf(modifier.names, 'thing', 'motif', 'other', 'action');
  return items.slice(compound ? -2 : -1);
}

/** The name in "do you sell lawn mowers?", which neither the lexicon nor the catalog has as a type. */
export function unknownProduct(session: Session, claim: Claim, statement: Statement): Piece[] {
  return namesProduct(session, claim, statement) ? nameIn(claim.phrase) : [];
}

function namesProduct(session: Session, claim: Claim, statement: Statement): boolean {
  const { phrase, stance, via } = claim;
  const { units, subject } = statement;
  const head = phrase.items.at(-1)!;
  if (head.kind !== 'word' || stance !== 'want' || session.quotes || subject === 'it') return false;
  const vague = isWordOf('vagueNoun', spokenWords(units.slice(units.indexOf(phrase) + 1))[0]);
  const named = session.statements.some(({ claims }) =>
    claims.some((each) => typeOf(each.phrase) && each.stance === 'want'),
  );
  if (phrase.preposition || phrase.link || isPart(head) || vague || named || isCue(units[0], 'and', 'or'))
    return false;

  const asked = via === 'request' || via === 'need';
  const stocked = session.vocabulary.frequency(head.words[0].term) > 0;
  const inquires = asked && spokenWords(units).some((word) => isWordOf('selling', word));
  if (inquires) return isOneOf(head.names, 'thing', 'motif', 'name');
  const thing =
    head.names === 'thing' ||
    (isOneOf(head.names, 'person', 'other') &&
      phrase.determiner === 'a' &&
      /[eo]r$/.test(head.words[0].word)) ||
    (asked && (head.names === 'name' ? phrase.determiner === 'a' : head.names === 'motif' && !stocked));
  if (!thing) return false;
  if (session.draft.category) return asked && !stocked && (session.corrects || phrase.determiner === 'a');
  const opens =
    session.statements.length === 1 && !session.state.constraints.length && !isStory(claim, statement);
  return asked || opens;
}
