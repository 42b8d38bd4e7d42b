import { conceptOf } from '../../dialogue/constraints.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import data from '../data/people.json';
import type { Claim } from '../grammar/claim.ts';
import { isCue, spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { figureAt } from '../pieces/numbers.ts';
import { firstWord, lastWord, type Piece, type PieceOf, natureOf } from '../pieces/piece.ts';
import { isIncidental } from '../products/mentions.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { FILLER, wordSet } from '../words/lists.ts';
import { plainWish } from '../draft/naming.ts';
import type { Session } from '../draft/session.ts';
import { avoid, want } from '../draft/wishes.ts';

const FEMALE = wordSet(data.femaleWords);
const MALE = wordSet(data.maleWords);
const OF_ANY_AGE = wordSet(data.ofAnyAge);
const EVENTS = wordSet(data.events);
const MONTHS = 12;

/** How surely a person who is mentioned is the one who will have the product. */
const CERTAINTY = { none: 0, pronoun: 1, speaker: 2, implied: 3, stated: 4 };

interface Person {
  value: string;
  word: string;
  certainty: number;
  claim?: Claim;
}

const wishes = (statement: Statement) =>
  statement.units.some(
    (unit) => isCue(unit, 'request', 'need', 'taste') && !/^sa(?:ys?|id)$/.test(spokenWords([unit]).at(-1)!),
  );

/** "Like the girls in the film", "a girls trip", "the baby grabs those", "my son's teacher": none of them is shopped for. */
function isBystander(piece: Piece, claim: Claim, statement: Statement): boolean {
  const { phrase } = claim;
  const words = spokenWords(statement.units);
  const following = words.slice(words.indexOf(lastWord(piece)) + 1)[0] ?? '';
  const modifies =
    !typeOf(phrase) &&
    phrase.determiner !== 'my' &&
    phrase.items[phrase.items.indexOf(piece) + 1]?.kind === 'word';
  const likened = phrase.link === 'such' || statement.units.some((unit) => isCue(unit, 'such', 'similar'));
  const compound =
    !phrase.determiner &&
    !phrase.preposition &&
    phrase.items.length === 1 &&
    !FILLER.has(following) &&
    kindOf(following) === 'other';
  const owned = words.slice(words.indexOf(lastWord(piece)) + 1).slice(0, 2);
  const ownsPerson =
    phrase.determiner === 'my' &&
    lastWord(piece).endsWith('s') &&
    !typeOf(phrase) &&
    owned.some((word) => kindOf(word) === 'person');
  return (
    EVENTS.has(following) ||
    compound ||
    ownsPerson ||
    (phrase.determiner === 'the' && typeOf(phrase) !== undefined && isIncidental(claim, statement)) ||
    (modifies && statement.claims.length > 1) ||
    (likened && (!typeOf(phrase) || phrase.link === 'such') && phrase.preposition !== 'for') ||
    /\b(?:was|were) for\b/.test(words.join(' ')) ||
    (!phrase.determiner && !phrase.preposition && isOneOf(following, 'wear', 'traditionally', 'usually')) ||
    (phrase.determiner === 'the' &&
      !/ens$|^ladies$/.test(lastWord(piece)) &&
      !typeOf(phrase) &&
      phrase.preposition !== 'for') ||
    (statement.subject !== 'other' &&
      statement.subject !== 'she' &&
      !typeOf(phrase) &&
      /\b(?:had|having|expecting) (?:a|my|our)\b/.test(
        words.slice(0, words.indexOf(lastWord(piece))).join(' '),
      ))
  );
}

function certaintyOf(
  piece: PieceOf<'concept'>,
  claim: Claim,
  statement: Statement,
  spokenOf: boolean,
): number {
  const { phrase } = claim;
  const word = lastWord(piece);
  if (isOneOf(word, 'her', 'him')) return CERTAINTY.pronoun;
  if (isBystander(piece, claim, statement)) return CERTAINTY.none;
  const speaker =
    isOneOf(firstWord(piece), 'im', 'am') ||
    (statement.subject === 'i' && !phrase.preposition && claim.via === null && !typeOf(phrase));
  if (speaker) return phrase.determiner === 'my' ? CERTAINTY.none : CERTAINTY.speaker;
  const attends = phrase.items.some(
    (item) =>
      natureOf(item) === 'purpose' && !/birthday|christmas|halloween|gift|anniversary/.test(lastWord(item)),
  );
  if (
    phrase.determiner === 'my' &&
    (attends || (typeOf(phrase) && phrase.preposition !== 'for' && claim.via !== 'request'))
  )
    return CERTAINTY.none;
  if (phrase.preposition === 'for' || claim.via === 'request' || typeOf(phrase)) return CERTAINTY.stated;
  if (phrase.determiner !== 'my' && !piece.mentions[0].lay)
    return claim.stance === 'aside' ? CERTAINTY.implied : CERTAINTY.stated;
  const words = spokenWords(statement.units);
  const asks =
    statement.claims[0] === claim && wishes(statement) && !words.includes('me') && !words.includes('i');
  return asks || spokenOf || statement.units.length <= 2 ? CERTAINTY.implied : CERTAINTY.none;
}

function peopleIn(statements: readonly Statement[], lexicon: Lexicon): Person[] {
  const pronouns = statements.flatMap((statement) => {
    const words = spokenWords(statement.units);
    const subject =
      statement.subject === 'she' &&
      (wishes(statement) ||
        statement.claims.some(
          ({ phrase }) => phrase.items[0].kind === 'amount' || natureOf(phrase.items[0]) === 'sizing',
        )) &&
      !words.includes('me');
    const found = words.filter(
      (word, at) =>
        (subject && at < 3) || (isOneOf(word, 'her', 'him') && isWordOf('beforeRecipient', words[at - 1])),
    );
    return found.flatMap(
      (word) => lexicon.table('people').get(FEMALE.has(word) ? 'female' : MALE.has(word) ? 'male' : '') ?? [],
    );
  });
  const named = statements.flatMap((statement) =>
    statement.claims.flatMap((claim) =>
      claim.phrase.items
        .filter((piece): piece is PieceOf<'concept'> => natureOf(piece) === 'recipient')
        .map((piece) => ({
          value: piece.mentions[0].value,
          word: lastWord(piece).replace(/s$/, ''),
          claim,
          certainty: certaintyOf(piece, claim, statement, pronouns.length > 0),
        })),
    ),
  );
  return [
    ...pronouns.slice(0, 1).map((value) => ({ value, word: '', certainty: CERTAINTY.pronoun })),
    ...named,
  ];
}

function atAge(value: string, age: number, lexicon: Lexicon): string {
  if (age >= data.adultAge) return lexicon.table('grownUp').get(value) ?? value;
  const young = lexicon.table('young').get(value) ?? value;
  return age <= data.babyAge ? (lexicon.table('infant').get(young) ?? young) : young;
}

/** In years, from an amount or from a wording of the lexicon such as "9 month old". */
function ageIn(piece: Piece): number | undefined {
  const aged =
    piece.kind === 'amount'
      ? piece.of === 'age'
      : natureOf(piece) === 'recipient' && lastWord(piece) === 'old';
  const value = piece.kind === 'amount' ? piece.values[0] : figureAt(piece.words, 0)?.value;
  if (!aged || value === undefined) return undefined;
  return piece.words.some(({ word }) => word.startsWith('mo')) ? Math.floor(value / MONTHS) : value;
}

/** Works out who the product is for, from all the people that a message mentions. Says whether it found anyone. */
export function applyAudience({ draft, statements, corrects }: Session): boolean {
  const attribute = draft.lexicon.attributeFor('recipient');
  if (!attribute) return false;
  const child = draft.lexicon.table('people').get('child');
  const people = peopleIn(statements, draft.lexicon);
  for (const { value, claim } of people) {
    const wish = { ...plainWish(attribute, value), concept: value };
    if (claim && isOneOf(claim.stance, 'drop', 'shed', 'waive'))
      draft.remove(
        draft.wants.filter((entry) => entry.wish.concept === value),
        'removed',
      );
    if (claim?.stance === 'avoid' && claim.phrase.determiner !== 'my')
      avoid(draft, { ...wish, polarity: 'avoid' });
  }
  const candidates = people.filter(
    ({ claim, certainty }) => certainty > 0 && isOneOf(claim?.stance ?? 'want', 'want', 'allow', 'aside'),
  );
  const certainty = Math.max(0, ...candidates.map((person) => person.certainty));
  const held = draft.wants.filter(({ wish }) => wish.attribute === attribute);
  const age = statements
    .filter(({ units }) => !isCue(units[0], 'i'))
    .flatMap(({ claims }) => claims.flatMap(({ phrase }) => phrase.items))
    .map(ageIn)
    .findLast((years) => years !== undefined);
  let chosen = candidates.filter((person) => person.certainty === certainty);
  const inPassing = certainty === CERTAINTY.implied && !corrects && statements.length > 1;
  if ((certainty <= CERTAINTY.speaker || inPassing) && held.length) {
    if (age === undefined) return false;
    chosen = [{ value: conceptOf(held[0].wish).value, word: '', certainty: CERTAINTY.implied }];
  }
  const last =
    chosen.at(-1) ??
    (age !== undefined && age < data.adultAge && child ? { value: child, word: '', certainty } : undefined);
  if (!last) return false;

  // "Kids" and "my daughter" are one person, so the more telling word stands. "Men or women" are two.
  const telling =
    chosen.findLast(
      ({ value }) =>
        draft.lexicon.isKindOf({ attribute, value }, { attribute, value: last.value }) &&
        value !== last.value,
    ) ?? last;
  const listed =
    last.claim?.phrase.link === 'or' || last.claim?.phrase.link === 'and' ? chosen.slice(-2) : [telling];
  const values = listed.flatMap(({ value, word }) =>
    age !== undefined
      ? [atAge(value, age, draft.lexicon)]
      : OF_ANY_AGE.has(word) && draft.lexicon.table('grownUp').has(value)
        ? [value, draft.lexicon.table('grownUp').get(value)!]
        : [value],
  );
  const strength = last.certainty === CERTAINTY.pronoun || last.claim?.hedged ? 'prefer' : 'must';
  const adds = last.claim?.stance === 'allow';
  draft.epoch++;
  const entries = [...new Set(values)].map((value) =>
    want(draft, { ...plainWish(attribute, value, strength), concept: value }, { adds, only: true }),
  );
  if (entries.length > 1) draft.group(entries);
  return true;
}
