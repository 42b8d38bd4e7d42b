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
  ['a thing that is to be absent', true, ({ named }) => named.absent],
  [
    'a part of the body by itself',
    false,
    ({ lexicon, named }) =>
      named.pieces.every(
        (piece) => isNamed(piece, 'body') || lexicon.words('bareParts').has(firstWord(piece)),
      ),
  ],
  [
    'a part that only says where',
    false,
    ({ named: { pieces }, claim: { phrase } }) =>
      pieces.length === 1 &&
      isPart(pieces[0]) &&
      (phrase.preposition === 'near' ||
        phrase.items[phrase.items.indexOf(pieces[0]) - 1]?.kind === 'concept'),
  ],
  ['a complaint', false, ({ named, claim }) => claim.stance === 'want' && FLAWS.has(named.wish.value)],
  [
    'a modifier of the kind of item',
    true,
    (given) =>
      describesType(given) &&
      (given.stocked || !given.named.pieces.some((piece) => isNamed(piece, 'action', 'other'))),
  ],
  [
    'a modifier of a person',
    false,
    ({ claim: { phrase }, statement: { units } }) =>
      phrase.determiner === 'my' && kindOf(wordOf(units[units.indexOf(phrase) + 1])) === 'person',
  ],
  [
    'a model code, or a modifier of "the ones"',
    true,
    ({ named: { pieces }, stocked, claim, statement: { units } }) =>
      stocked &&
      (/^[a-z]+\d/.test(firstWord(pieces[0])) ||
        (/^ones?$/.test(wordOf(units[units.indexOf(claim.phrase) + 1])) &&
          claim.phrase.determiner === 'the' &&
          units.length <= 3)),
  ],
  [
    'a measure',
    true,
    ({ named, claim, statement }) =>
      claim.stance !== 'avoid' &&
      named.pieces.some((piece) => isNamed(piece, 'measure')) &&
      (!isStory(claim, statement) || statement.subject === 'it'),
  ],
  [
    'a question about the assistant',
    false,
    ({ statement }) =>
      statement.gists.has('assistant') &&
      !statement.units.some((unit) => isCue(unit, 'with', 'near')) &&
      statement.units.length > 2,
  ],
  [
    'a word of indifference to an attribute',
    false,
    ({ claim, statement }) =>
      claim.via === null &&
      statement.gists.has('indifference') &&
      statement.claims.some(({ phrase }) => isAspectAlone(phrase)),
  ],
  [
    'a form of address in small talk',
    false,
    (given) => given.social && given.claim.via === null && !given.claim.phrase.preposition,
  ],
  [
    'a definite noun that nothing asks for',
    false,
    ({ claim: { phrase, via }, named }) =>
      phrase.determiner === 'the' &&
      phrase.preposition !== 'with' &&
      via === null &&
      phrase.items.every((piece) => piece.kind === 'word' && !isPart(piece)) &&
      !named.pieces.some((piece) => isNamed(piece, 'quality', 'name')),
  ],
  [
    'a verb with an object',
    false,
    ({ claim, statement: { units } }) => {
      const next = units[units.indexOf(claim.phrase) + 1];
      const verb = claim.phrase.items.every((piece) => isNamed(piece, 'participle'));
      const object = isCue(next, 'pronoun') || isWordOf('objectPronoun', wordOf(next));
      return claim.via === null && (object || (verb && isCue(next, 'the', 'a', 'my', 'to', 'for')));
    },
  ],
  ['backstory', false, ({ claim, statement }) => isStory(claim, statement)],
  [
    'a thing that is ruled out',
    true,
    ({ claim, stocked, named }) =>
      claim.stance === 'avoid' &&
      (stocked || named.pieces.some((piece) => isNamed(piece, 'thing', 'motif', 'quality'))),
  ],
  [
    'a thing after "with"',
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
