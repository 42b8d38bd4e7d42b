import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Claim } from '../grammar/claim.ts';
import { isAspectAlone, isCue, isPart, typeOf, wordOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { firstWord, type Piece } from '../pieces/piece.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { FLAWS } from '../words/lists.ts';
import { says } from './commands.ts';
import type { Named } from '../draft/naming.ts';
import type { Session } from '../draft/session.ts';
import { isStory } from '../draft/stories.ts';

const RARE_SHARE = 0.001;

const isNamed = (piece: Piece, ...kinds: string[]) => piece.kind === 'word' && kinds.includes(piece.names);

interface Case {
  lexicon: Lexicon;
  named: Named;
  claim: Claim;
  statement: Statement;
  /** Some product's text has the words. */
  stocked: boolean;
  rare: boolean;
  /** The message quotes listings, so its other words are only the frame. */
  quoting: boolean;
  /** The message is small talk, with no known wish in it. */
  social: boolean;
}

const describesType = ({ claim }: Case) => typeOf(claim.phrase) !== undefined;
const besideConcept = ({ claims }: Statement) =>
  claims.some(
    ({ phrase, stance }) => stance !== 'aside' && phrase.items.some(({ kind }) => kind === 'concept'),
  );

/** Whether words of no known attribute are kept as a wish. The first rule that holds decides. */
const RULES: [name: string, keep: boolean, holds: (given: Case) => boolean][] = [
  ['the frame around a quotation', false, ({ quoting }) => quoting],
  ['"nickel-free"', true, ({ named }) => named.absent],
  [
    'a part of the body by itself',
    false,
    ({ lexicon, named }) =>
      named.pieces.every(
        (piece) => isNamed(piece, 'body') || lexicon.words('bareParts').has(firstWord(piece)),
      ),
  ],
  [
    '"on the edges", "elastic waistband"',
    false,
    ({ named: { pieces }, claim: { phrase } }) =>
      pieces.length === 1 &&
      isPart(pieces[0]) &&
      (phrase.preposition === 'near' ||
        phrase.items[phrase.items.indexOf(pieces[0]) - 1]?.kind === 'concept'),
  ],
  ['a complaint', false, ({ named, claim }) => claim.stance === 'want' && FLAWS.has(named.wish.value)],
  [
    '"reindeer sweater"',
    true,
    (given) =>
      describesType(given) &&
      (given.stocked || !given.named.pieces.some((piece) => isNamed(piece, 'action', 'other'))),
  ],
  [
    '"the Continental ones", "S20"',
    true,
    ({ named: { pieces }, stocked, claim, statement: { units } }) =>
      stocked &&
      (/^[a-z]+\d/.test(firstWord(pieces[0])) ||
        (/^ones?$/.test(wordOf(units[units.indexOf(claim.phrase) + 1])) &&
          claim.phrase.determiner === 'the' &&
          units.length <= 3)),
  ],
  [
    '"38mm"',
    true,
    ({ named, claim, statement }) =>
      claim.stance !== 'avoid' &&
      named.pieces.some((piece) => isNamed(piece, 'measure')) &&
      (!isStory(claim, statement) || statement.subject === 'it'),
  ],
  [
    '"do bots get lunch breaks"',
    false,
    ({ statement }) =>
      statement.gists.has('assistant') &&
      !statement.units.some((unit) => isCue(unit, 'with', 'near')) &&
      statement.units.length > 2,
  ],
  [
    '"about the fabric, it is all equal"',
    false,
    ({ claim, statement }) =>
      claim.via === null &&
      statement.gists.has('indifference') &&
      statement.claims.some(({ phrase }) => isAspectAlone(phrase)),
  ],
  [
    '"the wifi is slow"',
    false,
    ({ claim, statement }) =>
      claim.via === null &&
      statement.claims[0] !== claim &&
      statement.subject === null &&
      isStory(statement.claims[0], statement) &&
      statement.units.some((unit) => isCue(unit, 'is')),
  ],
  [
    '"cheers, pet"',
    false,
    (given) => given.social && given.claim.via === null && !given.claim.phrase.preposition,
  ],
  [
    '"not over 22 inches"',
    false,
    ({ named, claim }) => claim.stance === 'avoid' && named.pieces.some((piece) => isNamed(piece, 'measure')),
  ],
  [
    '"get down off the counter", "or the airline charges me"',
    false,
    ({ claim: { phrase, via }, statement, named }) =>
      phrase.determiner === 'the' &&
      phrase.preposition !== 'with' &&
      (via === null || phrase.link === 'or') &&
      !named.pieces.some(isPart) &&
      !besideConcept(statement) &&
      statement.units.some((unit) => unit.kind === 'filler' && kindOf(firstWord(unit)) === 'action'),
  ],
  [
    '"sorry for the silence", "the envelope allows"',
    false,
    ({ claim: { phrase, via }, named }) =>
      phrase.determiner === 'the' &&
      phrase.preposition !== 'with' &&
      via === null &&
      phrase.items.every((piece) => piece.kind === 'word' && !isPart(piece)) &&
      !named.pieces.some((piece) => isNamed(piece, 'quality', 'name')),
  ],
  [
    '"the kids have talked me into it", "let me mull those over"',
    false,
    ({ claim, statement: { units } }) => {
      const next = units[units.indexOf(claim.phrase) + 1];
      const verb = claim.phrase.items.every((piece) => isNamed(piece, 'participle'));
      const object = isCue(next, 'pronoun') || isWordOf('objectPronoun', wordOf(next));
      return claim.via === null && (object || (verb && isCue(next, 'the', 'a', 'my', 'to', 'for')));
    },
  ],
  [
    '"so it never comes untucked"',
    false,
    ({ claim, statement: { units } }) =>
      claim.stance === 'avoid' && wordOf(units[0]) === 'so' && isCue(units[1], 'pronoun', 'its'),
  ],
  [
    '"when the sun\'s out"',
    false,
    ({ claim, statement }) => claim.via === 'condemn' && isCue(statement.units[0], 'because'),
  ],
  ['backstory', false, ({ claim, statement }) => isStory(claim, statement)],
  [
    '"no latex"',
    true,
    ({ claim, stocked, named }) =>
      claim.stance === 'avoid' &&
      (stocked || named.pieces.some((piece) => isNamed(piece, 'thing', 'motif', 'quality'))),
  ],
  [
    '"with a narwhal"',
    true,
    ({ claim, named }) =>
      claim.phrase.preposition === 'with' && named.pieces.some((piece) => isNamed(piece, 'thing', 'motif')),
  ],
  [
    'a word that no product has, unless it is plainly asked for',
    false,
    (given) =>
      !given.stocked &&
      !(
        given.named.pieces.every((piece) => isNamed(piece, 'thing', 'motif', 'quality')) &&
        (given.claim.via !== null ||
          given.claim.phrase.preposition === 'with' ||
          (given.statement.units.length === 1 &&
            !given.named.pieces.some((piece) => isNamed(piece, 'thing'))))
      ),
  ],
  [
    'an abstract word by itself that few products have',
    false,
    ({ named, rare, claim }) =>
      rare &&
      claim.via === null &&
      !claim.phrase.preposition &&
      named.pieces.every((piece) => isNamed(piece, 'other', 'action', 'person')),
  ],
  [
    'a place or a time',
    false,
    ({ claim, named }) =>
      isOneOf(claim.phrase.preposition, 'near', 'to', 'by') &&
      !named.pieces.some(isPart) &&
      !(claim.phrase.preposition === 'by' && isNamed(named.pieces[0], 'name')),
  ],
  [
    'asked for',
    true,
    (given) =>
      given.claim.via !== null || given.claim.phrase.preposition === 'with' || besideConcept(given.statement),
  ],
  [
    '"this thing is so slow"',
    false,
    ({ named, rare, statement }) =>
      rare &&
      statement.units.length > 2 &&
      statement.claims.length === 1 &&
      named.pieces.every((piece) => isNamed(piece, 'quality', 'participle')),
  ],
  [
    'a remark of several everyday words',
    false,
    ({ statement }) =>
      statement.units.filter(
        (unit) => unit.kind === 'filler' && isOneOf(kindOf(firstWord(unit)), 'action', 'participle'),
      ).length > 1,
  ],
];

export function isWorthKeeping(
  named: Named,
  claim: Claim,
  statement: Statement,
  { vocabulary, lexicon, quotes, statements }: Session,
): boolean {
  if (!quotes && named.pieces.some((piece) => 'literal' in piece)) return true;
  const count = Math.max(
    ...named.pieces.flatMap(({ words }) => words.map(({ term }) => vocabulary.frequency(term))),
  );
  const given = {
    lexicon,
    named,
    claim,
    statement,
    stocked: count > 0,
    rare: count < vocabulary.productCount * RARE_SHARE,
    quoting: quotes,
    social:
      (statements.some(({ smallTalk }) =>
        smallTalk.some((role) => role !== 'idiom' && role !== 'greeting'),
      ) ||
        (count < vocabulary.productCount * RARE_SHARE && says(statements, 'declined', 'yes', 'refusal'))) &&
      statements.every(({ claims }) =>
        claims.every(({ phrase }) => phrase.items.every(({ kind }) => kind === 'word')),
      ),
  };
  return RULES.find(([, , holds]) => holds(given))?.[1] ?? true;
}
