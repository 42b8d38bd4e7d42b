import { isSurface } from '../../analysis/traits.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, isPhrase, spokenWords, typeOf, wordOf, type Phrase, type Unit } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { firstWord, lastWord, type PieceOf, natureOf } from '../pieces/piece.ts';
import { hasTone, type Session } from '../draft/session.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { FILLER, LIGHT } from '../words/lists.ts';

export const REQUESTS: ReadonlySet<Claim['via']> = new Set(['request', 'need', 'demand', 'swap', 'better']);

interface Case extends Statement, Pick<Claim, 'phrase' | 'via'> {
  /** The claim before this one in its clause. */
  earlier: Claim | undefined;
  before: Unit[];
  after: Unit[];
}

function caseOf(claim: Claim, statement: Statement): Case {
  const { units, claims } = statement;
  const { phrase, via } = claim;
  const at = units.findIndex((unit) => isPhrase(unit) && unit.items.includes(phrase.items[0]));
  const earlier = claims[claims.indexOf(claim) - 1];
  return { ...statement, phrase, via, earlier, before: units.slice(0, at), after: units.slice(at + 1) };
}

const isVerb = (unit: Unit | undefined) =>
  unit?.kind === 'filler' &&
  !LIGHT.has(lastWord(unit)) &&
  isOneOf(kindOf(lastWord(unit)), 'action', 'participle');

/** Nothing in the clause says anything about the phrase, so naming it is asking for it: "a belt then". */
function isBare({ before, after, phrase, claims }: Case): boolean {
  const ledUpTo = before.some((unit) =>
    isPhrase(unit)
      ? !unit.link && !phrase.link && typeOf(unit) !== undefined && claims[0].stance === 'want'
      : isVerb(unit) ||
        (unit.kind === 'filler' && kindOf(lastWord(unit)) === 'person') ||
        isCue(unit, 'she', 'is', 'which', 'to', 'harm'),
  );
  const spokenOf =
    isCue(after[0], 'is', 'not', 'i', 'harm', 'should', 'taste') ||
    (isVerb(after[0]) && !isWordOf('trailingQualifier', spokenWords(after)[0]));
  return !ledUpTo && !spokenOf;
}

/** The type only describes the noun after it: "bikini cut", "jacket material", "shorts length". */
function isModifier({ after: [next], phrase }: Case): boolean {
  if (!next) return false;
  const plural = lastWord(typeOf(phrase)).endsWith('s');
  const bare = !plural && phrase.determiner === null;
  if (!isPhrase(next))
    return (
      isOneOf(firstWord(next), 'type', 'included') ||
      (bare &&
        next.kind === 'filler' &&
        !FILLER.has(firstWord(next)) &&
        !firstWord(next).endsWith('ing') &&
        !isWordOf('trailingQualifier', firstWord(next)))
    );
  const [noun] = next.items;
  const adjacent = !next.link && !next.preposition && !next.determiner;
  return (
    adjacent &&
    (noun.kind === 'aspect'
      ? isOneOf(noun.nature, 'substance', 'shape', 'motif', 'taste')
      : firstWord(noun) === 'included' ||
        (bare &&
          noun.kind === 'word' &&
          (noun.part === true || isOneOf(noun.names, 'thing', 'participle', 'action', 'other'))) ||
        (!plural &&
          phrase.determiner !== 'a' &&
          isOneOf(natureOf(noun), 'part', 'substance') &&
          noun.words.length === 1))
  );
}

/** The clause says what something is, and neither side is a thing that the shopper has. */
function isEquated({ phrase, before, after, units, subject, tones, claims }: Case): boolean {
  const complement = isCue(before.at(-1), 'a') && isCue(before.at(-2), 'is') && subject !== 'it';
  const described = claims.some(
    (each) => each.phrase !== phrase && each.phrase.items.some(({ kind }) => kind === 'concept'),
  );
  return (
    (complement || (isCue(after[0], 'is') && (phrase.determiner === 'a' || wordOf(after[1]) === 'what'))) &&
    !described &&
    !phrase.preposition &&
    subject !== 'other' &&
    !tones.has('habit') &&
    !units.some((unit) => isCue(unit, 'not', 'no', 'taste', 'excess', 'own', 'pair'))
  );
}

/** The clause leads up to the bare name and stops, with nothing said of wearing or having it. */
function endsOnIt({ phrase, before, after, subject, tones, claims }: Case): boolean {
  return (
    phrase.items.length === 1 &&
    phrase.determiner === null &&
    (phrase.preposition ?? 'to') === 'to' &&
    after.every((unit) => LIGHT.has(wordOf(unit))) &&
    claims.every(
      (each) => each.phrase === phrase || each.phrase.items.every(({ kind }) => kind === 'word'),
    ) &&
    subject !== 'other' &&
    subject !== 'she' &&
    !tones.has('habit') &&
    isCue(before.at(-1), 'to', 'should', 'is')
  );
}

const isPlaced = (
  { preposition, determiner }: Phrase,
  follows: boolean,
  ...prepositions: Phrase['preposition'][]
) => prepositions.includes(preposition) && (follows || determiner !== null);

