import type { Vocabulary } from '../../text/vocabulary.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, isPart, isPhrase, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { firstWord, type Piece } from '../pieces/piece.ts';
import { kindOf } from '../words/english.ts';
import { FLAWS } from '../words/lists.ts';
import type { Named } from './naming.ts';

const isNamed = (piece: Piece, ...kinds: string[]) => piece.kind === 'word' && kinds.includes(piece.names);

/** The clause tells a story or makes a remark, rather than asking for something. */
export function isStory({ via, phrase }: Claim, statement: Statement): boolean {
  if (via !== null) return false;
  const { subject, units } = statement;
  if (subject === 'it')
    return !units.some((unit) => isCue(unit, 'should', 'with', 'hedged')) && phrase.preposition !== 'for';
  if (subject !== null) return true;
  // "The dog is barking", "phone died": a noun and its verb, with no product in sight.
  const after = units.slice(units.indexOf(phrase) + 1, units.indexOf(phrase) + 3);
  const hasVerb = after.some(
    (unit, at) =>
      (isCue(unit, 'is') && !isCue(after[at - 1], 'which')) ||
      (unit.kind === 'filler' &&
        /^(?:action|participle)$/.test(kindOf(firstWord(unit)) ?? '') &&
        !/^(?:please|like|look|looking|colored|sized|shaped|themed|styled)$/.test(firstWord(unit))),
  );
  return (
    hasVerb &&
    units.find(isPhrase) === phrase &&
    (phrase.determiner === 'the' || phrase.items.every(({ kind }) => kind === 'word')) &&
    !isPart(phrase.items.at(-1))
  );
}

interface Case {
  named: Named;
  claim: Claim;
  statement: Statement;
  /** Some product's text has the words. */
  stocked: boolean;
  /** The message quotes listings, so its other words are only the frame. */
  quoting: boolean;
}

const describesType = ({ claim }: Case) => typeOf(claim.phrase) !== undefined;
const besideConcept = ({ statement }: Case) =>
  statement.claims.some(({ phrase }) => phrase.items.some(({ kind }) => kind === 'concept'));

/** Whether words of no known attribute are kept as a wish. The first rule that holds decides. */
const RULES: [name: string, keep: boolean, holds: (given: Case) => boolean][] = [
  ['the frame around a quotation', false, ({ quoting }) => quoting],
  ['"nickel-free"', true, ({ named }) => named.absent],
  [
    'a part of the body by itself',
    false,
    ({ named }) =>
      named.pieces.every(
        (piece) =>
          isNamed(piece, 'body') ||
          /^(?:arms|legs?|neck|back|front|inside|face|toes?|case|details?)$/.test(firstWord(piece)),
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
    '"38mm"',
    true,
    ({ named, claim, statement }) =>
      named.pieces.some((piece) => isNamed(piece, 'measure')) &&
      (!isStory(claim, statement) || statement.subject === 'it'),
  ],
  ['backstory', false, ({ claim, statement }) => isStory(claim, statement)],
  [
    '"no latex"',
    true,
    ({ claim, stocked, named }) =>
      claim.stance === 'avoid' &&
      (stocked || named.pieces.some((piece) => isNamed(piece, 'thing', 'motif', 'quality', 'name'))),
  ],
  [
    '"with a narwhal"',
    true,
    ({ claim, named }) =>
      claim.phrase.preposition === 'with' && named.pieces.some((piece) => isNamed(piece, 'thing', 'motif')),
  ],
  ['a word that no product has', false, ({ stocked }) => !stocked],
  [
    'a place or a time',
    false,
    ({ claim, named }) =>
      /^(?:near|to|by)$/.test(claim.phrase.preposition ?? '') &&
      !named.pieces.some(isPart) &&
      !(claim.phrase.preposition === 'by' && isNamed(named.pieces[0], 'name')),
  ],
  [
    'asked for',
    true,
    (given) => given.claim.via !== null || given.claim.phrase.preposition === 'with' || besideConcept(given),
  ],
  [
    'a remark of several everyday words',
    false,
    ({ statement }) =>
      statement.units.filter(
        (unit) => unit.kind === 'filler' && /^(?:action|participle)$/.test(kindOf(firstWord(unit)) ?? ''),
      ).length > 1,
  ],
];

export function isWorthKeeping(
  named: Named,
  claim: Claim,
  statement: Statement,
  vocabulary: Vocabulary,
  quoting: boolean,
): boolean {
  const stocked = named.pieces.some(({ words }) => words.some(({ term }) => vocabulary.frequency(term) > 0));
  const given = { named, claim, statement, stocked, quoting };
  return RULES.find(([, , holds]) => holds(given))?.[1] ?? true;
}
