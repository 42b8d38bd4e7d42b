import type { Vocabulary } from '../../text/vocabulary.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, isPart, isPhrase, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { firstWord, type Piece } from '../pieces/piece.ts';
import { kindOf } from '../words/english.ts';
import { FLAWS } from '../words/lists.ts';
import type { Named } from './naming.ts';

const RARE_SHARE = 0.001;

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

/** "She's skinny" and "I'm a bit green" are about the person. */
export function describesPerson({ phrase }: Claim, { subject, units }: Statement): boolean {
  const before = units.slice(0, units.indexOf(phrase));
  const copula = before.some(
    (unit) => isCue(unit, 'is') || (!isPhrase(unit) && /^(?:im|shes|hes)$/.test(firstWord(unit))),
  );
  const direct = before.every(
    (unit) => !isPhrase(unit) && (unit.kind === 'cue' || kindOf(firstWord(unit)) !== 'action'),
  );
  return (
    (subject === 'i' || subject === 'she') &&
    copula &&
    direct &&
    !phrase.preposition &&
    !before.some((unit) => isCue(unit, 'hedged', 'unsure', 'corrects')) &&
    units.at(-1) === phrase
  );
}

/** An occasion that is over is no guide: "I just got back from the gym". */
export function isPast({ phrase, via }: Claim, { units, subject }: Statement): boolean {
  const over = units.some((unit) => !isPhrase(unit) && /^(?:was|were|yesterday|ago)$/.test(firstWord(unit)));
  return (
    (via === null || via === 'own') &&
    (phrase.preposition === 'by' || (over && subject !== 'it' && phrase.preposition !== 'for'))
  );
}

interface Case {
  named: Named;
  claim: Claim;
  statement: Statement;
  /** Some product's text has the words. */
  stocked: boolean;
  rare: boolean;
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
  const count = Math.max(
    ...named.pieces.flatMap(({ words }) => words.map(({ term }) => vocabulary.frequency(term))),
  );
  const given = {
    named,
    claim,
    statement,
    stocked: count > 0,
    rare: count < vocabulary.productCount * RARE_SHARE,
    quoting,
  };
  return RULES.find(([, , holds]) => holds(given))?.[1] ?? true;
}