/** Whether a type is only mentioned. The first rule that holds decides. */
const RULES: [name: string, incidental: boolean, holds: (given: Case) => boolean][] = [
  [
    'the object of a swap, or a new errand',
    false,
    ({ via, tones, earlier }) => via === 'swap' || (tones.has('errand') && !earlier),
  ],
  ['a comparison or a place', true, ({ phrase }) => phrase.link === 'such' || phrase.preposition === 'near'],
  [
    'the object of a preposition',
    true,
    ({ phrase, earlier, tones, via }) =>
      isPlaced(phrase, earlier !== undefined, 'in', 'to', 'for', 'by') &&
      !tones.has('corrects') &&
      !tones.has('same') &&
      !(via === 'request' && !earlier),
  ],
  [
    'the object of a verb of liking or wearing',
    true,
    ({ via, tones, phrase, before, after }) =>
      (via === 'taste' && (tones.has('habit') || phrase.determiner !== 'a')) ||
      (spokenWords(before).some((word) => word.startsWith('wear')) &&
        (via === 'taste' ||
          via === null ||
          via === 'demand' ||
          spokenWords(after).some((word) => isWordOf('wornWith', word)))),
  ],
  [
    'the object of a demand on something else',
    true,
    ({ via, earlier, phrase }) =>
      via === 'demand' && earlier !== undefined && !typeOf(earlier.phrase) && phrase.link !== 'comma',
  ],
  ['the object of a request', false, ({ via }) => via !== null],
  ['one side of an equation', false, isEquated],
  ['the complement that ends its clause', false, endsOnIt],
  [
    'a definite noun',
    true,
    ({ phrase, tones, after }) =>
      phrase.determiner === 'the' &&
      !tones.has('corrects') &&
      !tones.has('only') &&
      !isOneOf(spokenWords(after)[0], 'please', 'pls', 'then'),
  ],
  [
    'a remark',
    true,
    (given) =>
      given.subject === 'other' || given.subject === 'you' || given.tones.has('habit') || !isBare(given),
  ],
];

/**
 * People name other garments all the time ("it has to slip into a clutch"), so one is asked for only as the object
 * of a request, or in a clause that does no more than name it.
 */
export function isIncidental(claim: Claim, statement: Statement): boolean {
  const given = caseOf(claim, statement);
  const { earlier } = given;
  if (
    claim.phrase.link === 'and' &&
    earlier?.via === claim.via &&
    typeOf(earlier.phrase) &&
    isIncidental(earlier, statement)
  )
    return true;
  return RULES.find(([, , holds]) => holds(given))?.[1] ?? false;
}

export function isRequested(claim: Claim, statement: Statement): boolean {
  return claim.stance === 'want' && typeOf(claim.phrase) !== undefined && !isIncidental(claim, statement);
}

/** A correction makes more of a mention that the grammar could not place: "actually I'm more after a hoodie". */
export function isCorrection(session: Session, claim: Claim, statement: Statement): boolean {
  const { phrase, before, after, via } = caseOf(claim, statement);
  return (
    session.corrects &&
    via === null &&
    statement.subject !== 'other' &&
    (phrase.preposition ?? 'in') === 'in' &&
    phrase.determiner !== 'the' &&
    phrase.link !== 'such' &&
    !isCue(after[0], 'is', 'not', 'should') &&
    !spokenWords(before).some((word) => word.startsWith('wear'))
  );
}

/**
 * With a product in hand, another type is taken for a word about that product, unless something shows a change of
 * mind: a request, a correction, or a message that opens with little more than the new name.
 */
export function showsChangeOfMind(session: Session, claim: Claim, statement: Statement): boolean {
  const given = caseOf(claim, statement);
  if (isModifier(given)) return false;
  const type = (typeOf(claim.phrase) as PieceOf<'concept'>).mentions[0];
  const held = session.draft.category?.concept;
  // Shops file things under "Bands", "Hanging" and "Badges", which are everyday words too.
  const doubtful =
    type.ambiguous === true ||
    (type.lay === true && isWordOf('openingOfPurpose', firstWord(typeOf(claim.phrase)))) ||
    session.lexicon.isMarked(type, 'everydayName') ||
    (!session.lexicon.isBuiltInConcept(type) &&
      held !== undefined &&
      session.lexicon.isBuiltInConcept({ attribute: 'type', value: held }));
  const spoken = session.statements.filter(({ claims }) => claims.some(({ stance }) => stance === 'want'));
  const elaborated = given.after.some((unit) => isCue(unit, 'which', 'near'));
  if (doubtful && !REQUESTS.has(claim.via))
    return (
      (claim.phrase.determiner === 'a' && !elaborated) ||
      (statement.claims.length === 1 && (spoken.length === 1 || session.corrects))
    );
  if (claim.via !== null || session.corrects || hasTone(session, 'errand')) return true;
  const described = spoken
    .slice(0, Math.max(0, spoken.indexOf(statement)))
    .some(
      ({ claims, subject }) =>
        subject === null &&
        claims.some(
          ({ phrase, stance }) =>
            stance === 'want' &&
            phrase.items.some(
              (item) => isSurface(natureOf(item)) || isOneOf(natureOf(item), 'shape', 'part', 'extra'),
            ),
        ),
    );
  return (!described && !given.after.some((unit) => isCue(unit, 'near'))) || claim.phrase.determiner === 'a';
}
